package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

type spinOptions struct {
	Rotation, AngularVelocity Range
	// SpinOverLife multiplies the AngularVelocity. It is live.
	SpinOverLife *curves.Table
}

const (
	spin             attribute = 30
	residualRotation attribute = 31 // what rounding has left out of an old particle's rotation

	chooseRotation choice = 9
	chooseSpin     choice = 10
)

var spinBehaviour = behaviour{
	order: 20,
	validate: func(o *Options, check *validator) {
		check.signed("Rotation", o.Rotation)
		check.signed("AngularVelocity", o.AngularVelocity)
	},
	cpuOnly:      runsOnGPU,
	startsAtZero: 1 << residualRotation,
	samples:      1<<rotation | 1<<spin,
	spawn: func(s *spawner, from int, _ *Parent) {
		s.sample(rotation, from, s.state.emitter.Rotation, chooseRotation)
		s.sample(spin, from, s.state.emitter.AngularVelocity, chooseSpin)
	},
	drivenBy:        1 << spin,
	move:            spinParticles,
	followsVelocity: true,
	writes: func(ps *particles) attributes {
		if ps.anyOld() {
			return 1<<rotation | 1<<residualRotation
		}
		return 1 << rotation
	},
}

func spinParticles(m *integrator) {
	p := &m.pass
	store := m.store
	factors := m.factors(m.state.emitter.SpinOverLife, mixSpin, scratchFactors)
	if p.partial {
		// Even an old particle turns in float32 here.
		pace := float32(store.float(spin, p.from) * factors.Constant)
		store.setFloat(rotation, p.from, store.float(rotation, p.from)+float32(pace*p.dt))
		return
	}
	young := p.from
	for ; young < p.to && m.particles.isOld(young); young++ {
		pace := float32(store.float(spin, young) * factors.At(young-p.from))
		m.particles.turnExactly(young, float64(float64(pace)*m.state.clock.dt))
	}
	if factors.Values != nil {
		factors.Values = factors.Values[young-p.from:]
	}
	if young < p.to {
		kernel.Spin(store.floats(rotation)[young:p.to], store.input(spin, young, p.to), factors, p.dt)
	}
}

// turnExactly adds to a particle's rotation, and keeps what rounding leaves out.
func (ps *particles) turnExactly(slot int, by float64) {
	store := ps.store
	angle := float64(store.float(rotation, slot)) + float64(store.float(residualRotation, slot)) + by
	rounded := exact.Bound(float32(angle), farthest)
	store.setFloat(rotation, slot, rounded)
	store.setFloat(residualRotation, slot, exact.Bound(float32(angle-float64(rounded)), 1))
}
