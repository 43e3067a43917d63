package livepreview

import (
	"context"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

const (
	mostSamples   = 480 // about one for each pixel of a track
	boundsSamples = 24  // how many of the samples look at where the particles are
	// surveyGrace is how long a survey may run before a newer edit cancels it, and also the pause after
	// each survey. Light effects are thus surveyed during a drag, and heavy ones leave the CPU to drawing.
	surveyGrace = 60 * time.Millisecond
)

// A Survey is what an effect does over its whole Span. The zero value is one not yet made.
type Survey struct {
	// Counts holds, for each emitter, how many particles are alive at each sample. They stop short
	// if the effect is too heavy to play through.
	Counts [][]int
	// Interval is the time between samples. The first is at 0.
	Interval float64
	// Box holds all but a few outlying particles, if HasBox is set.
	Box    orbit.Box
	HasBox bool
	// Placement is where the floor and the figure suit it.
	Placement Placement
	// Events holds those that the game is told of, by the name of their emitter.
	Events map[string]*EventTrack

	snapshot snapshot
}

// Survey gives the latest survey of the open document. It may be an edit or two behind.
func (p *Preview) Survey() Survey { return p.survey }

// Made reports whether the survey has been made.
func (s Survey) Made() bool { return s.Interval > 0 }

// A surveyor makes surveys, on a goroutine of its own, and leaves checkpoints all along the timeline.
type surveyor struct {
	snapshots   mailbox[snapshot]
	surveys     mailbox[Survey]
	checkpoints *playback.Checkpoints
}

func newSurveyor(checkpoints *playback.Checkpoints) *surveyor {
	return &surveyor{newMailbox[snapshot](), newMailbox[Survey](), checkpoints}
}

func (s *surveyor) run(lifetime context.Context, finished func()) {
	for {
		select {
		case <-lifetime.Done():
			return
		case snapshot := <-s.snapshots:
			_ = crash.Guard("Surveying the timeline", func() { s.survey(snapshot, finished) }) // The last survey stays.
			time.Sleep(surveyGrace)
		}
	}
}

func (s *surveyor) survey(snapshot snapshot, finished func()) {
	began := time.Now()
	program, _ := playback.Compile(snapshot.effect, snapshot.files) // The diagnostics panel lists missing files.
	giveUp := func() bool {
		return snapshot.document.Err() != nil || len(s.snapshots) > 0 && time.Since(began) > surveyGrace
	}
	survey, ok := surveyOf(program, snapshot.recording, s.checkpoints, giveUp)
	if ok {
		survey.Events, ok = eventTracksOf(program, snapshot.recording, giveUp)
	}
	if ok {
		survey.snapshot = snapshot
		s.surveys.put(survey)
		finished()
	}
}

func surveyOf(program *playback.Program, recording *inputreplay.Recording, checkpoints *playback.Checkpoints, giveUp func() bool) (survey Survey, ok bool) {
	span := spanOf(program, recording)
	instance := program.PlayWith(checkpoints, recording)
	steps := span.StepAt(span.End)
	stepsPerSample := steps/mostSamples + 1
	samples := (steps+stepsPerSample-1)/stepsPerSample + 1
	survey.Interval = float64(stepsPerSample) * span.Step
	survey.Counts = make([][]int, len(program.Effect().Emitters))
	var seen visibleBounds
	var buried burialGauge
	instance.Meter().Allow(limits.LookWork)
	for sample := range samples {
		if !instance.SeekWhile(float64(sample)*survey.Interval, func(playback.SeekProgress) bool { return !giveUp() }) {
			if instance.Meter().Spent() {
				break
			}
			return Survey{}, false
		}
		for i := range survey.Counts {
			survey.Counts[i] = append(survey.Counts[i], instance.Count(i))
		}
		if sample%(samples/boundsSamples+1) == 0 {
			frame := instance.Frame(render.Camera{})
			seen.add(frame)
			buried.add(frame)
		}
	}
	survey.Box, survey.HasBox = seen.box()
	survey.Placement = buried.place(program.Effect(), survey.Box)
	return survey, true
}

// timeOfShare returns the time at which the running total of particle counts reaches a share of its final value.
func (s Survey) timeOfShare(share float64) float64 {
	var running []int
	for _, counts := range s.Counts {
		running = append(running, make([]int, len(counts)-len(running))...)
		sum := 0
		for sample, count := range counts {
			sum += count
			running[sample] += sum
		}
	}
	for sample, sum := range running {
		if float64(sum) >= share*float64(running[len(running)-1]) {
			return float64(sample) * s.Interval
		}
	}
	return 0
}
