package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Journal logs the calls that a game makes on an instance, and makes its particles again from them:
// after a reload, or when they are needed back from a GPU.
type Journal struct {
	in *Instance
	// log is noLog until it is enabled.
	log *inputLog
	// offloaded is set once a GPU has some of the particles.
	offloaded bool
}

// Journal gives the instance's journal, which logs nothing until it is started.
func (in *Instance) Journal() *Journal { return &in.journal }

// Start begins an empty log for an instance that has not begun, if it could need one: for a
// reload, or to take particles back from a GPU.
func (j *Journal) Start(reloadable bool) {
	enabled := reloadable || slices.ContainsFunc(j.in.program.effect.Emitters, func(e effect.Emitter) bool { return e.GPU })
	if !enabled && j.log == &noLog {
		return
	}
	l := j.ownLog()
	l.reloadable = reloadable
	l.enabled = enabled
	j.restart()
	l.settings = l.settings[:0]
}

// noLog is that of every instance that logs nothing. It is never written.
var noLog inputLog

func (j *Journal) ownLog() *inputLog {
	if j.log == &noLog {
		j.log = new(inputLog)
	}
	return j.log
}

// copyLog makes the log a copy of another.
func (j *Journal) copyLog(other *inputLog) {
	if other.enabled || j.log != &noLog {
		j.ownLog().copyFrom(other)
	}
}

// Apply makes a game's call, and logs it if the journal has been started.
// It gives false for a name that the effect lacks.
func (j *Journal) Apply(input Input) (known bool) {
	if !j.log.enabled {
		return input.Apply(j.in)
	}
	return j.applyAndRecord(input)
}

func (j *Journal) applyAndRecord(input Input) (known bool) {
	in := j.in
	l := j.log
	r := loggedInput{Input: input, time: j.in.elapsed(), started: in.started}
	idle := input.changesNothing(in)
	known = input.Apply(in)
	if idle || !known {
		return known
	}
	r.Transform = in.transform
	r.played = j.in.elapsed() - r.time
	// The instance may have refused the value, or held it within bounds.
	switch input.Kind {
	case InputRestart:
		j.restart()
		return true
	case InputDensity:
		r.Value.Number = in.density
	case InputNumber, InputColor, InputPoint:
		r.Value = *in.translator().value(input.Name)
	default:
	}
	if !in.started {
		l.origin = in.transform
		l.flipped = in.flipped
	}
	if !l.reloadable && !j.offloaded {
		l.summarize(r, in.program.holdsAgain())
		return true
	}
	l.newer.inputs = append(l.newer.inputs, r)
	if j.offloaded && input.Kind == InputAdvance && in.program.summary().gpuLifespan <= longestReplay {
		j.reserveSegments()
	}
	if j.in.elapsed()-l.newer.time >= j.segmentLength() || len(l.newer.inputs) == maxSegmentInputs {
		j.startSegment()
		j.saveSegment(false)
	}
	return true
}

// segmentLength is such that the two segments cover the ordinary steps of a replay.
func (j *Journal) segmentLength() float64 {
	in := j.in
	lifespan := in.program.summary().gpuLifespan
	if j.log.reloadable {
		lifespan = in.program.summary().lifespan
	}
	return max(replayLength(lifespan), shortestSegment)
}

// startSegment summarizes the older segment, and reuses its memory for a new one.
func (j *Journal) startSegment() {
	in := j.in
	l := j.log
	for _, r := range l.older.inputs {
		l.summarize(r, in.program.holdsAgain())
	}
	fresh := segment{time: j.in.elapsed(), transform: in.transform, inputs: l.older.inputs[:0], state: l.older.state}
	l.older, l.newer = l.newer, fresh
}

// closeSegments summarizes both segments, and starts empty ones.
func (j *Journal) closeSegments() {
	j.startSegment()
	j.startSegment()
}

// restart empties the log, for an instance that has played from time 0 as it is now placed and set.
func (j *Journal) restart() {
	l := j.log
	if !l.enabled {
		return
	}
	j.closeSegments()
	l.older.time, l.newer.time = 0, 0
	l.origin = j.in.transform
	l.flipped = j.in.flipped
	l.shifted = j.in.shifted
	l.oneShots = l.oneShots[:0]
	j.saveSegment(true)
}
