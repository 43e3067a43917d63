package engine

import (
	"image/color"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/exact"
	"github.com/fxeditor/fxeditor/internal/kernel"
)

// applyCurves changes what is drawn by life and by speed, then by the shade.
func (s *Simulation) applyCurves(b *Buffers, from int) {
	o := &s.options
	if s.endsSize {
		life := kernel.Input{Values: b.Life}
		kernel.Lerp(b.Width, kernel.Input{Values: b.Width}, s.store.input(endWidth, from, from+b.Len()), life)
		kernel.Lerp(b.Height, kernel.Input{Values: b.Height}, s.store.input(endHeight, from, from+b.Len()), life)
	}
	if o.HeightOverLife == nil {
		b.multiply(o.SizeOverLife, b.Life, b.Width, b.Height)
	} else {
		b.multiply(o.SizeOverLife, b.Life, b.Width)
		b.multiply(o.HeightOverLife, b.Life, b.Height)
	}
	factors := kernel.Input{Constant: 1}
	if o.OpacityOverLife != nil {
		o.OpacityOverLife.Sample(b.factors, b.Life)
		factors.Values = b.factors
	}
	kernel.Clamp(b.Opacity, kernel.Input{Values: b.Opacity}, factors)
	if s.endsTint {
		for i, life := range b.Life {
			b.Tint[i] = s.tintAt(from+i, life)
		}
	} else if o.ColorOverLife != nil {
		o.ColorOverLife.Multiply(b.Tint, b.Life)
	}
	if o.SizeBySpeed != nil || o.ColorBySpeed != nil {
		s.applySpeed(b, from)
	}
	if s.shade != white {
		for i, own := range b.Tint {
			b.Tint[i] = multiply(own, s.shade)
		}
	}
}

// tintAt gives a particle's colour at a share of its life.
func (s *Simulation) tintAt(slot int, life float32) color.NRGBA {
	own := unpack(s.store.bits(tint, slot))
	if s.endsTint {
		own = curves.Mix(own, unpack(s.store.bits(endTint, slot)), float64(life))
	}
	if gradient := s.options.ColorOverLife; gradient != nil {
		return multiply(own, gradient.At(life))
	}
	return own
}

func (s *Simulation) applySpeed(b *Buffers, from int) {
	o := &s.options
	full, carried := o.FullSpeed*s.birthFrame().scale, s.anySwirls() || o.VelocityOverLife.isSet()
	for i := range b.factors {
		if carried {
			b.factors[i] = s.motion(from+i, b.Life[i]).Length() / full
		} else {
			b.factors[i] = s.store.vector(velocityX, from+i).Length() / full * exact.Abs(factorAt(o.SpeedOverLife, b.Life[i]))
		}
		if o.ColorBySpeed != nil {
			b.Tint[i] = multiply(b.Tint[i], o.ColorBySpeed.At(b.factors[i]))
		}
	}
	b.multiply(o.SizeBySpeed, b.factors, b.Width, b.Height)
}

// multiply multiplies columns by a curve's values at some times.
func (b *Buffers) multiply(curve *curves.Table, times []float32, columns ...[]float32) {
	if curve == nil {
		return
	}
	curve.Sample(b.factors, times)
	for _, values := range columns {
		kernel.Multiply(values, kernel.Input{Values: values}, kernel.Input{Values: b.factors})
	}
}
