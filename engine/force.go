package engine

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A Field gives accelerations, from particles' positions and velocities before a step.
// One Field may serve many simulations, so it must not change itself.
type Field interface {
	// Accelerate adds to the block's accelerations.
	Accelerate(b *Block)
}

// A FieldFunc is a Field that gives one particle's acceleration at a time.
type FieldFunc func(position, velocity Vec3, time float64) Vec3

// Accelerate implements Field.
func (f FieldFunc) Accelerate(b *Block) {
	for i := range b.Len() {
		b.Accelerate(i, f(b.Position(i), b.Velocity(i), b.Time))
	}
}

// A Force is a Field at work.
type Force struct {
	Field  Field
	Anchor Anchor
	// Volume, if set, confines the field.
	Volume Volume
}

func (f *Force) validate(check *validator) {
	set := isSet(reflect.ValueOf(f.Field))
	check.require(set, "a force's Field", "set")
	check.require(f.Anchor <= AnchorWorld, "a force's Anchor", "one of the anchors")
	if own, ok := f.Field.(interface{ validate(*validator) }); ok && set {
		own.validate(check)
	}
	f.Volume.validate(check)
}

// isSet reports whether an interface holds something, and that is not a nil pointer or function.
func isSet(v reflect.Value) bool {
	if kind := v.Kind(); kind == reflect.Pointer || kind == reflect.Func {
		return !v.IsNil()
	}
	return v.IsValid()
}

// A Block is some particles as a Field sees them: columns of one length, in the field's own frame.
// It is valid during the call.
type Block struct {
	// X to VZ are positions and velocities, for reading. AX, AY and AZ are accelerations, to add to.
	X, Y, Z, VX, VY, VZ, AX, AY, AZ []float32
	// Time is the shared clock at the end of the step or, for a simulation stepped alone, its own
	// at the start.
	Time float64
	// DT is the step's length.
	DT float32
	// Flat is set in 2D, where Z and VZ are 0 and AZ is ignored.
	Flat bool

	// windBudget is the share of each particle's velocity that winds may still take in this step. With more
	// than all of it they would overshoot, and at a long step blow up.
	windBudget []float32
	// rng and serials make the particles' random choices, and rounding is how far a position may be off.
	rng      *rng
	serials  []uint32
	rounding float32
	killed   []int
	// killSpheres are those of the force being applied, and placedKillSpheres those of the forces before it.
	killSpheres       []killSphere
	placedKillSpheres []placedKillSphere
}

func (b *Block) begin(count int, time float64, dt float32, flat bool) {
	b.Time = time
	b.DT = dt
	b.Flat = flat
	b.rng = nil
	b.windBudget = slices.Grow(b.windBudget[:0], count)[:count]
	b.killed = b.killed[:0]
	b.killSpheres = b.killSpheres[:0]
	b.placedKillSpheres = b.placedKillSpheres[:0]
}

// flatten drops Z in 2D.
func (b *Block) flatten(v Vec3) Vec3 {
	if b.Flat {
		v.Z = 0
	}
	return v
}

// Len gives the number of particles.
func (b *Block) Len() int { return len(b.X) }

// Position gives where particle i is.
func (b *Block) Position(i int) Vec3 { return Vec3{b.X[i], b.Y[i], b.Z[i]} }

// Velocity gives particle i's velocity.
func (b *Block) Velocity(i int) Vec3 { return Vec3{b.VX[i], b.VY[i], b.VZ[i]} }

// Accelerate adds to particle i's acceleration.
func (b *Block) Accelerate(i int, a Vec3) {
	b.AX[i], b.AY[i], b.AZ[i] = b.AX[i]+a.X, b.AY[i]+a.Y, b.AZ[i]+a.Z
}

// Kill ends particle i.
func (b *Block) Kill(i int) { b.killed = append(b.killed, i) }

func (b *Block) columns() [9]*[]float32 {
	return [...]*[]float32{&b.X, &b.Y, &b.Z, &b.VX, &b.VY, &b.VZ, &b.AX, &b.AY, &b.AZ}
}

// hasStateForces reports whether any acceleration depends on a particle's position or velocity.
func (ps *particles) hasStateForces() bool {
	return len(ps.state.emitter.Forces) > 0 || ps.anyPulled() || !ps.store.isZero(thrust)
}

// accelerations gives each particle's acceleration over a substep, gravity aside, along each axis.
func (m *integrator) accelerations(from, to int, part substep) (sum [3]kernel.Input) {
	store := m.store
	o := m.state.emitter
	dt := part.dt
	for axis := range sum {
		sum[axis] = store.input(accelerationX+attribute(axis), from, to)
	}
	ageing := o.AccelerationOverLife.isSet()
	if !ageing && !m.particles.hasStateForces() {
		return sum
	}
	if m.blocks == nil {
		m.blocks = new([2]Block)
	}
	b := &m.blocks[0]
	b.begin(to-from, m.state.fieldTime, dt, o.Dimensions == 2)
	b.rng, b.serials = &m.state.rng, store.own(serial)[from:to]
	fill(b.windBudget, 1)
	// The attributes run from positionX to accelerationZ in the order of the columns.
	for i, values := range b.columns() {
		own := store.input(positionX+attribute(i), from, to)
		*values = own.Values
		if own.Values == nil || i >= 6 {
			*values = m.scratch.block(scratchBlock+i, to-from)
			if copy(*values, own.Values) == 0 {
				fill(*values, own.Constant)
			}
		}
	}
	if m.particles.anyPulled() {
		m.pullAboutPivot(b, from)
	}
	for i := 0; ageing && i < b.Len(); i++ {
		b.Accelerate(i, m.state.pullAt(m.particles.lifeIn(from+i, part)))
	}
	for i := range o.Forces {
		m.apply(&o.Forces[i], b)
		for _, k := range b.killSpheres {
			b.placedKillSpheres = append(b.placedKillSpheres, placedKillSphere{k, &o.Forces[i]})
		}
		b.killSpheres = b.killSpheres[:0]
	}
	if !store.isZero(thrust) && dt > 0 {
		m.thrustAlong(b, from, part)
	}
	if len(b.placedKillSpheres) > 0 {
		m.killInSpheres(b, from, part)
	}
	for _, i := range b.killed {
		m.recorder.noteDeath(from+i, DiedInKillRadius)
		m.recorder.die(from+i, m.state.startOf(part), b.Position(i))
	}
	return [3]kernel.Input{{Values: b.AX}, {Values: b.AY}, {Values: b.AZ}}
}

// apply adds one force to a block, by way of its own frame and its volume if it needs them.
func (m *integrator) apply(force *Force, b *Block) {
	anchor := m.state.anchorFrame(force.Anchor, m.particles.origin)
	stretch := m.state.stretch()
	pushStretch := m.state.pushStretch()
	stretched := stretch != noStretch
	if anchor == identity && !stretched && force.Volume.Kind == VolumeEverywhere {
		force.Field.Accelerate(b)
		return
	}
	own := &m.blocks[1]
	own.begin(b.Len(), b.Time, b.DT, b.Flat)
	own.rng, own.serials = b.rng, b.serials
	own.rounding = float32(anchor.origin.Add(m.particles.origin).Length() / anchor.scale * roundingShare)
	copy(own.windBudget, b.windBudget)
	for i, values := range own.columns() {
		*values = m.scratch.block(scratchOwnBlock+i, b.Len())
	}
	for i := range b.Len() {
		p, v := b.Position(i), b.Velocity(i)
		if stretched {
			p, v = p.times(stretch), v.times(pushStretch)
		}
		p, v = b.flatten(anchor.pointBack(p)), b.flatten(anchor.vectorBack(v))
		own.X[i], own.Y[i], own.Z[i], own.VX[i], own.VY[i], own.VZ[i] = p.X, p.Y, p.Z, v.X, v.Y, v.Z
		own.AX[i], own.AY[i], own.AZ[i] = 0, 0, 0
	}
	force.Field.Accelerate(own)
	for i := range b.Len() {
		if weight := force.Volume.weight(own.Position(i), b.Flat); weight > 0 {
			push := anchor.vector(b.flatten(Vec3{own.AX[i], own.AY[i], own.AZ[i]}).Scale(weight))
			if stretched {
				push = push.over(pushStretch)
			}
			b.Accelerate(i, push)
			b.windBudget[i] -= float32((b.windBudget[i] - own.windBudget[i]) * weight)
		}
	}
	for _, i := range own.killed {
		if force.Volume.weight(own.Position(i), b.Flat) > 0 {
			b.Kill(i)
		}
	}
	b.killSpheres = append(b.killSpheres, own.killSpheres...)
}

// AccelerationAt gives what the Forces do to a particle at rest at a point, in a step of dt at a time.
// Both are in world space.
func (s *Simulation) AccelerationAt(point Vec3, time float64, dt float32) Vec3 {
	return s.integrator.accelerationAt(point, time, dt)
}

func (m *integrator) accelerationAt(point Vec3, time float64, dt float32) Vec3 {
	if m.blocks == nil {
		m.blocks = new([2]Block)
	}
	local := m.state.emitter.Space == SpaceLocal
	if local {
		point = m.state.posed.unstretched(m.state.world.pointBack(point))
	}
	b := &m.blocks[0]
	b.begin(1, time, dt, m.state.emitter.Dimensions == 2)
	point, b.windBudget[0] = b.flatten(point), 1
	values := [9]float32{point.X, point.Y, point.Z}
	for i, column := range b.columns() {
		*column = values[i : i+1]
	}
	for i := range m.state.emitter.Forces {
		m.apply(&m.state.emitter.Forces[i], b)
	}
	push := b.flatten(Vec3{b.AX[0], b.AY[0], b.AZ[0]})
	if local {
		push = m.state.world.vector(push.times(m.state.posed.stretch))
	}
	return push
}
