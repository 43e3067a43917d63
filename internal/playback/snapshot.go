package playback

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
)

// A Snapshot is the whole state of an instance. The zero Snapshot is empty, and one can be reused.
type Snapshot struct {
	program *Program
	state
	log inputLog
}

// A state is all that decides how an instance plays on.
type state struct {
	controls controls
	progress progress
	clock    engine.SchedulerState
	sims     []engine.Snapshot
	// startEvents is empty once they have been reported.
	startEvents []Event
}

// Bytes gives the memory that the snapshot holds.
func (s *Snapshot) Bytes() int {
	total := int(unsafe.Sizeof(*s))
	for i := range s.sims {
		total += s.sims[i].Bytes()
	}
	return total
}

// Program gives the program of the instance that was saved, or nil.
func (s *Snapshot) Program() *Program { return s.program }

// Save copies the instance's state into a snapshot, reusing its memory.
func (in *Instance) Save(into *Snapshot) {
	into.program = in.program
	into.log.copyFrom(in.journal.log)
	into.save(in)
}

func (s *state) save(in *Instance) {
	s.progress = in.progress
	s.clock = in.scheduler.State()
	s.controls.copyFrom(&in.controls)
	s.startEvents = s.startEvents[:0]
	if !in.startReported {
		s.startEvents = append(s.startEvents, in.startEvents()...)
	}
	s.sims = slices.Grow(s.sims[:0], len(in.emitters))[:len(in.emitters)]
	for i := range in.emitters {
		in.emitters[i].sim.Save(&s.sims[i])
	}
}

// Restore puts back a snapshot of any instance of the same program.
func (in *Instance) Restore(from *Snapshot) error {
	if from.program != in.program {
		return errors.New("the snapshot is empty, or of another effect")
	}
	in.journal.copyLog(&from.log)
	from.restore(in)
	return nil
}

func (s *state) restore(in *Instance) {
	in.dropCheckpoints()
	in.copyFrom(&s.controls)
	in.configure()
	for i := range in.emitters {
		mustSucceed(in.emitters[i].sim.Restore(&s.sims[i]))
	}
	in.progress = s.progress
	in.events = in.events[:0]
	in.setStartEvents(append(in.startEvents()[:0], s.startEvents...))
	in.scheduler.SetState(s.clock)
}
