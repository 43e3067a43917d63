//go:build wasip1

package main

import (
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/flat"
)

//go:wasmexport play
func play(effect float64, given uint32, seed int64) float64 {
	return float64(result(api.Play(flat.Handle(effect), flat.PlayOptions{Placement: takePlacement(given), Seed: seed})))
}

//go:wasmexport advance
func advance(h float64, dt float64) { report(api.Advance(flat.Handle(h), dt)) }

//go:wasmexport seek
func seek(h float64, to float64) float64 { return truth(result(api.Seek(flat.Handle(h), to))) }

//go:wasmexport finished
func finished(h float64) float64 { return truth(result(api.Finished(flat.Handle(h)))) }

//go:wasmexport save
func save(h float64, into float64) float64 {
	return float64(result(api.Save(flat.Handle(h), flat.Handle(into))))
}

//go:wasmexport restore
func restore(h float64, from float64) { report(api.Restore(flat.Handle(h), flat.Handle(from))) }

//go:wasmexport shift
func shift(h float64, x, y, z float32) {
	report(api.Shift(flat.Handle(h), engine.Vec3{X: x, Y: y, Z: z}))
}

//go:wasmexport setQuality
func setQuality(h float64) { report(api.SetQuality(flat.Handle(h), inputText())) }

//go:wasmexport setCollision
func setCollision(h float64, collision float64) {
	report(api.SetCollision(flat.Handle(h), flat.Handle(collision)))
}

// events gives the array's address, and its length in numbers.
//
//go:wasmexport events
func events(h float64) unsafe.Pointer {
	all := result(api.Events(flat.Handle(h)))
	give(0, float64(len(all)))
	return unsafe.Pointer(unsafe.SliceData(all))
}
