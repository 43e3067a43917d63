package backstage

// A Source is what gave birth to a particle.
type Source int

// The sources.
const (
	Unborn Source = iota
	Rate
	Distance
	Burst // triggered or not
	SubEmitter
)

// An Ending is how a particle's life ended.
type Ending int

// The endings.
const (
	Living Ending = iota
	OldAge
	Collision
	KillRadius
	Replaced
)

// A Watch is what a simulation has noted of the particle with an ID. The first note of each kind
// stands. It notes deaths from old age only while it records deaths, and replacement never.
type Watch struct {
	ID     uint64
	Source Source
	// Index is the burst's place in the emitter, or the sub-emitter's among its parents.
	Index  int
	Ending Ending
	// Parent is the id of the particle whose event set off a sub-emitter.
	Parent uint64
}

// Births notes a source, if it has just brought the count of births past the particle.
// It reports whether it did. A nil Watch notes nothing.
func (w *Watch) Births(spawned uint64, source Source, index int) bool {
	if w == nil || w.Source != Unborn || spawned <= w.ID {
		return false
	}
	w.Source, w.Index = source, index
	return true
}

// A Door opens on one simulation.
type Door interface {
	// Keep has the simulation fill in a watch from now on.
	Keep(*Watch)
	// Push gives what the forces do to a particle at rest at a point, all in world space.
	Push(at [3]float32, time float64, dt float32) [3]float32
	// HandOver leaves the moving of particles to a graphics card. From then on the simulation knows
	// only when each was born and when it dies. Card gives what the card needs, or nil before that.
	HandOver()
	Card() *Card
	// Show fills in the card's Shown, for a fraction of the way through the last step.
	Show(fraction float64)
}

// Of gives the door to an *engine.Simulation, a type that cannot be named from below the engine.
var Of func(simulation any) Door
