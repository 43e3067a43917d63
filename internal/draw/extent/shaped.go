package extent

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/curvetable"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// OfBatch gives an extent that holds every instance of a batch: with its ring, its displacement, and
// its depth as a multiple of its width.
func OfBatch(batch *render.Batch) Extent {
	if !batch.Ring && !batch.HasDepth && batch.LayersOrPlain().Displace.Texture == nil {
		return Of(batch.Mesh, batch.Pivot)
	}
	var most shaping
	var deepest float32
	for i := range batch.Instances {
		circles := batch.Values.Row(i, render.RowRing)
		most.radius = max(most.radius, exact.Abs(circles[0]), exact.Abs(circles[1]))
		most.low = min(most.low, circles[2], circles[3])
		most.high = max(most.high, circles[2], circles[3])
		most.displacement = max(most.displacement, exact.Abs(batch.Values.Row(i, render.RowAmounts)[0]))
		if width := exact.Abs(batch.Instances[i].Size[0]); width > 0 {
			deepest = max(deepest, batch.Values.Row(i, render.RowShape)[0]/width)
		}
	}
	e := most.extent(batch.Mesh, batch.Pivot, batch.Ring, &batch.Material)
	if batch.HasDepth {
		e.Low[2] *= deepest
		e.High[2] *= deepest
		e.Radius = min(e.Radius*float64(max(deepest, 1)), float64(e.Reach().Length()))
	}
	return e
}

// OfStyle gives an extent that holds every particle of a style, at any age. Its Z is in depths.
func OfStyle(style *render.Style) Extent {
	t := style.Tracks
	if t == nil {
		return Of(style.Mesh, style.Pivot)
	}
	height := max(peak(t.Inner.Height), peak(t.Outer.Height))
	most := shaping{radius: max(peak(t.Inner.Radius), peak(t.Outer.Radius)), low: -height, high: height, displacement: peak(t.Displace.Strength)}
	return most.extent(style.Mesh, style.Pivot, style.Ring, &style.Material)
}

// shaping is the most that rows change a mesh by.
type shaping struct{ radius, low, high, displacement float32 }

func (s shaping) extent(mesh *render.Mesh, pivot engine.Vec3, ring bool, m *render.Material) Extent {
	var e Extent
	if ring {
		e.Low = [3]float32{-s.radius - pivot.X, -s.radius - pivot.Y, s.low - pivot.Z}
		e.High = [3]float32{s.radius - pivot.X, s.radius - pivot.Y, s.high - pivot.Z}
		e.Radius = float64(engine.Vec3{X: s.radius, Z: max(-s.low, s.high)}.Length() + pivot.Length())
	} else {
		e = Of(mesh, pivot)
	}
	if mesh != nil && m.LayersOrPlain().Displace.Texture != nil {
		for axis := range e.Low {
			e.Low[axis] -= s.displacement
			e.High[axis] += s.displacement
		}
		e.Radius += float64(s.displacement)
	}
	return e
}

func peak(t render.Track) float32 {
	low, high, _ := t.Value.Ends()
	return float32(max(exact.Abs(low), exact.Abs(high)) * Peak(t.OverLife))
}

// Peak gives the most that a curve multiplies a length by: 1 if it is nil.
func Peak(curve *curves.Table) (most float32) {
	if curve == nil {
		return 1
	}
	const samples = 1024
	for i := range samples + 1 {
		most = max(most, exact.Abs(curve.At(float32(i)/samples)))
	}
	if other := (*curvetable.Curve)(curve).Other(); other != nil {
		most = max(most, Peak((*curves.Table)(other)))
	}
	return most
}
