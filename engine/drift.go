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
func (s *Simulation) inPlane(v Vec3) Vec3 {
	if s.options.Dimensions == 2 {
		v.Z = 0
	}
	return v
}

// driftAt gives VelocityOverLife at a share of a life, in simulation space.
func (s *Simulation) driftAt(life float32) Vec3 {
	return s.inPlane(s.birthFrame().vector(s.options.VelocityOverLife.at(life)))
}

// pullAt gives AccelerationOverLife at a share of a life, at the emitter's scale.
func (s *Simulation) pullAt(life float32) Vec3 {
	return s.inPlane(s.options.AccelerationOverLife.at(life).Scale(s.birthFrame().scale))
}

// drift carries the particles from a slot on by VelocityOverLife.
func (s *Simulation) drift(from int, lives []float32, dt float32) {
	if !s.options.VelocityOverLife.isSet() {
		return
	}
	for i, life := range lives {
		s.setVector(positionX, from+i, s.store.vector(positionX, from+i).Add(s.driftAt(life).Scale(dt)))
	}
}

// limitSpeed holds a particle's velocity to MaxSpeed, and reports whether it had to.
func (s *Simulation) limitSpeed(slot int) bool {
	velocity, limit := s.store.vector(velocityX, slot), float32(s.options.MaxSpeed*s.birthFrame().scale)
	speed := velocity.Length()
	if limit == 0 || speed <= limit {
		return false
	}
	s.setVector(velocityX, slot, velocity.Unit().Scale(limit))
	return true
}

// limitMove takes back the part of a particle's move that went beyond MaxSpeed. pace is the time
// for which its velocity carried it.
func (s *Simulation) limitMove(slot int, pace float32) {
	if s.limitSpeed(slot) {
		s.setVector(positionX, slot, s.store.vector(previousX, slot).Add(s.store.vector(velocityX, slot).Scale(pace)))
	}
}

// motion gives how fast a particle is going, by its velocity and all else that carries it.
func (s *Simulation) motion(slot int, life float32) Vec3 {
	store, o := &s.store, &s.options
	motion := store.vector(velocityX, slot)
	if o.SpeedOverLife != nil {
		motion = motion.Scale(o.SpeedOverLife.At(life))
	}
	if s.anyOrbits() {
		origin, axis := s.pivot(slot)
		out := store.vector(positionX, slot).Sub(origin)
		motion = motion.Add(axis.Cross(out).Scale(store.float(orbit, slot))).Add(out.Unit().Scale(store.float(radialSpeed, slot)))
	}
	if o.VelocityOverLife.isSet() {
		motion = motion.Add(s.driftAt(life))
	}
	return motion
}
