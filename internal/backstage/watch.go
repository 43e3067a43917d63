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
