//go:build wasip1

package main

import (
	"github.com/fxeditor/fxeditor/internal/flat"
)

//go:wasmexport newWorld
func newWorld() float64 { return float64(api.NewWorld()) }

//go:wasmexport playIn
func playIn(h float64, effect float64, given uint32, seed int64) float64 {
	return float64(result(api.PlayIn(flat.Handle(h), flat.Handle(effect), flat.PlayOptions{Placement: takePlacement(given), Seed: seed})))
}

//go:wasmexport clear
func clearWorld(h float64) { report(api.Clear(flat.Handle(h))) }

//go:wasmexport setAspect
func setAspect(h float64, aspect float32) { report(api.SetAspect(flat.Handle(h), aspect)) }

//go:wasmexport setBudget
func setBudget(h float64, limit int32) { report(api.SetBudget(flat.Handle(h), int(limit))) }

//go:wasmexport setPixelsPerUnit
func setPixelsPerUnit(h float64, pixels float64) {
	report(api.SetPixelsPerUnit(flat.Handle(h), pixels))
}

//go:wasmexport setSleep
func setSleep(h float64, allowed bool) { report(api.SetSleep(flat.Handle(h), allowed)) }

//go:wasmexport setTimeScale
func setTimeScale(h float64, scale float64) { report(api.SetTimeScale(flat.Handle(h), scale)) }

//go:wasmexport members
func members(h float64) float64 { return float64(result(api.Members(flat.Handle(h)))) }

//go:wasmexport particles
func particles(h float64) float64 { return float64(result(api.Particles(flat.Handle(h)))) }

//go:wasmexport pixelsPerUnit
func pixelsPerUnit(h float64) float64 { return result(api.PixelsPerUnit(flat.Handle(h))) }

//go:wasmexport alive
func alive(h float64) bool { return api.Alive(flat.Handle(h)) }

//go:wasmexport asleep
func asleep(h float64) bool { return api.Asleep(flat.Handle(h)) }

//go:wasmexport keepAwake
func keepAwake(h float64, keep bool) { report(api.KeepAwake(flat.Handle(h), keep)) }

//go:wasmexport setLayer
func setLayer(h float64, layer int32) { report(api.SetLayer(flat.Handle(h), int(layer))) }
