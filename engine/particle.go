package engine

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Particle refers to one particle of a simulation, and may be kept until the simulation restarts.
// Once the particle is dead its values read as zero and changes to it do nothing.
//
// Positions and directions are in simulation space, or in its parent's frame if it follows one. A change made between steps shows at once; one
// made during a step is interpolated like any other.
type Particle struct {
	sim *Simulation
	id  uint64
	// place is the particle's slot for as long as the store's epoch is this one.
	place int
	epoch uint32
}

func (s *Simulation) particle(slot int) Particle {
	return Particle{s, s.store.id(slot), slot, s.store.epoch}
}

// Find gives the particle with an id, and whether it is alive.
func (s *Simulation) Find(id uint64) (Particle, bool) {
	p := Particle{sim: s, id: id, epoch: s.store.epoch - 1}
	if slot := p.slot(); slot >= 0 {
		return s.particle(slot), true
	}
	return p, false
}

// slot gives where the particle now is, or -1.
func (p Particle) slot() int {
	if p.sim == nil {
		return -1
	}
	store := &p.sim.store
	slot := p.place
	if p.epoch != store.epoch {
		slot = store.search(p.id)
		if slot == store.length || store.id(slot) != p.id {
			return -1
		}
	}
	if !store.alive(slot) {
		return -1
	}
	return slot
}

func (p Particle) bits(a attribute) uint32 {
	if slot := p.slot(); slot >= 0 {
		return p.sim.store.bits(a, slot)
	}
	return 0
}

func (p Particle) setBits(a attribute, value uint32) {
	if slot := p.slot(); slot >= 0 {
		p.sim.store.setBits(a, slot, value)
	}
}

func (p Particle) float(a attribute) float32 { return math.Float32frombits(p.bits(a)) }

func (p Particle) setFloat(a attribute, value float32) { p.setBits(a, math.Float32bits(value)) }

func (p Particle) vector(x attribute) Vec3 { return Vec3{p.float(x), p.float(x + 1), p.float(x + 2)} }

func (p Particle) setVector(x attribute, v Vec3) {
	p.setFloat(x, v.X)
	p.setFloat(x+1, v.Y)
	if p.sim != nil && p.sim.state.emitter.Dimensions == 3 {
		p.setFloat(x+2, v.Z)
	}
}

// jumps reports whether a change must show at once, with nothing to interpolate from.
func (p Particle) jumps() bool {
	return p.sim != nil && (!p.sim.stepping || p.id >= p.sim.firstNewborn)
}

func (p Particle) setRemembered(a attribute, value float32) {
	p.setFloat(a, value)
	if !p.jumps() {
		return
	}
	for _, pair := range rememberedAttributes[:p.sim.store.remembered] {
		if pair.current == a {
			p.setFloat(pair.previous, value)
		}
	}
}

// ID counts up from 0 in order of birth, and never changes.
func (p Particle) ID() uint64 { return p.id }

// Alive reports whether the particle still exists.
func (p Particle) Alive() bool { return p.slot() >= 0 }

// Kill ends the particle now.
func (p Particle) Kill() {
	if slot := p.slot(); slot >= 0 {
		p.sim.recorder.die(slot, p.sim.Time(), p.Position())
	}
}

// Position gives where the particle is.
func (p Particle) Position() Vec3 { return p.vector(positionX) }

// SetPosition moves the particle.
func (p Particle) SetPosition(position Vec3) {
	p.setVector(positionX, position)
	if p.jumps() {
		p.setVector(previousX, position)
	}
}

// Velocity is in units/s.
func (p Particle) Velocity() Vec3 { return p.vector(velocityX) }

// WorldVelocity gives the velocity along the world's axes, whichever Space the particle is in.
func (p Particle) WorldVelocity() Vec3 {
	if p.sim == nil {
		return Vec3{}
	}
	return p.sim.state.across(p.outerVelocity())
}

// outerVelocity is in the world in which the simulation runs.
func (p Particle) outerVelocity() Vec3 {
	if slot := p.slot(); slot >= 0 && p.sim.particles.followed(slot) != 0 {
		return p.sim.particles.worldMotion(slot, p.Velocity())
	}
	if p.sim.state.emitter.Space == SpaceWorld {
		return p.Velocity()
	}
	velocity := p.sim.state.world.vector(p.Velocity().times(p.sim.state.stretch())).bound(farthest)
	if p.sim.state.emitter.Dimensions == 2 {
		velocity.Z = 0
	}
	return velocity
}

// SetVelocity changes the velocity.
func (p Particle) SetVelocity(velocity Vec3) { p.setVector(velocityX, velocity) }

// Acceleration is the particle's own, which adds to gravity.
func (p Particle) Acceleration() Vec3 { return p.vector(accelerationX) }

// SetAcceleration changes the particle's own acceleration.
func (p Particle) SetAcceleration(acceleration Vec3) { p.setVector(accelerationX, acceleration) }

// Drag is per second.
func (p Particle) Drag() float32 { return p.float(drag) }

// SetDrag changes the drag.
func (p Particle) SetDrag(value float32) { p.setFloat(drag, value) }

// Rotation is anticlockwise, in radians. A spinning particle over a minute old drops its whole turns.
func (p Particle) Rotation() float32 { return p.float(rotation) }

// SetRotation turns the particle.
func (p Particle) SetRotation(angle float32) { p.setRemembered(rotation, angle) }

// AngularVelocity is in radians/s.
func (p Particle) AngularVelocity() float32 { return p.float(spin) }

// SetAngularVelocity changes how fast the particle turns.
func (p Particle) SetAngularVelocity(value float32) { p.setFloat(spin, value) }

// Size gives the width and height before any curve. A negative one is mirrored.
func (p Particle) Size() (w, h float32) { return p.float(width), p.float(height) }

// SetSize changes the width and height.
func (p Particle) SetSize(w, h float32) {
	p.setRemembered(width, w)
	p.setRemembered(height, h)
}

// Opacity gives the opacity before any curve.
func (p Particle) Opacity() float32 { return p.float(opacity) }

// SetOpacity changes the opacity.
func (p Particle) SetOpacity(value float32) { p.setRemembered(opacity, value) }

// Tint gives the colour before any gradient.
func (p Particle) Tint() color.NRGBA { return unpack(p.bits(tint)) }

// SetTint changes the colour.
func (p Particle) SetTint(c color.NRGBA) { p.setBits(tint, pack(c)) }

// Age gives the time since birth.
func (p Particle) Age() float32 {
	if slot := p.slot(); slot >= 0 {
		return p.sim.particles.age(slot)
	}
	return 0
}

// SetAge makes the particle older or younger. A negative or non-finite age changes nothing.
func (p Particle) SetAge(age float32) {
	if slot := p.slot(); slot >= 0 && exact.Usable(float64(age)) {
		p.sim.particles.setAge(slot, float64(age))
		p.refreshFrame()
	}
}

// Lifetime gives the age at which the particle dies.
func (p Particle) Lifetime() float32 { return p.float(lifetime) }

// SetLifetime changes the age at which the particle dies, which may be infinite.
func (p Particle) SetLifetime(value float32) { p.setFloat(lifetime, value) }
