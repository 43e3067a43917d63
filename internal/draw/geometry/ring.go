package geometry

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// A ringShape is one instance's ring, as render.Batch.Ring describes it.
type ringShape struct {
	arc                   float64
	circles, inner, outer render.Row
	// slope is the normal, as its parts away from the axis, in X, and along it, in Z.
	slope Vec3
	// middle is the colour of the middle circle, or nil. That lies middleAt of the way from the outer to the inner.
	middle   *render.Row
	middleAt float64
}

func newRingShape(values *render.Values, index int) ringShape {
	r := ringShape{
		arc: float64(values.Row(index, render.RowShape)[1]), circles: *values.Row(index, render.RowRing),
		inner: *values.Row(index, render.RowInnerColor), outer: *values.Row(index, render.RowOuterColor),
	}
	if values.Varying.Has(render.RowMiddleColor) {
		r.middle = values.Row(index, render.RowMiddleColor)
		r.middleAt = 1 - float64(values.Row(index, render.RowShape)[3])
	}
	r.slope = Vec3{X: float64(r.circles[2] - r.circles[3]), Z: float64(r.circles[1] - r.circles[0])}.unit()
	if r.slope == (Vec3{}) {
		r.slope = flatFront
	}
	if !exact.Finite(r.arc) {
		r.arc = 0
	}
	return r
}

func (r *ringShape) at(u, v float64) (point, normal Vec3, color [4]float64) {
	// The colour is mixed between two neighbouring circles.
	from, to, share, across := &r.outer, &r.inner, v, v
	switch {
	case r.middle == nil:
	case v < 0.5:
		to, share = r.middle, 2*v
		across = float64(r.middleAt * share)
	default:
		from, share = r.middle, 2*(v-0.5)
		across = exact.Lerp(r.middleAt, 1, share)
	}
	inwards := func(outer, inner float32) float64 { return exact.Lerp(float64(outer), float64(inner), across) }
	sin, cos := exact.SinCos(float64((u - 0.5) * r.arc))
	out := Vec3{X: sin, Y: cos}
	point = out.Scale(inwards(r.circles[1], r.circles[0]))
	point.Z = inwards(r.circles[3], r.circles[2])
	normal = out.Scale(r.slope.X)
	normal.Z = r.slope.Z
	for i := range color {
		color[i] = exact.Lerp(float64(from[i]), float64(to[i]), share)
	}
	return point, normal, color
}
