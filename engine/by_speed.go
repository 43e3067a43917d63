package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

type bySpeedOptions struct {
	// These multiply what is drawn, by speed over FullSpeed, which is 1 by default. They are live.
	SizeBySpeed  *curves.Table
	ColorBySpeed *curves.ColorTable
	FullSpeed    float32
}

var bySpeedBehaviour = behaviour{
	order:    200,
	validate: func(o *Options, check *validator) { check.within("FullSpeed", float64(o.FullSpeed), 0, largest) },
	cpuOnly: func(o *Options) string {
		return reasonIf(o.SizeBySpeed != nil || o.ColorBySpeed != nil, "size and colour by speed")
	},
	gpuPriority: 40,
}

func (bf *bufferFiller) applySpeed(b *Buffers, from int) {
	o := bf.state.emitter
	full := o.FullSpeed * bf.state.birthFrame().scale
	carried := bf.particles.carriers() != 0
	for i := range b.factors {
		if carried {
			b.factors[i] = bf.particles.motion(from+i, b.Life[i]).Length() / full
		} else {
			b.factors[i] = bf.store.vector(velocityX, from+i).Length() / full * exact.Abs(bf.particles.factorAt(o.SpeedOverLife, mixSpeed, from+i, b.Life[i]))
		}
		if o.ColorBySpeed != nil {
			b.Tint[i] = multiply(b.Tint[i], bf.particles.colorAt(o.ColorBySpeed, mixColorBySpeed, from+i, b.factors[i]))
		}
	}
	factors := bf.sample(b, o.SizeBySpeed, mixSizeBySpeed, from, b.factors)
	scale(b.Width, kernel.Input{Values: b.Width}, factors)
	scale(b.Height, kernel.Input{Values: b.Height}, factors)
}
