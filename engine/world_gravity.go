package engine

type worldGravityOptions struct {
	// WorldGravity keeps Gravity, Acceleration and AccelerationOverLife to the world's axes, in SpaceLocal and
	// for particles that follow a parent. They still grow with that space's scale. It is live.
	WorldGravity bool
}

// This comes first among the accelerations, while a block holds only the particles' own.
var worldGravityBehaviour = behaviour{
	order:    55,
	validate: alwaysValid,
	cpuOnly: func(o *Options) string {
		own := !o.Acceleration[0].isZero() || !o.Acceleration[1].isZero() || !o.Acceleration[2].isZero()
		return reasonIf(o.WorldGravity && o.Space == SpaceLocal && own, "a range of gravity along the world's axes")
	},
	gpuPriority: 45,
	enabled:     func(o *Options) bool { return o.WorldGravity },
	accelerate:  turnPullsFromWorld,
	writes:      writesNothing,
}

// pullFromWorld maps an acceleration along the world's axes into a space with other axes.
func (in *instance) pullFromWorld(pull Vec3, axes *basis) Vec3 {
	return in.inPlane(axes.applyBack(in.inPlane(pull)).over(in.pushStretch()))
}

// sharedWorldGravity gives the part of Gravity that is the same in every particle's own space.
func (in *instance) sharedWorldGravity(gravity Vec3) Vec3 {
	switch {
	case in.hasFollowers():
		return Vec3{} // turnPullsFromWorld gives each its own.
	case in.emitter.Space == SpaceLocal:
		return in.pullFromWorld(gravity, &in.world.axes)
	}
	return gravity
}

// turnPullsFromWorld gives each particle the pulls that differ between them, in its own space.
func turnPullsFromWorld(m *integrator, b *Block) {
	in := m.state
	o := in.emitter
	overLife := o.AccelerationOverLife.isSet()
	var gravity Vec3
	if in.hasFollowers() {
		gravity = o.Gravity.Scale(in.birthFrame().scale)
	}
	if !overLife && gravity == (Vec3{}) && m.store.nonzero&vectorAttributes(accelerationX, 3) == 0 {
		return
	}
	var axes basis
	var frame uint32
	for i := range b.Len() {
		slot := m.pass.from + i
		if index := m.particles.followed(slot); i == 0 || index != frame {
			frame = index
			axes = m.particles.spaceAxes(slot).unit().basis()
		}
		pull := Vec3{b.AX[i], b.AY[i], b.AZ[i]}.Add(gravity)
		if overLife {
			pull = pull.Add(pullOverLife(m.particles, slot, m.particles.lifeIn(slot, m.pass.substep)))
		}
		pull = in.pullFromWorld(pull, &axes)
		b.AX[i], b.AY[i], b.AZ[i] = pull.X, pull.Y, pull.Z
	}
}
