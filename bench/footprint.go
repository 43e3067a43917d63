package main

import (
	"runtime"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/presets"
)

// instanceBytes gives the heap that one more instance of a preset takes in mid-play, its particles aside.
func instanceBytes(preset string) float64 {
	opened, err := source.Load(presets.Files(), preset+".fx.yaml")
	if err != nil {
		panic(err) // They are embedded, and tested.
	}
	program, _ := playback.Compile(opened.File.Effect, opened.Assets)
	start := func(seed int) *playback.Instance {
		in := program.Play()
		in.SetSeed(int64(seed))
		in.Advance(4 * step)
		return in
	}
	start(0) // The first also makes what all of them share.
	instances := make([]*playback.Instance, 1000)
	before := heapBytes()
	particles := 0
	for i := range instances {
		instances[i] = start(i)
		particles += instances[i].MemoryBytes()
	}
	taken := heapBytes() - before - float64(particles)
	runtime.KeepAlive(opened)
	runtime.KeepAlive(instances)
	return taken/float64(len(instances)) + float64(unsafe.Sizeof(player.Instance{}))
}

func heapBytes() float64 {
	// The second collection frees what the first found in a sync.Pool.
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
