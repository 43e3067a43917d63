package timeline

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestTheRulerLabelsRoundTimes(t *testing.T) {
	for end, want := range map[float64]string{
		4:   "0 s,1 s,2 s,3 s,4 s",
		0.7: "0 s,0.2 s,0.4 s,0.6 s",
		25:  "0 s,5 s,10 s,15 s,20 s,25 s",
	} {
		var labels []string
		for _, m := range (axis{0, end, 500}).marks(inSeconds) {
			if m.label != "" {
				labels = append(labels, m.label)
			}
		}
		if got := strings.Join(labels, ","); got != want {
			t.Errorf("over %g s: %s, want %s", end, got, want)
		}
	}
}

func TestDiamondsStandWhereBurstsFire(t *testing.T) {
	once, loop := effect.Effect{Duration: 2}, effect.Effect{Duration: 2, Loop: true}
	for _, c := range []struct {
		name  string
		fx    effect.Effect
		burst effect.Burst
		want  string
	}{
		{"once", once, effect.Burst{Time: 0.5, Cycles: 1}, "0.5"},
		{"cycles together", once, effect.Burst{Cycles: math.Inf(1)}, "0"},
		{"cycles before the duration", once, effect.Burst{Time: 0.5, Interval: 0.75, Cycles: 9}, "0.5 1.25"},
		{"in each lap", loop, effect.Burst{Time: 0.5, Interval: 1, Cycles: 2}, "0.5 1.5 2.5 3.5"},
		{"never after the duration", loop, effect.Burst{Time: 2, Cycles: 1}, ""},
		{"thinned when crowded", once, effect.Burst{Interval: 1e-9, Cycles: math.Inf(1), Time: 0.1}, "0.1 0.6 1.1 1.6"},
		{"thinned in brief laps", effect.Effect{Duration: 0.375, Loop: true}, effect.Burst{Cycles: 1}, "0 0.75 1.5 2.25 3 3.75"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var times []string
			for _, f := range firingsOf(c.burst, &c.fx, &effect.Emitter{}, 4, 0.5) {
				times = append(times, fmt.Sprintf("%.3g", f.time))
			}
			if got := strings.Join(times, " "); got != c.want {
				t.Errorf("at %s, want %s", got, c.want)
			}
		})
	}
}

func TestCountsLoseTheirFlickerButNotTheirJumps(t *testing.T) {
	counts := []int{0, 0, 40, 40, 41, 40, 40, 0}
	for sample, want := range []float32{0, 0, 40, 40.25, 40.5, 40.25, 40, 0} {
		if got := smoothed(counts, sample, 1); got != want {
			t.Errorf("sample %d is %g, want %g", sample, got, want)
		}
	}
}

func newTimeline(t *testing.T, emitters int) (*workspace.Workspace, *livepreview.Preview) {
	test.NewTempApp(t)
	w := workspace.New(document.New())
	for len(w.Effect().Emitters) < emitters {
		w.Document().AddEmitter()
	}
	s := livepreview.New(w)
	panel := New(w, s)
	test.NewTempWindow(t, panel)
	panel.Resize(fyne.NewSize(710, 172)) // a ruler of 600, and five rows
	return w, s
}

func at(x, y float32) fyne.PointEvent { return fyne.PointEvent{Position: fyne.NewPos(x, y)} }

func TestTheRulerScrubsEitherWay(t *testing.T) {
	_, s := newTimeline(t, 1)
	r := widgets.Named("timeline.ruler").(*ruler)
	r.MouseDown(&desktop.MouseEvent{PointEvent: at(450, 5), Button: desktop.MouseButtonPrimary})
	pressed := s.Time() / s.Span().End
	r.Dragged(&fyne.DragEvent{PointEvent: at(150, 80)})
	if dragged := s.Time() / s.Span().End; math.Abs(pressed-0.75) > 1e-9 || math.Abs(dragged-0.25) > 1e-9 || s.Playing() {
		t.Errorf("went to %g and %g of the way, playing %v; want 0.75 and 0.25, paused", pressed, dragged, s.Playing())
	}
}

func TestAClickSelectsTheTrackUnderIt(t *testing.T) {
	w, _ := newTimeline(t, 12)
	rows := widgets.Named("timeline.tracks").(*tracks)
	for _, c := range []struct {
		name   string
		before func()
		want   int
	}{
		{"at first", func() {}, 1},
		{"scrolled", func() { rows.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -45}}) }, 3},
		{"with the last emitter brought into view", func() { w.Select(11) }, 8},
	} {
		c.before()
		rows.MouseDown(&desktop.MouseEvent{PointEvent: at(300, 46)})
		if w.Selected() != c.want {
			t.Errorf("%s: the second row selected emitter %d, want %d", c.name, w.Selected(), c.want)
		}
	}
}
