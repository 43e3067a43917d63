package frames

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/render"
)

// thinnest is the width, in pixels, below which a shape may fall between them.
const thinnest = 2

var everywhere = region{low: nowhere.high, high: nowhere.low}

// An outline bounds some particles by their geometry, with no drawing.
type outline struct {
	// outer holds every shape, with the clear parts of its texture. It is everywhere if they glow.
	outer region
	// inner holds what a picture may miss: each centre, and the whole of each thin shape.
	inner region
	// glow is the bloom's radius, if any of them may glow.
	glow float64
}

var noOutline = outline{outer: nowhere, inner: nowhere}

func (o outline) with(other outline) outline {
	return outline{outer: o.outer.with(other.outer), inner: o.inner.with(other.inner), glow: max(o.glow, other.glow)}
}

// outlineOf bounds a batch, for a picture whose pixels each cover that much of the plane.
func (v *view) outlineOf(batch *render.Batch, bloom render.Bloom, pixel planePoint) outline {
	all := noOutline
	if !still.OnlyDistorts(&batch.Material) {
		all = v.outlineOfShapes(batch, pixel)
	}
	if all != noOutline && still.MayGlow(batch, bloom) {
		all.outer, all.glow = everywhere, v.glowRadius(bloom)
		if still.BrightestOf(batch) > bloom.Threshold {
			// A spark that the picture misses has a glow that it misses too.
			all.inner = all.inner.padded(all.glow / 2)
		}
	}
	return all
}

func (v *view) outlineOfShapes(batch *render.Batch, pixel planePoint) outline {
	all := noOutline
	shape := extent.OfBatch(batch)
	for i := range batch.Instances {
		p := &batch.Instances[i]
		if p.Color.A == 0 || !still.HasArea(batch, i) {
			continue
		}
		box, thin := v.projectBox(vec(p.Position), v.axesOf(batch, p), shape.Low, shape.High, pixel)
		all.outer = all.outer.with(box)
		if thin {
			all.inner = all.inner.with(box)
		}
		// A ring, or a shape with a pivot of its own, may lie anywhere about its particle.
		if at, ok := v.planePointOf(p.Position); ok && batch.Pivot == (engine.Vec3{}) && !batch.Ring {
			all.inner = all.inner.with(region{at, at})
		}
	}
	holdVertex := func(position [3]float32, shows bool) {
		at, ok := v.planePointOf(position)
		if !ok {
			all.outer = everywhere
			return
		}
		all.outer = all.outer.with(region{at, at})
		if shows {
			all.inner = all.inner.with(region{at, at})
		}
	}
	for _, vertex := range batch.Strip2D {
		holdVertex([3]float32{vertex.Position[0], vertex.Position[1]}, vertex.Color.A > 0)
	}
	for _, vertex := range batch.Strip3D {
		holdVertex(vertex.Position, vertex.Color.A > 0)
	}
	all.outer = all.outer.with(all.inner)
	return all
}

func vec(v [3]float32) engine.Vec3 { return engine.Vec3{X: v[0], Y: v[1], Z: v[2]} }

// axesOf gives an instance's turned and scaled axes in the world, by the rule of [render.Batch].
func (v *view) axesOf(batch *render.Batch, p *render.Instance) (axes [3]engine.Vec3) {
	about := engine.Vec3{X: v.eye[2], Y: v.eye[6], Z: v.eye[10]}
	for i := range axes {
		axes[i] = engine.Vec3{X: v.eye[i], Y: v.eye[4+i], Z: v.eye[8+i]}
	}
	if batch.Oriented {
		about, axes = p.Axis.Direction(), [3]engine.Vec3{{X: 1}, {Y: 1}, {Z: 1}}
	}
	sin, cos := exact.SinCos(float64(p.Rotation) / exact.Turn)
	for i, size := range [3]float32{p.Size[0], p.Size[1], exact.Abs(p.Size[0])} {
		// Rodrigues' rotation formula.
		along := about.Scale(about.Dot(axes[i]) * float32(1-cos))
		axes[i] = axes[i].Scale(float32(cos)).Add(about.Cross(axes[i]).Scale(float32(sin))).Add(along).Scale(size)
	}
	return axes
}

// projectBox gives the region that holds a box, and whether the box looks thinner than thinnest.
func (v *view) projectBox(origin engine.Vec3, axes [3]engine.Vec3, low, high [3]float32, pixel planePoint) (box region, thin bool) {
	// Bit i of a corner's index chooses the high end of axis i.
	var corners [8]planePoint
	box = nowhere
	for c := range corners {
		if c >= 4 && low[2] == high[2] {
			corners[c] = corners[c-4]
			continue
		}
		point := origin
		for i, axis := range axes {
			point = point.Add(axis.Scale([2]float32{low[i], high[i]}[c>>i&1]))
		}
		at, ok := v.planePointOf([3]float32{point.X, point.Y, point.Z})
		if !ok {
			return everywhere, false
		}
		corners[c] = at
		box = box.with(region{at, at})
	}
	edge := func(i int) planePoint {
		end := corners[1<<(i%3)]
		return planePoint{(end[0] - corners[0][0]) / pixel[0], (end[1] - corners[0][1]) / pixel[1]}
	}
	area, longest := 0.0, 0.0
	for i := range axes {
		a, b := edge(i), edge(i+1)
		area += math.Abs(float64(a[0]*b[1]) - float64(a[1]*b[0]))
		longest = max(longest, math.Sqrt(float64(a[0]*a[0])+float64(a[1]*a[1])))
	}
	return box, area < thinnest*longest
}
