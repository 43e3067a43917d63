package engine

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// An EventKind is a kind of thing that happens to a particle. Kinds combine with |.
type EventKind uint8

const (
	// EventBirth is a particle being born.
	EventBirth EventKind = 1 << iota
	// EventDeath is the end of its life, or its being killed. To be replaced or cleared is not to die.
	EventDeath
	// EventCollision is a hit on a collider. Resting and sliding are not hits.
	EventCollision
	// EventPath is its passing a mark on one of the Paths.
	EventPath
)

// String gives the names that effect files use, as "birth" or "birth|death", or "none".
func (k EventKind) String() string {
	if k == 0 {
		return "none"
	}
	var names []string
	for bit, name := range [...]string{"birth", "death", "collision", "path"} {
		if k&(1<<bit) != 0 {
			names = append(names, name)
			k = k &^ (1 << bit)
		}
	}
	if k != 0 {
		names = append(names, fmt.Sprintf("%#x", uint8(k)))
	}
	return strings.Join(names, "|")
}

// An Event is something that happened to a particle, at its own moment and place in world space.
type Event struct {
	Kind EventKind
	// ridesOwner is set if the particle moves with the Transform.
	ridesOwner bool
	// ID is the particle's.
	ID uint64
	// Time is by the simulation's clock, and may lie within a step.
	Time float64
	// In a collision, Velocity is that after the bounce and Normal points out of the surface.
	Position, Velocity, Normal Vec3
	// Size is the particle's width before any curve, and Tint its colour as drawn.
	Size float32
	Tint color.NRGBA

	// Path is an EventPath's place among the Paths.
	Path int
	// Weight is how many particles this one stands for at density 1.
	Weight float32

	age float32
	// site is the particle's siteKey.
	site uint64
	// These are set only if the emitter has an Attitude.
	turn        quaternion
	roll, width float32
	size        Vec3
}

// Orientation gives the particle's turn in the world, if the options have an Attitude.
func (e *Event) Orientation() Orientation { return e.turn.unpacked() }

func (e *Event) pose() particlePose {
	return particlePose{Transform{e.Position, e.Orientation(), e.width}, e.roll, e.size}
}

type eventOptions struct {
	// Record says which Events to keep. It is live.
	Record EventKind
}

var eventBehaviour = behaviour{
	order:       240,
	validate:    alwaysValid,
	cpuOnly:     func(o *Options) string { return reasonIf(o.Record != 0, "events") },
	gpuPriority: 90,
}

// A recorder keeps the events of a step, and kills the particles that die out of turn.
type recorder struct {
	state     *instance
	store     *store
	particles *particles
	events    []Event
	// trace is nil outside the editor's debugger.
	trace *Trace
	// tombstones counts those that it kills. It is the store's own count, except on a worker.
	tombstones *int
}

func newRecorder(p *particles, tombstones *int) recorder {
	return recorder{state: p.state, store: p.store, particles: p, tombstones: tombstones}
}

// eventRoom gives how many events one step keeps. Paths can give any number for each particle, so
// with them it goes by the capacity. A file's limit on work counts on that.
func (rec *recorder) eventRoom() int {
	if len(rec.state.emitter.Paths) == 0 {
		return limits.StepEvents
	}
	return min(limits.StepPathEventsEach*min(rec.state.emitter.Capacity, limits.StepEvents)+limits.StepPathEventsSpare, limits.StepEvents)
}

// Events gives what the options' Record asks for, since the start of the last Advance or Step, up to
// 2²⁰ events. They are valid until the next.
func (s *Simulation) Events() []Event { return s.recorder.events }

// record completes an event and keeps it. Its position and normal are in simulation space.
func (rec *recorder) record(event Event, slot int, position Vec3) {
	if len(rec.events) >= rec.eventRoom() {
		return
	}
	store := rec.store
	o := rec.state.emitter
	event.age = rec.particles.age(slot) - float32(rec.state.time()-event.Time)
	life := exact.Unit(event.age / store.float(lifetime, slot))
	event.ID = store.id(slot)
	event.site = rec.particles.siteKey(slot)
	event.Position = position
	event.Velocity = store.vector(velocityX, slot)
	event.Size = exact.Abs(store.float(width, slot))
	event.Tint = rec.particles.tintAt(slot, life)
	event.Weight = store.float(weight, slot)
	if rec.state.far {
		event.Position = position.Add(rec.particles.origin)
	}
	if o.Arrival.isSet() && event.Kind != EventCollision {
		event.Velocity = rec.particles.motion(slot, life)
	} else if o.SpeedOverLife != nil {
		event.Velocity = event.Velocity.Scale(rec.particles.curveAt(o.SpeedOverLife, mixSpeed, slot, life))
	}
	if o.Attitude != nil {
		rec.recordAttitude(&event, slot, life)
	}
	size := event.Size
	event.ridesOwner = o.Space == SpaceLocal
	ps := rec.particles
	if ps.followed(slot) != 0 {
		event.Position = ps.worldPoint(slot, position)
		event.Velocity = ps.worldMotion(slot, event.Velocity)
	} else if o.Space == SpaceLocal {
		event.Position = rec.state.world.point(position.times(rec.state.posed.stretch))
		event.Velocity = rec.state.world.vector(event.Velocity.times(rec.state.posed.stretch))
		event.Normal = rec.state.world.axes.apply(event.Normal)
		event.Size = event.Size * rec.state.world.scale
	}
	if ps.followedAttachment(slot) != 0 {
		event.Size = exact.Bound(size*ps.worldScale(slot), farthest)
		event.ridesOwner = ps.ridesOwner(slot)
	}
	if o.Dimensions == 2 {
		event.Position.Z, event.Velocity.Z = 0, 0
	}
	event.Position = event.Position.bound(farthest)
	event.Velocity = event.Velocity.bound(farthest)
	event.Normal = event.Normal.bound(farthest)
	rec.events = append(rec.events, event)
}

func (rec *recorder) recordAttitude(event *Event, slot int, life float32) {
	ps := rec.particles
	var room Tumble
	tumble := rec.state.tumble(&room)
	at := lifePoint{float64(max(event.age, 0)), life}
	turn, roll := ps.orientation(slot, at, tumble)
	event.turn = turn.packed()
	event.roll = roll
	event.width = ps.drawnWidth(slot, at, tumble)
	if rec.state.emitter.Attitude.GivesSize {
		event.size = ps.drawnSize(slot, at, tumble)
	}
}

// die kills a particle out of turn.
func (rec *recorder) die(slot int, time float64, position Vec3) {
	if rec.state.emitter.Record&EventDeath != 0 && rec.store.alive(slot) {
		rec.noteDeath(slot, DiedOfAge)
		rec.record(Event{Kind: EventDeath, Time: time}, slot, position)
	}
	rec.store.kill(slot, rec.tombstones)
}
