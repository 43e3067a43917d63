package gamecontrols

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const charged = `{duration: 2, hold: {end: 1}, parameters: [{name: heat, value: 0.5}, {name: glow, type: color}, {name: aim, type: point}],
emitters: [{name: a, bursts: [{trigger: pop}]}]}`

type playhead struct {
	step    int64
	playing bool
}

func (p *playhead) Step() int64   { return p.step }
func (p *playhead) Playing() bool { return p.playing }
func (p *playhead) Play()         { p.playing = true }

func open(t *testing.T, text string) (*Strip, *playhead) {
	t.Helper()
	test.NewTempApp(t)
	from, err := source.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(text)}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	head := &playhead{step: 40}
	return New(workspace.New(document.Open(from)), head, canvas.NewRectangle(style.Well)), head
}

func TestControlsRecordInputAndLeaveTheDocumentAlone(t *testing.T) {
	tap := func(name string) { widgets.Named("gameControls." + name).(*widgets.Button).Tapped(nil) }
	slide := func(to float64) { widgets.Named("gameControls.parameter.heat").(*widgets.NumberField).OnChanged(to) }
	heat := func(step int64, to float64) inputreplay.Event {
		return inputreplay.Event{Step: step, Name: "heat", Value: playback.Value{Number: to}}
	}
	flip := func(step int64, on float64) inputreplay.Event {
		return inputreplay.Event{Step: step, Kind: inputreplay.Flip, Value: playback.Value{Number: on}}
	}
	for name, c := range map[string]struct {
		do    func(*playhead)
		want  []inputreplay.Event
		plays bool
	}{
		"a trigger is cued, and plays":       {func(*playhead) { tap("trigger.pop") }, []inputreplay.Event{{Step: 40, Kind: inputreplay.Trigger, Name: "pop"}}, true},
		"a second release moves the first":   {func(p *playhead) { tap("release"); p.step = 70; tap("release") }, []inputreplay.Event{{Step: 70, Kind: inputreplay.Release}}, true},
		"paused, a value is from the start":  {func(*playhead) { tap("record"); slide(0.1); slide(0.2) }, []inputreplay.Event{heat(playback.FromStart, 0.2)}, false},
		"recording, it is from the playhead": {func(p *playhead) { p.Play(); slide(0.1); tap("record"); slide(0.2) }, []inputreplay.Event{heat(playback.FromStart, 0.1), heat(40, 0.2)}, true},
		"a flip is from the start":           {func(*playhead) { tap("flip") }, []inputreplay.Event{flip(playback.FromStart, 1)}, false},
		"recording, it turns round":          {func(p *playhead) { tap("flip"); p.Play(); tap("record"); tap("flip") }, []inputreplay.Event{flip(playback.FromStart, 1), flip(40, 0)}, true},
		"a second flip undoes it":            {func(*playhead) { tap("flip"); tap("flip") }, nil, false},
		"clear forgets":                      {func(*playhead) { slide(0.1); tap("release"); tap("clear") }, nil, true},
	} {
		strip, head := open(t, charged)
		c.do(head)
		if got := strip.workspace.Recording().Events(); !slices.Equal(got, c.want) || head.playing != c.plays || strip.workspace.Document().Dirty() {
			t.Errorf("%s: events %v, playing %v, dirty %v", name, got, head.playing, strip.workspace.Document().Dirty())
		}
	}
}

func TestAnEffectWithNoInputsHasNoStrip(t *testing.T) {
	if strip, _ := open(t, `{emitters: [{name: a}]}`); len(strip.Content.Objects) != 1 {
		t.Errorf("%d objects, want the view alone", len(strip.Content.Objects))
	}
}

func TestTheStripLeavesTheViewClearAndScrollsPastThreeRows(t *testing.T) {
	many := ""
	for i := range 40 {
		many += fmt.Sprintf("{name: p%d}, ", i)
	}
	for text, scrolls := range map[string]bool{charged: false, strings.Replace(charged, "parameters: [", "parameters: ["+many, 1): true} {
		strip, _ := open(t, text)
		strip.Content.Resize(fyne.NewSize(500, 300))
		foot := strip.view.Size().Height
		window := strip.scroll.Size()
		all := strip.scroll.Content.Size()
		if foot != strip.scroll.Position().Y || foot < 300-4*style.RowHeight || (all.Height > window.Height) != scrolls {
			t.Errorf("the view ends at %v, and the strip shows %v of %v", foot, window, all)
		}
		for i, c := range strip.controls {
			if to := c.content.Position().Add(c.content.Size()); to.X > window.Width || to.Y > all.Height || c.content.Size().Width < c.content.MinSize().Width {
				t.Errorf("control %d ends at %v, outside %v", i, to, all)
			}
		}
	}
}

func TestClearLeavesTheEffectMoving(t *testing.T) {
	strip, _ := open(t, charged)
	swing := inputreplay.Route{Course: inputreplay.Swing, Size: 1, Speed: 2, Step: 1.0 / 60}
	strip.workspace.SetRecording(strip.workspace.Recording().On(swing))
	strip.fire("pop")
	strip.clear()
	if strip.workspace.Recording().Route() != swing || len(strip.workspace.Recording().Events()) > 0 {
		t.Errorf("the recording is %+v, want the swing alone", strip.workspace.Recording())
	}
}

func TestAPointIn2DIsDraggedByTheGamesPixels(t *testing.T) {
	for pixelsPerUnit, want := range map[string]float64{"100": 0.5, "1": 50} {
		open(t, "{dimensions: 2, pixelsPerUnit: "+pixelsPerUnit+", parameters: [{name: aim, type: point}], emitters: [{name: a}]}")
		field := widgets.Named("gameControls.parameter.aim.x").(*widgets.NumberField)
		field.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(50, 0)})
		if field.Value() != want {
			t.Errorf("at %s pixels a unit, 50 pixels gave %g, want %g", pixelsPerUnit, field.Value(), want)
		}
	}
}

func TestEachStageKeepsItsOwnRelease(t *testing.T) {
	strip, head := open(t, `{emitters: [
{name: charge, duration: 1, hold: {end: 0.5}, emitters: [{name: motes, rate: 1}]},
{name: flight, trigger: launch, duration: 1, hold: {end: 0.5}, emitters: [{name: core, rate: 1}]},
{name: impact, trigger: hit, emitters: [{name: flash, rate: 1}]}]}`)
	for _, press := range []struct {
		step   int64
		button string
	}{{40, "release"}, {40, "trigger.launch"}, {70, "release"}, {80, "trigger.hit"}, {90, "release"}, {30, "release"}} {
		head.step = press.step
		widgets.Named("gameControls." + press.button).(*widgets.Button).Tapped(nil)
	}
	want := []inputreplay.Event{
		{Step: 30, Kind: inputreplay.Release},
		{Step: 40, Kind: inputreplay.Trigger, Name: "launch"},
		{Step: 80, Kind: inputreplay.Trigger, Name: "hit"},
		{Step: 90, Kind: inputreplay.Release},
	}
	if got := strip.workspace.Recording().Events(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
