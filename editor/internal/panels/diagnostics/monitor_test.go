package diagnostics

import (
	"strings"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestAWarningLeadsToItsSettingAndMoment(t *testing.T) {
	file, err := effect.Parse("a", []byte("emitters: [{name: glow, rate: 9}, {name: embers, capacity: 6, bursts: [{time: 0.99, count: 20}]}]"))
	if err != nil {
		t.Fatal(err)
	}
	ws := workspace.New(document.New())
	playhead := 0.0
	posted := make(chan func())
	ws.Document().Replace("", file.Effect)
	m := New(ws, func(time float64) { playhead = time })
	m.Start(func(do func()) { posted <- do })
	defer m.Close()
	(<-posted)()
	if got := m.Summary(); got != "1 warning: embers is full at 1 s, 14 particles cut short" {
		t.Fatalf("got %q", got)
	}
	if glow, embers := ws.EmitterWarning(0), ws.EmitterWarning(1); glow != "" || !strings.HasPrefix(embers, "embers is full") {
		t.Errorf("the emitters are marked %q and %q", glow, embers)
	}
	m.goTo(m.findings()[0])
	if ws.Selected() != 1 || ws.RevealedPath() != "emitters[1].capacity" || playhead != 1 {
		t.Errorf("went to %q at %g s", ws.RevealedPath(), playhead)
	}
	if row := m.costRows()[2]; row[0] != "embers" || row[2] != "6" {
		t.Errorf("the cost is %q", row)
	}

	ws.Document().Replace("emitters[1].capacity", decl.With(ws.Effect(), "emitters[1].capacity", 20))
	(<-posted)()
	if got := ws.EmitterWarning(1); got != "" {
		t.Errorf("mended, but still marked %q", got)
	}
	ws.ToggleSolo(1)
	if got := m.Summary(); got != "1 warning: glow shows nothing here: another emitter is solo" {
		t.Errorf("mended and solo: got %q", got)
	}
}

func TestAMissingTextureLeadsTheListUntilItIsMended(t *testing.T) {
	file, err := effect.Parse("a", []byte("emitters: [{name: halo, rate: 9, opacity: 0}, {name: coins, rate: 9, texture: lost.png}]"))
	if err != nil {
		t.Fatal(err)
	}
	ws, posted := workspace.New(document.New()), make(chan func())
	ws.Document().Replace("", file.Effect)
	m := New(ws, func(float64) { t.Error("a missing file has no moment") })
	m.Start(func(do func()) { posted <- do })
	defer m.Close()
	(<-posted)()
	if got := m.Summary(); !strings.HasPrefix(got, `2 warnings: coins, Texture: cannot find "lost.png"`) {
		t.Fatalf("got %q", got)
	}
	m.goTo(m.findings()[0])
	if ws.RevealedPath() != "emitters[1].texture" {
		t.Errorf("went to %q", ws.RevealedPath())
	}
	ws.Document().Set("emitters[1].texture", effect.Texture("builtin:star"))
	(<-posted)()
	if got := m.Summary(); got != "1 warning: halo shows nothing: its opacity is 0" {
		t.Errorf("mended: got %q", got)
	}
}

func TestTheWarningsFollowWhatIsBeingTried(t *testing.T) {
	file, err := effect.Parse("a", []byte("parameters: [{name: p, value: 5, max: 130}]\nemitters: [{name: drops, capacity: 100, bursts: [{time: 0.99, count: {param: p}}]}]"))
	if err != nil {
		t.Fatal(err)
	}
	ws, posted := workspace.New(document.New()), make(chan func())
	ws.Document().Replace("", file.Effect)
	m := New(ws, func(float64) {})
	m.Start(func(do func()) { posted <- do })
	defer m.Close()
	(<-posted)()
	if got := m.Summary(); got != "1 warning: drops is full at 1 s, 30 particles cut short, with p at 130" {
		t.Fatalf("as saved: got %q", got)
	}
	m.goTo(m.findings()[0])
	if got := ws.Recording().ValueAt(&ws.Effect().Parameters[0], 0).Number; got != 130 {
		t.Fatalf("the warning led to p at %g", got)
	}
	(<-posted)()
	ws.SetRecording(ws.Recording().With(inputreplay.Event{Step: playback.FromStart, Name: "p", Value: playback.Value{Number: 110}}))
	(<-posted)()
	if got := m.Summary(); got != "1 warning: drops is full at 1 s, 10 particles cut short" {
		t.Errorf("with p at 110: got %q", got)
	}
}

func TestTheTableShowsTheFiguresAtTheFootOfTheView(t *testing.T) {
	file, err := effect.Parse("a", []byte("emitters: [{name: a}, {name: b}]"))
	if err != nil {
		t.Fatal(err)
	}
	ws := workspace.New(document.New())
	ws.Document().Replace("", file.Effect)
	m := New(ws, func(float64) {})
	lost := livepreview.Losses{Dropped: 5, Replaced: 6}
	m.SetStatistics(livepreview.Statistics{Particles: 7, Draws: 3, Losses: lost, StepTime: 22 * time.Microsecond, Emitters: map[string]livepreview.EmitterStatistics{
		"a": {Particles: 3, Draws: 1, StepTime: 4 * time.Microsecond},
		"b": {Particles: 4, Draws: 2, Losses: lost, StepTime: 18 * time.Microsecond},
	}})
	want := [3]costRow{{"a", "3", "", "0.004 ms", "1"}, {"b", "4", "", "0.018 ms", "2", "", "5", "6"}, {"All", "7", "", "0.022 ms", "3", "", "5", "6"}}
	if got := [3]costRow(m.costRows()[1:]); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWarningNamesTheSettingInsideAListItem(t *testing.T) {
	file, err := effect.Parse("a", []byte("emitters: [{name: wave, bursts: [{interval: 1}]}]"))
	if err != nil {
		t.Fatal(err)
	}
	ws := workspace.New(document.New())
	ws.Document().Replace("", file.Effect)
	for path, want := range map[decl.Path]string{
		"emitters[0].bursts[0].interval": "wave, Bursts, Interval: is odd",
		"emitters[0].bursts[0]":          "wave, Bursts: is odd",
	} {
		if got := New(ws, nil).messageOf(diagnose.Finding{Setting: path, Message: "is odd"}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
