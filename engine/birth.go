package engine

import "math"

// create adds count particles with the options' defaults, and gives the slot of the first.
// There must be room for them.
func (s *Simulation) create(count int) (from int) {
	store, o := &s.store, &s.options
	from = store.extend(count, o.Capacity)
	to := from + count
	serials := store.own(serial)[from:to]
	for i := range serials {
		serials[i] = uint32(s.spawned) + uint32(i)
	}
	s.spawned += uint64(count)
	fill(store.floats(bornHigh)[from:to], s.now.High)
	fill(store.floats(bornLow)[from:to], s.now.Low)

	s.draw(lifetime, from, o.Lifetime, chooseLifetime)
	s.draw(drag, from, o.Drag, chooseDrag)
	s.draw(rotation, from, o.Rotation, chooseRotation)
	s.draw(spin, from, o.AngularVelocity, chooseSpin)
	s.draw(opacity, from, o.Opacity, chooseOpacity)
	s.draw(width, from, o.Size, chooseWidth)
	if o.Height.set {
		s.draw(height, from, o.Height, chooseHeight)
	} else {
		store.copySlots(height, width, from, to)
	}
	for axis := range o.Dimensions {
		s.draw(accelerationX+attribute(axis), from, o.Acceleration[axis], chooseAccelerationX+choice(axis))
	}
	s.drawTints(from)
	s.place(from)
	s.startAnimation(from)
	s.rememberSlots(from, to)
	return from
}

// draw gives each particle from a slot on its own value out of a range.
func (s *Simulation) draw(a attribute, from int, r Range, c choice) {
	store := &s.store
	if !r.varies() {
		store.fillBits(a, from, store.length, math.Float32bits(r.low))
		return
	}
	values := store.floats(a)[from:]
	for i, serial := range store.own(serial)[from:] {
		values[i] = r.at(s.dice.roll(c, serial))
	}
}

func (s *Simulation) drawTints(from int) {
	store, choices := &s.store, &s.options.Tint
	if !choices.varies() {
		store.fillBits(tint, from, store.length, pack(choices.at(0)))
		return
	}
	tints := store.own(tint)[from:]
	for i, serial := range store.own(serial)[from:] {
		tints[i] = pack(choices.at(s.dice.roll(chooseTint, serial)))
	}
}

// place sets the position and velocity of the particles from a slot on.
func (s *Simulation) place(from int) {
	store, o, emitter := &s.store, &s.options, s.birthFrame()
	var positions, velocities [3][]float32
	for axis := range attribute(o.Dimensions) {
		positions[axis], velocities[axis] = store.floats(positionX + axis)[from:], store.floats(velocityX + axis)[from:]
	}
	flat, turned := o.Dimensions == 2, emitter.axes != unturned
	for i, serial := range store.own(serial)[from:] {
		position, direction := o.Shape.sample(&s.dice, serial, flat)
		velocity := direction.Scale(s.dice.pick(o.Speed, chooseSpeed, serial)).Add(s.dice.pickAxes(&o.Velocity, chooseVelocityX, serial))
		if turned {
			position, velocity = emitter.axes.apply(position), emitter.axes.apply(velocity)
		}
		position = position.Add(emitter.origin)
		positions[0][i], positions[1][i], velocities[0][i], velocities[1][i] = position.X, position.Y, velocity.X, velocity.Y
		if !flat {
			positions[2][i], velocities[2][i] = position.Z, velocity.Z
		}
	}
	for axis := range attribute(o.Dimensions) {
		store.copySlots(previousX+axis, positionX+axis, from, store.length)
	}
}
