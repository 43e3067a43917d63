package livepreview

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func tracksOf(t *testing.T, text string, recording *inputreplay.Recording) map[string]*EventTrack {
	doc := documentOf(t, "version: 1\n"+text)
	program, _ := playback.Compile(doc.Effect(), doc.Assets())
	tracks, ok := eventTracksOf(program, recording, func() bool { return false })
	if !ok {
		t.Fatal("it gave up")
	}
	return tracks
}

func TestEventsAreMarkedWhenTheyHappen(t *testing.T) {
	const once = "loop: false\nduration: 2\n"
	const rest = "rate: 0, lifetime: 0.51, events: [{name: pop, event: birth}, {name: bang, event: death}]"
	for name, c := range map[string]struct{ emitters, want string }{
		"at the start": {"{name: a, bursts: [{count: 3}], " + rest + "}", "3 [pop] 0.00, 3 [bang] 0.51"},
		"later":        {"{name: a, start: 0.25, bursts: [{time: 0.5, count: 1}], " + rest + "}", "1 [pop] 0.75, 1 [bang] 1.26"},
	} {
		track := tracksOf(t, once+"emitters: ["+c.emitters+"]", &inputreplay.Recording{})["a"]
		var marks []string
		for i, m := range track.Marks {
			marks = append(marks, fmt.Sprintf("%d %v %.2f", m.Count, track.Names(track.Marks[i:i+1]), m.First))
		}
		if got := strings.Join(marks, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestMarksAreWhatAGameIsToldAfterATrigger(t *testing.T) {
	const text = "loop: false\nemitters: [{name: a, rate: 0, lifetime: 0.51, bursts: [{trigger: hit, count: 1}], events: [{name: bang}, {name: pop, event: birth}]}]"
	doc := documentOf(t, "version: 1\n"+text)
	program, _ := playback.Compile(doc.Effect(), doc.Assets())
	game := program.Play()
	var told, marked []float64
	for step := range 90 {
		if step == 30 {
			game.Trigger("hit")
		}
		game.Advance(program.StepLength())
		for _, event := range game.Events() {
			if event.Name != "" {
				told = append(told, event.Time)
			}
		}
	}
	for _, m := range tracksOf(t, text, new(inputreplay.Recording).With(inputreplay.Event{Step: 30, Kind: inputreplay.Trigger, Name: "hit"}))["a"].Marks {
		marked = append(marked, m.First)
	}
	if len(told) != 2 || fmt.Sprintf("%.4f", told) != fmt.Sprintf("%.4f", marked) {
		t.Errorf("the game is told at %v, and the marks are at %v", told, marked)
	}
}

func TestManyEventsShareABoundedNumberOfMarks(t *testing.T) {
	const text = "loop: false\nduration: 100\nemitters: [{name: a, rate: 500, lifetime: 0.05, events: [{name: pop, event: birth}]}]"
	marks := tracksOf(t, text, &inputreplay.Recording{})["a"].Marks
	count := 0
	for _, m := range marks {
		count += m.Count
	}
	if len(marks) > mostEventMarks || count < 49_999 || count > 50_001 {
		t.Errorf("%d marks stand for %d events, of 50,000", len(marks), count)
	}
}
