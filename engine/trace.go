package engine

// A BirthCause is what gave birth to a particle.
type BirthCause uint8

// The causes of birth.
const (
	NotBorn BirthCause = iota
	BornByRate
	BornByDistance
	BornInBurst // triggered or not
	BornOfParent
)

// A DeathCause is how a particle's life ended.
type DeathCause uint8

// The causes of death.
const (
	NotDead DeathCause = iota
	DiedOfAge
	DiedInCollision
	DiedInKillRadius
	DiedByReplacement
	DiedWithParent
)

// A Trace is what has been noted of the particle with an ID, for a debugger. The first note of each
// kind stands. A simulation notes deaths from age only while it records deaths. Replacement, and birth
// from a parent, are for its owner to note.
type Trace struct {
	ID    uint64
	Birth BirthCause
	// Index is the burst's place in the options, or the owner's number for the parent's emitter.
	Index int
	Death DeathCause
	// Parent is the id of the particle whose event set this one off.
	Parent uint64
}

// NoteBirths notes a cause, if it has just brought the count of births past the particle, and reports
// whether it did. A nil Trace notes nothing.
func (t *Trace) NoteBirths(spawned uint64, cause BirthCause, index int) bool {
	if t == nil || t.Birth != NotBorn || spawned <= t.ID {
		return false
	}
	t.Birth = cause
	t.Index = index
	return true
}

// SetTrace has the simulation fill in a trace from now on, or stop if it is nil.
func (s *Simulation) SetTrace(t *Trace) { s.recorder.trace = t }

// noteDeath tells the trace, if there is one, that the particle in a slot is about to die.
func (rec *recorder) noteDeath(slot int, cause DeathCause) {
	if t := rec.trace; t != nil && t.Death == NotDead && rec.store.alive(slot) && rec.store.id(slot) == t.ID {
		t.Death = cause
	}
}
