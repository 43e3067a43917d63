package engine

import (
	"image/color"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// applyCurves fills in particles' sizes and opacities, as the curves over life change them.
func (bf *bufferFiller) applyCurves(b *Buffers, from int, widths, heights, opacities kernel.Input) {
	o := bf.state.emitter
	if bf.store.endsSize {
		life := kernel.Input{Values: b.Life}
		kernel.Lerp(b.Width, widths, bf.store.input(endWidth, from, from+b.Len()), life)
		kernel.Lerp(b.Height, heights, bf.store.input(endHeight, from, from+b.Len()), life)
		widths, heights = kernel.Input{Values: b.Width}, kernel.Input{Values: b.Height}
	}
	factors := bf.sample(b, o.SizeOverLife, mixSize, from, b.Life)
	scale(b.Width, widths, factors)
	if o.HeightOverLife != nil {
		factors = bf.sample(b, o.HeightOverLife, mixSize, from, b.Life)
	}
	scale(b.Height, heights, factors)
	kernel.Clamp(b.Opacity, opacities, bf.sample(b, o.OpacityOverLife, mixOpacity, from, b.Life))
}

// applyTintsAndSpeed changes tints by life, then tints and sizes by speed, then tints by SetTint.
func (bf *bufferFiller) applyTintsAndSpeed(b *Buffers, from int) {
	o := bf.state.emitter
	if bf.store.endsTint {
		for i, life := range b.Life {
			b.Tint[i] = bf.particles.tintAt(from+i, life)
		}
	} else if gradient := colorsOf(o.ColorOverLife); gradient.Other() != nil {
		gradient.MultiplyMixed(b.Tint, b.Life, bf.store.own(serial)[from:], bf.state.rng.key(mixColor))
	} else if gradient != nil {
		gradient.Multiply(b.Tint, b.Life)
	}
	if o.SizeBySpeed != nil || o.ColorBySpeed != nil {
		bf.applySpeed(b, from)
	}
	if bf.state.tint != white {
		for i, own := range b.Tint {
			b.Tint[i] = multiply(own, bf.state.tint)
		}
	}
}

// tintAt gives a particle's colour at a share of its life.
func (ps *particles) tintAt(slot int, life float32) color.NRGBA {
	own := unpack(ps.store.bits(tint, slot))
	if ps.store.endsTint {
		own = exact.Mix(own, unpack(ps.store.bits(endTint, slot)), float64(life))
	}
	if gradient := ps.state.emitter.ColorOverLife; gradient != nil {
		return multiply(own, ps.colorAt(gradient, mixColor, slot, life))
	}
	return own
}

// sample gives a curve's values for the particles from a slot on, until the next call, and 1 if there is no curve.
func (bf *bufferFiller) sample(b *Buffers, curve *curves.Table, c choice, from int, times []float32) kernel.Input {
	if curve == nil {
		return kernel.Input{Constant: 1}
	}
	bf.particles.sampleCurve(b.factors, curve, c, from, times)
	return kernel.Input{Values: b.factors}
}

// scale writes sizes, multiplied by what sample gave, to values.
func scale(values []float32, sizes, factors kernel.Input) {
	if factors.Values == nil {
		put(values, sizes)
	} else {
		kernel.Multiply(values, sizes, factors)
	}
}
