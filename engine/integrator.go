package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// An integrator moves particles. It has its own scratch space and writes only the slots that it is
// given, so each worker has one.
type integrator struct {
	state      *instance
	store      *store
	particles  *particles
	recorder   *recorder
	collisions collisionSolver
	scratch    scratch
	// blocks are what fields see: in simulation space, and in a field's own frame.
	blocks *[2]Block
	pass   pass
}

// A pass is the particles that are being moved, and the time that they move for.
type pass struct {
	from, to int
	substep
	// partial is set for one particle in the first or last step of its life. Otherwise the pass is up
	// to blockSize particles in a whole step.
	partial bool
	active  behaviourSet

	// accelerations leave out gravity. pull includes it, and is set only in a partial pass.
	accelerations [3]kernel.Input
	pull          Vec3
	// speeds are the factors of SpeedOverLife.
	speeds kernel.Input
	// lives is nil until the integrator is asked for them.
	lives   []float32
	oneLife [1]float32
	// leavingPivot marks, from 0, the particles that began the pass at rest on their pivot.
	leavingPivot [blockSize / 64]uint64
}

// moveSlots takes some particles through a whole step. It may run on a worker.
func (m *integrator) moveSlots(from, end int, dt float32) {
	for ; from < end; from += blockSize {
		to := min(from+blockSize, end)
		if m.state.far {
			m.moveInRuns(from, to, dt)
		} else {
			m.integrate(from, to, substep{dt: dt}, false)
		}
	}
}

// movePartway takes one particle through a part of a step.
func (m *integrator) movePartway(slot int, part substep) {
	if m.state.far {
		m.floatOrigin(slot, slot+1)
		defer m.restoreOrigin(slot, slot+1)
	}
	m.integrate(slot, slot+1, part, true)
}

// integrate runs one pass, through every active behaviour.
//
// A partial pass does in scalar code what a whole one does in kernels, and rounds differently wherever
// pass.partial is read. Saved effects depend on those bits, so the two must not be made alike.
func (m *integrator) integrate(from, to int, part substep, partial bool) {
	p := &m.pass
	table := m.state.emitter.behaviours
	p.from, p.to = from, to
	p.substep = part
	p.partial = partial
	p.lives = nil
	p.active = m.particles.active(table.stepping)

	for b := range table.each(p.active & table.preparing) {
		b.prepare(m)
	}
	m.accelerate()
	if partial && !m.store.alive(from) {
		return // A field has killed it.
	}
	if !partial && p.active&table.moving == 0 && m.state.emitter.SpeedOverLife == nil {
		m.advancePlainly()
	} else {
		m.advance()
		for b := range table.each(p.active & table.moving) {
			b.move(m)
		}
		if !partial {
			m.particles.clampBlock(positionX, from, to)
		}
	}
	for b := range table.each(p.active & table.finishing) {
		b.finish(m)
	}
}

// lives gives each particle's share of its life midway through the pass, where a straight curve has its mean.
func (m *integrator) lives() []float32 {
	p := &m.pass
	switch {
	case p.lives != nil:
	case p.partial:
		p.oneLife[0] = m.particles.lifeIn(p.from, p.substep)
		p.lives = p.oneLife[:]
	default:
		p.lives = m.scratch.block(scratchLife, p.to-p.from)
		m.particles.fillLife(p.lives, p.from, float32(p.dt/2))
	}
	return p.lives
}

// factors gives a curve's value for each particle of the pass, in one of the scratch columns.
func (m *integrator) factors(curve *curves.Table, c choice, column int) kernel.Input {
	switch {
	case curve == nil:
		return kernel.Input{Constant: 1}
	case m.pass.partial:
		return kernel.Input{Constant: m.particles.curveAt(curve, c, m.pass.from, m.lives()[0])}
	}
	return m.sample(curve, c, column, m.lives())
}

// sample is factors at given shares of the particles' lives.
func (m *integrator) sample(curve *curves.Table, c choice, column int, lives []float32) kernel.Input {
	if curve == nil {
		return kernel.Input{Constant: 1}
	}
	values := m.scratch.block(column, len(lives))
	m.particles.sampleCurve(values, curve, c, m.pass.from, lives)
	return kernel.Input{Values: values}
}

// accelerate finds the pass's accelerations.
func (m *integrator) accelerate() {
	p := &m.pass
	table := m.state.emitter.behaviours
	pulling := p.active & table.pulling
	accelerating := p.active & table.accelerating
	if p.partial && accelerating == 0 {
		// Here gravity is added first. Below, and in the kernel, it is added last.
		p.pull = m.state.gravity().Add(m.store.vector(accelerationX, p.from))
		for b := range table.each(pulling) {
			p.pull = p.pull.Add(b.pull(m.particles, p.from, m.lives()[0]))
		}
		return
	}
	if pulling|accelerating == 0 {
		for axis := range p.accelerations {
			p.accelerations[axis] = m.store.input(accelerationX+attribute(axis), p.from, p.to)
		}
		return
	}
	block := m.beginBlock()
	for b := range table.each(pulling | accelerating) {
		for i := 0; b.pull != nil && i < block.Len(); i++ {
			block.Accelerate(i, b.pull(m.particles, p.from+i, m.particles.lifeIn(p.from+i, p.substep)))
		}
		if b.accelerate != nil {
			b.accelerate(m, block)
		}
	}
	p.accelerations = [3]kernel.Input{{Values: block.AX}, {Values: block.AY}, {Values: block.AZ}}
	if p.partial {
		p.pull = m.state.gravity().Add(m.state.inPlane(Vec3{block.AX[0], block.AY[0], block.AZ[0]}))
	}
}

// beginBlock gives the pass as a Block, with the particles' own accelerations.
func (m *integrator) beginBlock() *Block {
	from, to := m.pass.from, m.pass.to
	if m.blocks == nil {
		m.blocks = new([2]Block)
	}
	b := &m.blocks[0]
	b.begin(to-from, m.state.fieldTime, m.pass.dt, m.state.emitter.Dimensions == 2)
	b.rng = &m.state.rng
	b.followers = m.state.hasFollowers()
	b.sited = m.state.hasSites()
	b.serials = m.store.own(serial)[from:to]
	fill(b.windBudget, 1)
	// The attributes run from positionX to accelerationZ in the order of the columns.
	for i, values := range b.columns() {
		a := positionX + attribute(i)
		own := m.store.input(a, from, to)
		*values = own.Values
		if own.Values == nil || a >= accelerationX {
			*values = m.scratch.block(scratchBlock+i, to-from)
			if copy(*values, own.Values) == 0 {
				fill(*values, own.Constant)
			}
		}
	}
	return b
}

// advance changes velocities by the accelerations and drag, and then positions by the velocities.
func (m *integrator) advance() {
	p := &m.pass
	store := m.store
	o := m.state.emitter
	damping := passDamping(m)
	p.speeds = m.factors(o.SpeedOverLife, mixSpeed, scratchSpeeds)
	if p.partial {
		// Here the speed's factor multiplies dt. Below it multiplies the velocity.
		start := store.vector(positionX, p.from)
		velocity := store.vector(velocityX, p.from).Add(p.pull.Scale(p.dt)).Scale(damping.Constant)
		m.particles.setVector(velocityX, p.from, velocity)
		m.particles.setVector(previousX, p.from, start)
		m.particles.setVector(positionX, p.from, start.Add(velocity.Scale(p.dt*p.speeds.Constant)))
		return
	}
	gravity := m.state.gravity().axes()
	dt := p.dt
	for axis := range attribute(o.Dimensions) {
		position := store.floats(positionX + axis)[p.from:p.to]
		previous := store.floats(previousX + axis)[p.from:p.to]
		velocity := store.floats(velocityX + axis)[p.from:p.to]
		kernel.Move(position, previous, velocity, p.accelerations[axis], damping, gravity[axis], dt)
		for i, factor := range p.speeds.Values {
			position[i] = previous[i] + float32(velocity[i]*factor*dt)
		}
	}
}
