//go:build wasip1

package main

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/flat"
	"github.com/fxeditor/fxeditor/player"
)

//go:wasmexport stop
func stop(h float64) { report(api.Stop(flat.Handle(h))) }

//go:wasmexport resume
func resume(h float64) { report(api.Resume(flat.Handle(h))) }

//go:wasmexport kill
func kill(h float64) { report(api.Kill(flat.Handle(h))) }

//go:wasmexport restart
func restart(h float64) { report(api.Restart(flat.Handle(h))) }

//go:wasmexport release
func release(h float64) { report(api.Release(flat.Handle(h))) }

//go:wasmexport trigger
func trigger(h float64) { report(api.Trigger(flat.Handle(h), inputText())) }

//go:wasmexport setNumber
func setNumber(h float64, value float64) { report(api.SetNumber(flat.Handle(h), inputText(), value)) }

//go:wasmexport setColor
func setColor(h float64, rgba uint32) {
	report(api.SetColor(flat.Handle(h), inputText(), unpackColor(rgba)))
}

//go:wasmexport setPoint
func setPoint(h float64, x, y, z float32) {
	report(api.SetPoint(flat.Handle(h), inputText(), engine.Vec3{X: x, Y: y, Z: z}))
}

//go:wasmexport setTint
func setTint(h float64, rgba uint32) { report(api.SetTint(flat.Handle(h), unpackColor(rgba))) }

//go:wasmexport setDensity
func setDensity(h float64, density float64) { report(api.SetDensity(flat.Handle(h), density)) }

//go:wasmexport setFlip
func setFlip(h float64, flip bool) { report(api.SetFlip(flat.Handle(h), flip)) }

//go:wasmexport listen
func listen(h float64, kinds uint32) { report(api.Listen(flat.Handle(h), player.EventKind(kinds))) }

//go:wasmexport move
func move(h float64, given uint32) { report(api.Move(flat.Handle(h), takePlacement(given))) }

//go:wasmexport teleport
func teleport(h float64, given uint32) { report(api.Teleport(flat.Handle(h), takePlacement(given))) }

//go:wasmexport flipped
func flipped(h float64) float64 { return truth(result(api.Flipped(flat.Handle(h)))) }

//go:wasmexport elapsed
func elapsed(h float64) float64 { return result(api.Time(flat.Handle(h))) }

//go:wasmexport count
func count(h float64) float64 { return float64(result(api.Count(flat.Handle(h)))) }

//go:wasmexport countOf
func countOf(h float64) float64 { return float64(result(api.CountOf(flat.Handle(h), inputText()))) }

//go:wasmexport checksum
func checksum(h float64) { hostText(result(api.Checksum(flat.Handle(h)))) }

//go:wasmexport transform
func transform(h float64) {
	t := result(api.Transform(flat.Handle(h)))
	giveVec3(0, t.Position)
	give(3, t.Orientation.X, t.Orientation.Y, t.Orientation.Z, t.Orientation.W, float64(t.Scale))
}

//go:wasmexport bounds
func bounds(h float64) bool {
	low, high, ok, err := api.Bounds(flat.Handle(h))
	report(err)
	giveVec3(0, low)
	giveVec3(3, high)
	return ok
}
