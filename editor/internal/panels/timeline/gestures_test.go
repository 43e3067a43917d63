package timeline

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

// Heights on the tracks. Across them, a step is 10 wide and a second 600.
const onLane, onDiamonds, onBar = 8, 23, 45

// timed has a bar from 0.2 to 0.6, a burst at 0.3, a hold from 0.1 to 0.7, and its end at 0.9.
func timed(t *testing.T) (*workspace.Workspace, *livepreview.Preview, *tracks) {
	w, s := newTimeline(t, 1)
	burst, doc := decl.New[effect.Burst](), w.Document()
	burst.Time = 0.1
	doc.Change("duration", 0.9)
	doc.Change("hold", &effect.Hold{Start: 0.1, End: 0.7})
	doc.Change("emitters[0].start", 0.2)
	doc.Change("emitters[0].length", 0.4)
	doc.Change("emitters[0].bursts", []effect.Burst{burst})
	doc.EndGesture()
	return w, s, widgets.Named("timeline.tracks").(*tracks)
}

func (t *tracks) pull(from, to, y float32) {
	t.MouseDown(&desktop.MouseEvent{PointEvent: at(leastNamesWidth+from, y), Button: desktop.MouseButtonPrimary})
	for _, x := range []float32{(from + to) / 2, to} {
		t.Dragged(&fyne.DragEvent{PointEvent: at(leastNamesWidth+x, y)})
	}
}

func TestADragSnapsAndIsOneUndoStepUnlessCancelled(t *testing.T) {
	type values = map[decl.Path]float64
	const start, length, burst = "emitters[0].start", "emitters[0].length", "emitters[0].bursts[0].time"
	for name, c := range map[string]struct {
		from, to, y float32
		want        values
	}{
		"bar":                      {250, 313, onBar, values{start: 0.3, length: 0.4}},
		"bar under a diamond":      {180, -90, onBar, values{start: 0, burst: 0.1}},
		"left edge":                {122, 60, onBar, values{start: 0.1, length: 0.5}},
		"right edge":               {360, 300, onBar, values{start: 0.2, length: 0.3}},
		"right edge past the left": {360, 0, onBar, values{length: 0.0167}},
		"right edge to the end":    {360, 590, onBar, values{length: 0}},
		"diamond":                  {183, 271, onDiamonds, values{start: 0.2, burst: 0.25}},
		"end":                      {540, 900, onLane, values{"duration": 1.5}},
		"end stops at the hold":    {540, 0, onLane, values{"duration": 0.7}},
		"hold start":               {60, 150, onLane, values{"hold.start": 0.25}},
		"hold end":                 {420, 700, onLane, values{"hold.end": 0.9}},
	} {
		t.Run(name, func(t *testing.T) {
			w, _, rows := timed(t)
			before := w.Effect()
			rows.pull(c.from, c.to, c.y)
			w.OfferKey(fyne.KeyEscape)
			rows.Dragged(&fyne.DragEvent{PointEvent: at(400, c.y)})
			rows.DragEnd()
			if w.Effect() != before {
				t.Error("Escape left a change")
			}
			rows.pull(c.from, c.to, c.y)
			for path, want := range c.want {
				if got := decl.Get[float64](w.Effect(), path); got != want {
					t.Errorf("%s is %g, want %g", path, got, want)
				}
			}
			rows.DragEnd()
			w.Document().Undo()
			if w.Effect() != before {
				t.Error("one undo did not take it back")
			}
		})
	}
}

func TestADoubleClickAddsABurstAndDeleteRemovesOnlyThat(t *testing.T) {
	w, _, rows := timed(t)
	times := func() (times []float64) {
		for _, b := range w.Effect().Emitters[0].Bursts {
			times = append(times, b.Time)
		}
		return times
	}
	w.Select(0)
	for _, x := range []float32{20, 302} { // before the emitter starts, and within its bar
		rows.DoubleTapped(&fyne.PointEvent{Position: fyne.NewPos(leastNamesWidth+x, onBar)})
	}
	if !slices.Equal(times(), []float64{0.1, 0.3}) {
		t.Errorf("bursts at %v, want 0.1 and 0.3", times())
	}
	if !w.OfferKey(fyne.KeyDelete) || w.OfferKey(fyne.KeyDelete) || !slices.Equal(times(), []float64{0.1}) {
		t.Errorf("after Delete, bursts at %v, want 0.1", times())
	}
	rows.pull(180, 180, onDiamonds)
	rows.DragEnd()
	w.ClaimKeys(nil)
	if rows.chosen.part == diamond {
		t.Error("a diamond looks chosen while Delete goes elsewhere")
	}
}

func TestNoDragMakesAnInvalidEffect(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	for range 100 {
		fx := randomeffect.Effect(random)
		for p := wholeBar; p <= holdEnd; p++ {
			if p >= holdStart && fx.Hold == nil || p == diamond && len(fx.Emitters[0].Bursts) == 0 {
				continue
			}
			seconds := random.NormFloat64() * math.Pow(10, float64(random.IntN(9)-1))
			edited, path := dragTarget{part: p}.moved(fx, seconds, 1.0/60)
			if problems := edited.Validate(); len(problems) > 0 {
				t.Fatalf("%s by %g: %v", path, seconds, problems)
			}
		}
	}
}

func TestZoomKeepsToTheCursorAndTheWhole(t *testing.T) {
	whole, closer := axis{0, 8, 400}, axis{2, 4, 400}
	for name, c := range map[string]struct{ got, want zoom }{
		"in":               {whole.magnified(2, 100, 0.125), zoom{1, 4}},
		"to eight steps":   {whole.magnified(1000, 200, 0.125), zoom{3.5, 1}},
		"out to the whole": {closer.magnified(0.1, 0, 0.125), zoom{}},
		"pan":              {closer.panned(100), zoom{1.5, 2}},
		"pan to the end":   {closer.panned(-4000), zoom{6, 2}},
	} {
		if got := c.got.within(8); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestScrubbingGoesBetweenStepsOnceTheyAreApart(t *testing.T) {
	if far, near := (axis{0, 64, 512}).scrubTime(10, 1), (axis{0, 8, 512}).scrubTime(80, 1); far != 1 || near != 1.25 {
		t.Errorf("at %g and %g, want 1 and 1.25", far, near)
	}
}

func TestFramesAreMarkedWhole(t *testing.T) {
	var labels []string
	for _, m := range (axis{0.99, 1.11, 400}).marks(inFrames(0.02)) {
		labels = append(labels, m.label)
	}
	if want := []string{"50 f", "", "52 f", "", "54 f", ""}; !slices.Equal(labels, want) {
		t.Errorf("marks %q, want %q", labels, want)
	}
	if got := inFrames(1.0 / 60).format(4.3167); got != "259 f" {
		t.Errorf("4.3167 s reads %s, want 259 f", got)
	}
}

func TestTheLoopRangeIsDraggedOnTheRulerAndIsNoEdit(t *testing.T) {
	w, s := newTimeline(t, 1)
	r, before := widgets.Named("timeline.ruler").(*ruler), w.Effect()
	for _, c := range []struct {
		name     string
		held     fyne.KeyModifier
		from, to float32
		key      fyne.KeyName
		want     [2]int
	}{
		{"drawn with Cmd as a key event names it", fyne.KeyModifierSuper, 200, 300, "", [2]int{20, 30}},
		{"drawn with Ctrl, or Cmd as a mouse event names it", fyne.KeyModifierControl, 402, 99, "", [2]int{10, 40}},
		{"an end moved", 0, 397, 500, "", [2]int{10, 50}},
		{"cancelled", 0, 100, 300, fyne.KeyEscape, [2]int{10, 50}},
	} {
		r.MouseDown(&desktop.MouseEvent{PointEvent: at(c.from, 15), Button: desktop.MouseButtonPrimary, Modifier: c.held})
		r.Dragged(&fyne.DragEvent{PointEvent: at(c.to, 15)})
		w.OfferKey(c.key)
		r.DragEnd()
		if got := [2]int{s.Span().StepAt(s.LoopRange().From), s.Span().StepAt(s.LoopRange().To)}; got != c.want || w.Effect() != before {
			t.Errorf("%s: steps %v, want %v and no edit", c.name, got, c.want)
		}
	}
}

func TestAChildsTrackStandsUnderItsParent(t *testing.T) {
	w, _ := newTimeline(t, 2)
	child := w.Document().AddEmitter()
	w.Document().AddSubEmitter(0, effect.EmitterName(w.Effect().Emitters[child].Name))
	var order []int
	for _, r := range widgets.Named("timeline.tracks").(*tracks).rows() {
		order = append(order, r.emitter)
	}
	if !slices.Equal(order, []int{0, 2, 1}) {
		t.Errorf("tracks %v, want 0 2 1", order)
	}
}
