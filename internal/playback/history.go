package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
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

// Record starts an empty history in an instance that has not begun, if it could need one: for a
// reload, or to take particles back from a GPU.
func (in *Instance) Record(reloadable bool) {
	h := &in.history
	h.reloadable = reloadable
	h.recording = reloadable || slices.ContainsFunc(in.program.effect.Emitters, func(e effect.Emitter) bool { return e.GPU })
	in.restartHistory()
	h.settings = h.settings[:0]
}

// elapsed gives the time that has been taken in, stepped or not.
func (in *Instance) elapsed() float64 {
	return in.Time() + in.scheduler.State().Carried
}

func (in *Instance) applyAndRecord(input Input) (known bool) {
	h, r := &in.history, record{Input: input, time: in.elapsed(), warm: in.warm}
	idle := in.changesNothing(&input)
	known = in.apply(&input)
	if idle || !known {
		return known
	}
	r.Transform, r.played = in.transform, in.elapsed()-r.time
	// The instance may have refused the value, or held it within bounds.
	switch input.Kind {
	case InputRestart:
		in.restartHistory()
		return true
	case InputDensity:
		r.Value.Number = in.density
	case InputNumber, InputColor, InputPoint:
		r.Value = *in.translator().value(input.Name)
	default:
	}
	if !in.warm {
		h.origin = in.transform
	}
	if !h.reloadable && !in.handedOver {
		in.summarize(r)
		return true
	}
	h.newer.records = append(h.newer.records, r)
	if in.handedOver && input.Kind == InputAdvance && in.program.summary().gpuLifespan <= longestReplay {
		in.reserveSegments()
	}
	if in.elapsed()-h.newer.time >= in.segmentLength() || len(h.newer.records) == mostSegmentInputs {
		in.startSegment()
		in.saveSegment(false)
	}
	return true
}

// segmentLength is such that the two segments cover the ordinary steps of a replay.
func (in *Instance) segmentLength() float64 {
	lifespan := in.program.summary().gpuLifespan
	if in.history.reloadable {
		lifespan = in.program.summary().lifespan
	}
	return max(replayLength(lifespan), shortestSegment)
}

// startSegment reuses the older segment as the newer.
func (in *Instance) startSegment() {
	h := &in.history
	for _, r := range h.older.records {
		in.summarize(r)
	}
	fresh := segment{time: in.elapsed(), transform: in.transform, records: h.older.records[:0], state: h.older.state}
	h.older, h.newer = h.newer, fresh
}

// closeSegments summarizes both segments, and starts empty ones.
func (in *Instance) closeSegments() {
	in.startSegment()
	in.startSegment()
}

// restartHistory is for an instance that has played from time 0 as it is now placed and set.
func (in *Instance) restartHistory() {
	h := &in.history
	if !h.recording {
		return
	}
	in.closeSegments()
	h.older.time, h.newer.time = 0, 0
	h.origin, h.milestones = in.transform, h.milestones[:0]
	in.saveSegment(true)
}

// summarize keeps what may matter for good of an input that no segment holds.
func (in *Instance) summarize(r record) {
	h := &in.history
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
		if r.Kind == InputRelease && count > 0 && !in.program.effect.Loop {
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
