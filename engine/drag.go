package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

type dragOptions struct {
	// Drag is per second: velocity is multiplied by exp(−drag·dt).
	Drag Range
	// AirDrag adds to every particle's drag, and DragOverLife multiplies the particle's own. Both are live.
	AirDrag      float32
	DragOverLife *curves.Table
}

const (
	drag attribute = 29

	chooseDrag choice = 8
)

// Drag has no stage of its own in a step: the kernel that moves particles also damps them.
var dragBehaviour = behaviour{
	order: 10,
	validate: func(o *Options, check *validator) {
		check.atLeast("Drag", o.Drag, 0)
		check.signed("AirDrag", Exactly(o.AirDrag))
	},
	cpuOnly: runsOnGPU,
	samples: 1 << drag,
	spawn:   func(s *spawner, from int, _ *Parent) { s.sample(drag, from, s.state.emitter.Drag, chooseDrag) },
}

// passDamping gives what drag multiplies each velocity of the pass by.
func passDamping(m *integrator) kernel.Input {
	p := &m.pass
	o := m.state.emitter
	factors := m.factors(o.DragOverLife, mixDrag, scratchFactors)
	if p.partial {
		own := float32(m.store.float(drag, p.from) * max(factors.Constant, 0))
		return kernel.Input{Constant: exact.Exp(float32(-(own + o.AirDrag) * p.dt))}
	}
	return dampingBy(m, factors)
}

// dampingBy is passDamping as the kernel rounds it, for some factors of DragOverLife.
func dampingBy(m *integrator, factors kernel.Input) kernel.Input {
	p := &m.pass
	air := m.state.emitter.AirDrag
	drags := m.store.input(drag, p.from, p.to)
	if drags.Values == nil && factors.Values == nil {
		return kernel.Input{Constant: exact.Exp(float32(-(drags.Constant + air) * p.dt))}
	}
	dampings := m.scratch.block(scratchDamping, p.to-p.from)
	kernel.Damping(dampings, drags, factors, air, p.dt)
	return kernel.Input{Values: dampings}
}
