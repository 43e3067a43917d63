package effekseer

import (
	"math"
	"reflect"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// setSize gives the emitter a scale. With uniform, the first channel serves all three axes.
func (m *mover) setSize(scale channels, uniform bool) {
	x, xCurve := m.side(scale[0])
	if uniform {
		m.Size = effect.Size{X: x}
		m.SizeOverLife = effect.AxisCurves{X: xCurve}
		return
	}
	y, yCurve := m.side(scale[1])
	z, zCurve := m.side(scale[2])
	m.Size = effect.Size{X: x, Y: y, PerAxis: true}
	if z != x {
		m.Size.Z = z
		m.Size.HasZ = true
	}
	m.SizeOverLife = effect.AxisCurves{X: xCurve}
	ownDepth := !reflect.DeepEqual(xCurve, zCurve)
	if !ownDepth && reflect.DeepEqual(xCurve, yCurve) {
		return
	}
	written := func(curve curves.Curve) curves.Curve {
		if curve.IsZero() {
			return curves.Constant(1)
		}
		return curve
	}
	m.SizeOverLife = effect.AxisCurves{X: written(xCurve), Y: written(yCurve), PerAxis: true}
	if ownDepth {
		m.SizeOverLife.Z = written(zCurve)
	}
}

// side gives one axis as a size, which cannot be negative, and a curve that multiplies it.
func (m *mover) side(ch channel) (effect.Number, curves.Curve) {
	switch s := ch.start; {
	case ch.varies():
	case s.low >= 0:
		return s.number(), curves.Curve{}
	case s.high <= 0:
		return s.times(-1).number(), curves.Constant(-1)
	}
	const steps = 16
	var peak float64
	for i := range steps + 1 {
		s := ch.at(m.life * float64(i) / steps)
		peak = max(peak, math.Abs(s.low), math.Abs(s.high))
	}
	if peak == 0 {
		return effect.Number{}, curves.Curve{}
	}
	var share channel
	share.add(ch, 1/peak)
	return effect.Constant(peak), m.curve(share)
}
