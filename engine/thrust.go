package engine

import "github.com/fxeditor/fxeditor/curves"

type thrustOptions struct {
	// Thrust accelerates a particle along its own velocity. If negative it brakes, as far as a stop.
	Thrust Range
	// ThrustOverLife multiplies it, and is live.
	ThrustOverLife *curves.Table
}

const (
	thrust attribute = 49

	chooseThrust choice = 74
)

var thrustBehaviour = behaviour{
	order:       90,
	validate:    func(o *Options, check *validator) { check.signed("Thrust", o.Thrust) },
	cpuOnly:     func(o *Options) string { return reasonIf(!o.Thrust.isZero(), "thrust and top speed") },
	gpuPriority: 60,
	samples:     1 << thrust,
	spawn: func(s *spawner, from int, _ *Parent) {
		s.sampleScaled(thrust, from, s.state.emitter.Thrust, chooseThrust)
	},
	drivenBy:   1 << thrust,
	accelerate: thrustAlong,
	writes:     writesNothing,
}

// thrustAlong adds each particle's thrust. It follows the velocity that all else would leave after
// the step, so a brake holds a particle still against a weaker pull and never reverses it.
func thrustAlong(m *integrator, b *Block) {
	from := m.pass.from
	part := m.pass.substep
	gravity := m.state.gravity()
	curve := m.state.emitter.ThrustOverLife
	dt := part.dt
	for i := 0; dt > 0 && i < b.Len(); i++ {
		push := m.store.float(thrust, from+i)
		if curve != nil {
			push = float32(push * m.particles.curveAt(curve, mixThrust, from+i, m.particles.lifeIn(from+i, part)))
		}
		pull := m.state.inPlane(gravity.Add(Vec3{b.AX[i], b.AY[i], b.AZ[i]}))
		velocity := m.store.vector(velocityX, from+i).Add(pull.Scale(dt))
		b.Accelerate(i, velocity.Unit().Scale(max(push, -velocity.Length()/dt)))
	}
}
