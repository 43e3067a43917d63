package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

const (
	// maxOneShots is how many old inputs of one kind and name are kept. At that many, each could still have an
	// immortal particle in an emitter of the default capacity.
	maxOneShots = 1000
	// maxSegmentInputs ends a segment in a game that gives inputs while little time passes.
	maxSegmentInputs = 1 << 15
	// shortestSegment is in seconds.
	shortestSegment = 1
)

// An inputLog holds the inputs that a replay needs, in memory that does not grow with the instance's age. The
// last two segments have every input. Of earlier inputs it keeps only those with a lasting effect.
type inputLog struct {
	// enabled is set if the instance may be reloaded or offloaded, and reloadable in the first case.
	enabled, reloadable bool
	// origin is where the instance started.
	origin engine.Transform
	// flipped is how it started, and shifted the sum of the shifts before the segments.
	flipped bool
	shifted Offset
	// settings has the last value given to the density, the quality, the thinning and each parameter, before the segments.
	settings []loggedInput
	// oneShots are the triggers, releases, stops, resumes and kills before the segments, in order.
	oneShots     []loggedInput
	older, newer segment
}

// A loggedInput is an input and when it came. Its Transform is the instance's, whatever its kind.
type loggedInput struct {
	Input
	// time is the elapsed time before the input, and played what an Advance added to that.
	time, played float64
	// started is set if the prewarm had run.
	started bool
}

// A segment is a stretch of play, about as long as particles live.
type segment struct {
	// time and transform are those at its start.
	time      float64
	transform engine.Transform
	inputs    []loggedInput
	// state is the instance at its start, if saved is set. Only GPU mode saves one, and unless it is
	// complete, the particles on the GPU have only their ids, times of birth and lifetimes.
	state           *state
	saved, complete bool
}

// holdsAgain reports whether a hold may begin after a release: in a later lap, or in a group that starts later.
func (p *Program) holdsAgain() bool { return p.effect.Loop || p.hasGroups }

// summarize keeps the lasting effect of an input that is too old for the segments.
func (l *inputLog) summarize(r loggedInput, holdsAgain bool) {
	alike := func(other loggedInput) bool { return other.Kind == r.Kind && other.Name == r.Name }
	switch r.Kind {
	case InputAdvance, InputMove, InputTeleport:
	case InputShift:
		l.summarizeShift(&r)
	case InputDensity, InputQuality, InputThinning, InputNumber, InputColor, InputPoint:
		l.settings = append(slices.DeleteFunc(l.settings, alike), r)
	default:
		count := 0
		for _, other := range l.oneShots {
			if alike(other) {
				count++
			}
		}
		if r.Kind == InputRelease && count > 0 && !holdsAgain {
			return
		}
		if count == maxOneShots {
			oldest := slices.IndexFunc(l.oneShots, alike)
			l.oneShots = slices.Delete(l.oneShots, oldest, oldest+1)
		}
		l.oneShots = append(l.oneShots, r)
	}
}

// copyFrom copies all but the segments' states, reusing memory.
func (l *inputLog) copyFrom(other *inputLog) {
	l.enabled = other.enabled
	l.reloadable = other.reloadable
	l.origin = other.origin
	l.flipped = other.flipped
	l.shifted = other.shifted
	l.settings = append(l.settings[:0], other.settings...)
	l.oneShots = append(l.oneShots[:0], other.oneShots...)
	l.older.copyFrom(&other.older)
	l.newer.copyFrom(&other.newer)
}

func (s *segment) copyFrom(other *segment) {
	*s = segment{time: other.time, transform: other.transform, inputs: append(s.inputs[:0], other.inputs...), state: s.state}
}
