package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

const (
	// mostMilestones is how many of one kind and name are kept. That is enough for each to have left one
	// undying particle in an emitter of the default capacity.
	mostMilestones = 1000
	// mostSegmentInputs ends a segment in a game that gives inputs while little time passes.
	mostSegmentInputs = 1 << 15
	// shortestSegment is in seconds.
	shortestSegment = 1
)

// A history holds the inputs that a replay needs, in memory that does not grow with age. The last two
// segments have every input. Of earlier ones it keeps only those that can still show.
type history struct {
	// recording is set if the instance may be reloaded or handed to a GPU, and reloadable in the first case.
	recording, reloadable bool
	// origin is where the instance started.
	origin engine.Transform
	// settings has the last value given to the density and to each parameter, before the segments.
	settings []record
	// milestones are the triggers, releases, stops, resumes and kills before the segments, in order.
	milestones   []record
	older, newer segment
}

// A record is an input that was given. Its Transform is the instance's, whatever its kind.
type record struct {
	Input
	// time is the elapsed time before the input, and played what an Advance added to that.
	time, played float64
	// warm is set if the prewarm had run.
	warm bool
}

// A segment is a stretch of play, about as long as particles live.
type segment struct {
	// time and transform are those at its start.
	time      float64
	transform engine.Transform
	records   []record
	// state is the instance at its start, if saved is set. Only GPU mode saves one, and unless it is
	// complete, the particles on the GPU have only their ids, times of birth and lifetimes.
	state           *state
	saved, complete bool
}

// summarize keeps what may matter for good of an input that no segment holds.
func (h *history) summarize(r record, loops bool) {
	alike := func(other record) bool { return other.Kind == r.Kind && other.Name == r.Name }
	switch r.Kind {
	case InputAdvance, InputMove, InputTeleport:
	case InputDensity, InputNumber, InputColor, InputPoint:
		h.settings = append(slices.DeleteFunc(h.settings, alike), r)
	default:
		count := 0
		for _, other := range h.milestones {
			if alike(other) {
				count++
			}
		}
		if r.Kind == InputRelease && count > 0 && !loops {
			return // Without a loop there is one hold, and the first release ends it.
		}
		if count == mostMilestones {
			oldest := slices.IndexFunc(h.milestones, alike)
			h.milestones = slices.Delete(h.milestones, oldest, oldest+1)
		}
		h.milestones = append(h.milestones, r)
	}
}

// copyFrom copies all but the segments' states, reusing memory.
func (h *history) copyFrom(other *history) {
	h.recording, h.reloadable = other.recording, other.reloadable
	h.origin = other.origin
	h.settings = append(h.settings[:0], other.settings...)
	h.milestones = append(h.milestones[:0], other.milestones...)
	h.older.copyFrom(&other.older)
	h.newer.copyFrom(&other.newer)
}

func (s *segment) copyFrom(other *segment) {
	*s = segment{time: other.time, transform: other.transform, records: append(s.records[:0], other.records...), state: s.state}
}
