package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// moveSmall is moveSlots for a store of one block whose particles only fall and slow down, all alike. It needs no
// workspace, and its kernels run on to the end of a group, over slots that may hold anything. For any other
// store it does nothing, and reports false.
func (s *Simulation) moveSmall(dt float32) bool {
	store, o := &s.store, s.state.emitter
	const alike = 1<<drag | 7<<accelerationX
	if store.length > blockSize || store.owned&(alike|o.moving) != o.moving || o.SpeedOverLife != nil || o.DragOverLife != nil ||
		s.particles.active(o.behaviours.stepping) != 0 {
		return false
	}
	m := smallMove{
		store: store, slots: kernel.Padded(store.length), dt: dt,
		damping: s.damping.of(float32(-(store.float(drag, 0) + o.AirDrag) * dt)),
		gravity: s.state.gravity(), acceleration: store.vector(accelerationX, 0),
	}
	if s.state.far {
		return m.moveFar(o.Dimensions, float32(nearby*s.state.world.scale))
	}
	beyond := m.marks()
	m.moveNear(o.Dimensions, beyond)
	for slot := range beyond.Each {
		if slot < store.length {
			s.particles.clampParticle(slot)
		}
	}
	return true
}

// A lastExp is exact.Exp of the last number that it was asked for, which seldom changes from step to step.
type lastExp struct{ power, value float32 }

func (e *lastExp) of(power float32) float32 {
	if power != e.power || e.value == 0 {
		*e = lastExp{power, exact.Exp(power)}
	}
	return e.value
}

// A smallMove is one step of moveSmall.
type smallMove struct {
	store                 *store
	slots                 int
	dt, damping           float32
	gravity, acceleration Vec3
}

// column gives an attribute that has values.
func (m *smallMove) column(a attribute) []float32 { return asFloats(m.store.header(a).upTo(m.slots)) }

// marks gives a clear bit for each slot. The store's own are free once the dead are removed.
func (m *smallMove) marks() kernel.Marks {
	marks := m.store.dead[:kernel.Words(m.slots)]
	clear(marks)
	return marks
}

func (m *smallMove) moveNear(dimensions int, beyond kernel.Marks) {
	damping, angles := kernel.Input{Constant: m.damping}, m.store.input(rotation, 0, m.slots)
	if dimensions == 2 {
		kernel.MoveInPlane(
			m.column(positionX), m.column(previousX), m.column(velocityX), kernel.Input{Constant: m.acceleration.X}, m.gravity.X,
			m.column(positionY), m.column(previousY), m.column(velocityY), kernel.Input{Constant: m.acceleration.Y}, m.gravity.Y,
			damping, m.dt, angles, beyond, farthest*farthest)
		return
	}
	kernel.MoveInSpace(
		m.column(positionX), m.column(previousX), m.column(velocityX), kernel.Input{Constant: m.acceleration.X}, m.gravity.X,
		m.column(positionY), m.column(previousY), m.column(velocityY), kernel.Input{Constant: m.acceleration.Y}, m.gravity.Y,
		m.column(positionZ), m.column(previousZ), m.column(velocityZ), kernel.Input{Constant: m.acceleration.Z}, m.gravity.Z,
		damping, m.dt, angles, beyond, farthest*farthest)
}

// moveFar is moveInRuns for particles that make one run, and of which none could need clamping. It reports whether they do.
func (m *smallMove) moveFar(dimensions int, reach float32) bool {
	// A few products and sums of numbers so small stay far short of farthest.
	const modest = 1e8
	store := m.store
	origin := store.vector(positionX, 0)
	push := m.gravity.Add(m.acceleration).Scale(m.dt)
	residuals := vectorAttributes(residualX, dimensions)
	if tame := origin.Dot(origin)+push.Dot(push) < modest*modest && reach+m.dt < modest && m.damping <= 1; !tame || store.owned&residuals != residuals {
		return false
	}
	z, velocityInZ := zeros[:m.slots], zeros[:m.slots]
	if dimensions == 3 {
		z, velocityInZ = m.column(positionZ), m.column(velocityZ)
	}
	calm := m.marks()
	kernel.Calm(m.column(positionX), m.column(positionY), z, origin.X, origin.Y, origin.Z, m.column(velocityX), m.column(velocityY), velocityInZ,
		store.input(rotation, 0, m.slots), calm, float32(reach*reach), modest*modest)
	calm.Keep(store.length)
	if calm.Count() < store.length {
		return false
	}
	origins, pushes := origin.axes(), push.axes()
	for axis := range attribute(dimensions) {
		kernel.MoveFar(m.column(positionX+axis), m.column(previousX+axis), m.column(velocityX+axis), m.column(residualX+axis),
			origins[axis], pushes[axis], m.damping, m.dt)
	}
	return true
}
