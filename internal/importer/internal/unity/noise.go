package unity

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	// noiseSpeed is about the root mean square of the speed that a Noise of strength 1 gives.
	noiseSpeed = 1.8
	// noiseDrag makes a particle with no motion of its own keep to the field's velocity, as Unity's do.
	noiseDrag = 4
)

// noise converts a field of velocities into turbulence, which is one of accelerations, so that particles
// stray about as far in their lives.
func (m *emitter) noise() {
	n := m.module("NoiseModule")
	if n == nil {
		return
	}
	if !readQuantity(n.Get("rotationAmount"), 0).isZero() || !readQuantity(n.Get("sizeAmount"), 0).isZero() {
		m.note(draft.LeftOut, "Noise: Rotation and Size Amount", "noise only moves particles")
	}
	n.Ignore("sizeAmount")
	strengths := readAxes(n, "strength", "strength", "strength", 1)
	if n.Get("separateAxes").Bool() {
		strengths = readAxes(n, "strength", "strengthY", "strengthZ", 1)
	}
	amount := readQuantity(n.Get("positionAmount"), 1)
	var square float64
	for _, q := range strengths {
		// The mean square of an even mix of two ends.
		q = q.multiplied(amount)
		square += quantity{q.low, q.high, nil}.joined(quantity{q.high, q.low, nil}, func(a, b float64) float64 { return (a*a + a*b + b*b) / 3 }).mean() / 3
	}
	frequency := min(max(n.Get("frequency").FloatOr(0.5), 1e-4), 1e4)
	unit := max(m.place.unit(), 1e-2)
	speed := noiseSpeed * math.Sqrt(square) * unit
	if !n.Get("damping").Bool() {
		speed *= frequency
	}
	if n.Get("remapEnabled").Bool() {
		m.note(draft.LeftOut, "Noise: Remap", "the noise keeps its own range")
	}
	if speed == 0 {
		return
	}
	e := &m.to
	life := m.meanLife()
	own := math.Abs(midpoint(e.Speed)) + middleOf(e.Velocity).length() + m.meanPull(0.5).length()*life
	if own < speed/10 && e.Drag.Max == 0 && !m.isChild() {
		e.Drag = effect.Constant(noiseDrag)
	}
	drag := midpoint(e.Drag) * e.DragOverLife.At(0.5)
	force := decl.New[effect.Force]()
	force.Strength = effect.Constant(speed * (2/life + drag))
	force.Frequency = effect.Constant(frequency / unit)
	force.Octaves = min(max(n.Get("octaves").IntOr(1), 1), 4)
	force.Scroll.Z = effect.Constant(readQuantity(n.Get("scrollSpeed"), 0).mean() * unit)
	e.Forces = append(e.Forces, force)
	m.note(draft.Approximated, "Noise", "it is turbulence with a pattern of its own, which carries particles about as far")
}
