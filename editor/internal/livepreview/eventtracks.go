package livepreview

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// mostEventMarks bounds a track, however many events it has. Up to that many steps, each has a mark of its own.
const mostEventMarks = 4096

// An EventTrack is when one emitter tells the game of its events.
type EventTrack struct {
	// Marks are in order of time.
	Marks []EventMark
	names []string
}

// An EventMark stands for the events of a step, or of a few steps on a long timeline.
type EventMark struct {
	// First and Last are the times of the earliest and the latest.
	First, Last float64
	Count       int
	// names has a bit for each of the track's. An emitter has at most 64 events.
	names uint64
	slot  int
}

// Names lists the events of some of the track's marks.
func (t *EventTrack) Names(marks []EventMark) (names []string) {
	var bits uint64
	for _, m := range marks {
		bits |= m.names
	}
	for i, name := range t.names {
		if bits&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

func (t *EventTrack) add(event *playback.Event, slot int) {
	bit := slices.Index(t.names, event.Name)
	if bit < 0 {
		bit = len(t.names)
		t.names = append(t.names, event.Name)
	}
	time := max(event.Time, 0)
	if len(t.Marks) == 0 || t.Marks[len(t.Marks)-1].slot != slot {
		t.Marks = append(t.Marks, EventMark{First: time, Last: time, slot: slot})
	}
	m := &t.Marks[len(t.Marks)-1]
	m.First = min(m.First, time)
	m.Last = max(m.Last, time)
	m.Count++
	m.names |= 1 << bit
}

// eventTracksOf plays an effect that has events through its Span. It shares no checkpoints, as a seek from one
// would skip the events before it. The tracks stop short if the effect is too heavy to play through.
func eventTracksOf(program *playback.Program, recording *inputreplay.Recording, giveUp func() bool) (tracks map[string]*EventTrack, ok bool) {
	if len(program.Effect().EventNames()) == 0 {
		return nil, true
	}
	span := spanOf(program, recording)
	steps := span.StepAt(span.End)
	instance := program.PlayWith(playback.NewCheckpoints(0), recording)
	instance.Meter().Allow(limits.LookWork)
	goOn := func(playback.SeekProgress) bool { return !giveUp() }
	tracks = map[string]*EventTrack{}
	var events []playback.Event
	for step := range steps + 1 {
		if !instance.SeekWhile(float64(step)*span.Step, goOn) {
			return tracks, instance.Meter().Spent()
		}
		events = instance.AppendStepEvents(events[:0])
		for i := range events {
			track := tracks[events[i].Emitter]
			if track == nil {
				track = &EventTrack{}
				tracks[events[i].Emitter] = track
			}
			track.add(&events[i], step/(steps/mostEventMarks+1))
		}
	}
	return tracks, true
}
