package engine

import (
	"image/color"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/exact"
)

// applyCurves changes what is drawn by life and by speed, then by the shade.
func (s *Simulation) applyCurves(b *Buffers, from int) {
	o := &s.options
	if s.endsSize {
		for i, life := range b.Life {
			b.Width[i] = exact.Lerp(b.Width[i], s.store.float(endWidth, from+i), life)
			b.Height[i] = exact.Lerp(b.Height[i], s.store.float(endHeight, from+i), life)
		}
	}
	if o.HeightOverLife == nil {
		b.multiply(o.SizeOverLife, b.Life, b.Width, b.Height)
	} else {
		b.multiply(o.SizeOverLife, b.Life, b.Width)
		b.multiply(o.HeightOverLife, b.Life, b.Height)
	}
	b.multiply(o.OpacityOverLife, b.Life, b.Opacity)
	for i, value := range b.Opacity {
		b.Opacity[i] = unit(value)
	}
	if o.ColorOverLife != nil || s.endsTint {
		for i, life := range b.Life {
			b.Tint[i] = s.tintAt(from+i, life)
		}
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
		for i, factor := range b.factors[:len(values)] {
			values[i] *= factor
		}
	}
}
