package engine

import "github.com/fxeditor/fxeditor/curves"

// AxisTables are a curve for each of X, Y and Z. An axis without one is 0.
type AxisTables [3]*curves.Table

func (t *AxisTables) isSet() bool { return *t != AxisTables{} }

func (t *AxisTables) at(life float32) Vec3 {
	var values [3]float32
	for axis, table := range t {
		if table != nil {
			values[axis] = table.At(life)
		}
	}
	return Vec3{values[0], values[1], values[2]}
}

// inPlane drops Z in 2D.
func (in *instance) inPlane(v Vec3) Vec3 {
	if in.emitter.Dimensions == 2 {
		v.Z = 0
	}
	return v
}

// driftAt gives VelocityOverLife at a share of a life, in simulation space.
func (in *instance) driftAt(life float32) Vec3 {
	return in.inPlane(in.birthFrame().vector(in.emitter.VelocityOverLife.at(life)))
}

// pullAt gives AccelerationOverLife at a share of a life, at the emitter's scale.
func (in *instance) pullAt(life float32) Vec3 {
	return in.inPlane(in.emitter.AccelerationOverLife.at(life).Scale(in.birthFrame().scale))
}

// drift carries the particles from a slot on by VelocityOverLife.
func (m *integrator) drift(from int, lives []float32, dt float32) {
	if !m.state.emitter.VelocityOverLife.isSet() {
		return
	}
	for i, life := range lives {
		m.particles.setVector(positionX, from+i, m.store.vector(positionX, from+i).Add(m.state.driftAt(life).Scale(dt)))
	}
}

// limitSpeed holds a particle's velocity to MaxSpeed, and reports whether it had to.
func (ps *particles) limitSpeed(slot int) bool {
	velocity, limit := ps.store.vector(velocityX, slot), float32(ps.state.emitter.MaxSpeed*ps.state.birthFrame().scale)
	speed := velocity.Length()
	if limit == 0 || speed <= limit {
		return false
	}
	ps.setVector(velocityX, slot, velocity.Unit().Scale(limit))
	return true
}

// limitMove takes back the part of a particle's move that went beyond MaxSpeed. pace is the time
// for which its velocity carried it.
func (m *integrator) limitMove(slot int, pace float32) {
	if m.particles.limitSpeed(slot) {
		m.particles.setVector(positionX, slot, m.store.vector(previousX, slot).Add(m.store.vector(velocityX, slot).Scale(pace)))
	}
}

// motion gives how fast a particle is going, by its velocity and all else that carries it.
func (ps *particles) motion(slot int, life float32) Vec3 {
	store, o := ps.store, ps.state.emitter
	motion := store.vector(velocityX, slot)
	if o.SpeedOverLife != nil {
		motion = motion.Scale(o.SpeedOverLife.At(life))
	}
	if ps.anyOrbits() {
		origin, axis := ps.pivot(slot)
		out := store.vector(positionX, slot).Sub(origin)
		motion = motion.Add(axis.Cross(out).Scale(store.float(orbit, slot))).Add(out.Unit().Scale(store.float(radialSpeed, slot)))
	}
	if o.VelocityOverLife.isSet() {
		motion = motion.Add(ps.state.driftAt(life))
	}
	return motion
}
