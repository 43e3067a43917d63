//go:build wasip1

package main

import (
	"image/color"
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/flat"
)

// numbers holds the arguments or results of a call that has many.
var numbers [64]float64

//go:wasmexport numbers
func numbersAddress() unsafe.Pointer { return unsafe.Pointer(&numbers) }

// give puts results in numbers, from an index on.
func give(at int, values ...float64) { copy(numbers[at:], values) }

func giveVec3(at int, v engine.Vec3) { give(at, float64(v.X), float64(v.Y), float64(v.Z)) }

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func unpackColor(rgba uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}

// takePlacement reads a position, an orientation and a scale from numbers.
func takePlacement(given uint32) flat.Placement {
	n := &numbers
	return flat.Placement{Given: flat.Parts(given), Transform: engine.Transform{
		Position:    engine.Vec3{X: float32(n[0]), Y: float32(n[1]), Z: float32(n[2])},
		Orientation: engine.Orientation{X: n[3], Y: n[4], Z: n[5], W: n[6]},
		Scale:       float32(n[7]),
	}}
}
