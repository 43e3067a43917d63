package engine

// thrustAlong adds each particle's thrust. It follows the velocity that all else would leave after
// the step, so a brake holds a particle still against a weaker pull and never reverses it.
func (m *integrator) thrustAlong(b *Block, from int, part substep) {
	gravity := m.state.gravity()
	curve := m.state.emitter.ThrustOverLife
	dt := part.dt
	for i := range b.Len() {
		push := m.store.float(thrust, from+i)
		if curve != nil {
			push = float32(push * curve.At(m.particles.lifeIn(from+i, part)))
		}
		pull := m.state.inPlane(gravity.Add(Vec3{b.AX[i], b.AY[i], b.AZ[i]}))
		velocity := m.store.vector(velocityX, from+i).Add(pull.Scale(dt))
		b.Accelerate(i, velocity.Unit().Scale(max(push, -velocity.Length()/dt)))
	}
}
