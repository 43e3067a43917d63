package render

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// An Axis is a direction in four bytes: the x and y of its point on the unit octahedron, over 32767,
// with the half below z = 0 folded outwards. The zero Axis is +Z.
type Axis [2]int16

// newAxis packs a direction of any length.
func newAxis(v engine.Vec3) Axis {
	sum := exact.Abs(v.X) + exact.Abs(v.Y) + exact.Abs(v.Z)
	if !(sum > 0) || !exact.Finite(sum) {
		return Axis{}
	}
	x, y := v.X/sum, v.Y/sum
	if v.Z < 0 {
		x, y = fold(x, y)
	}
	return Axis{int16(math.Round(float64(x) * math.MaxInt16)), int16(math.Round(float64(y) * math.MaxInt16))}
}

// Direction unpacks the axis, at length 1.
func (a Axis) Direction() engine.Vec3 {
	x, y := float32(a[0])/math.MaxInt16, float32(a[1])/math.MaxInt16
	z := 1 - exact.Abs(x) - exact.Abs(y)
	if z < 0 {
		x, y = fold(x, y)
	}
	return engine.Vec3{X: x, Y: y, Z: z}.Unit()
}

func fold(x, y float32) (float32, float32) {
	foldedX, foldedY := 1-exact.Abs(y), 1-exact.Abs(x)
	if x < 0 {
		foldedX = -foldedX
	}
	if y < 0 {
		foldedY = -foldedY
	}
	return foldedX, foldedY
}
