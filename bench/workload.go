package main

import (
	"embed"
	"runtime"
	"testing"
	"testing/fstest"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

//go:embed effects
var effects embed.FS

const (
	step        = 1.0 / 60
	roundLength = 25 * time.Millisecond
	leastSteps  = 16
)

// load gives one of the effects, with its rate and capacity multiplied.
func load(name string, scale float64) *source.Source {
	opened, err := source.Load(effects, "effects/"+name+".fx.yaml")
	if err != nil {
		panic(err) // They are embedded, and tested.
	}
	e := &opened.File.Effect.Emitters[0]
	e.Capacity = int(float64(e.Capacity) * scale)
	e.Rate = effect.Constant(e.Rate.Min * scale)
	return opened
}

// A workload is our engine at a steady state.
type workload struct {
	advance   func(dt float64)
	frame     func() *render.Frame
	particles func() int
}

func play(opened *source.Source) (workload, *playback.Instance) {
	program, _ := playback.Compile(opened.File.Effect, opened.Assets) // No texture can be missing.
	instance := program.Play()
	camera, _ := playback.Camera(opened.File.Effect)
	return workload{instance.Advance, func() *render.Frame { return instance.Frame(camera) }, instance.Total}.warm(), instance
}

func playPooled(opened *source.Source, count int) workload {
	fx, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: new(effect.File).Bytes(opened.File.Effect)}}, "a.fx.yaml")
	if err != nil {
		panic(err)
	}
	pool := fx.NewPool(count)
	instances := make([]*player.Instance, count)
	for i := range instances {
		instances[i] = pool.Play(player.At(float32(i), 0, 0))
	}
	particles := func() (total int) {
		for _, instance := range instances {
			total += instance.Count()
		}
		return total
	}
	return workload{pool.Advance, func() *render.Frame { return pool.Frame(render.Camera{}) }, particles}.warm()
}

// warm runs the prewarm, and lets buffers and trails grow.
func (w workload) warm() workload {
	for range 40 {
		w.stepAndBuild()
	}
	runtime.GC()
	return w
}

func (w workload) step()  { w.advance(step) }
func (w workload) build() { w.frame() }

func (w workload) stepAndBuild() {
	w.step()
	w.build()
}

// vertices counts those of the trails, less the two that join each to the next.
func (w workload) vertices() int { return len(w.frame().Batches[0].Strip3D) - 2*(w.particles()-1) }

func (w workload) allocations() float64 {
	const frames = 60
	return testing.AllocsPerRun(1, func() {
		for range frames {
			w.stepAndBuild()
		}
	}) / frames
}

// timed gives a side that repeats some work. It takes the mean, so that a cost paid only every few
// steps still counts.
func timed(name string, work func(), units func() int) side {
	return side{name, func() (float64, error) {
		work() // The other side has had the cache.
		start := time.Now()
		count := 0
		for ; count < leastSteps || time.Since(start) < roundLength; count++ {
			work()
		}
		elapsed := time.Since(start)
		return float64(elapsed) / float64(count*units()), nil
	}}
}

func (w workload) stepping(name string) side { return timed(name, w.step, w.particles) }
func (w workload) playing(name string) side  { return timed(name, w.stepAndBuild, w.particles) }
