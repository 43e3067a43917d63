package graph

import (
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func TestZoomKeepsWhatIsUnderThePointer(t *testing.T) {
	r := open(hill())
	r.Zoom(Point{50, 20}, 4, 2)
	if at := r.View.Place(0.5, 0.8); at.distance(Point{50, 20}) > 1e-9 || r.View.Times != (Span{0.375, 0.625}) {
		t.Errorf("the key went to %v, in times %v", at, r.View.Times)
	}
	r.Pan(1000, 0)
	if want := (Span{0, 0.25}); r.View.Times != want {
		t.Errorf("panned to %v, want it to stop at %v", r.View.Times, want)
	}
}

func TestViewFollowsTheCurveUntilItIsZoomed(t *testing.T) {
	r := open(curves.Even(curves.Linear, -2, 3))
	if want := (Span{-2, 3}); r.View.Values != want {
		t.Errorf("opened on %v, want %v", r.View.Values, want)
	}
	r.Zoom(Point{0, 100}, 1, 5)
	r.Show(curves.Constant(7))
	if r.View.Values != (Span{-2, -1}) {
		t.Errorf("an edit moved the zoomed view to %v", r.View.Values)
	}
	r.Fit()
	if r.View.Values != (Span{0, 7}) {
		t.Errorf("fitted to %v", r.View.Values)
	}
}

func TestTicksAreRoundNumbers(t *testing.T) {
	times, values := View{Width: 340, Height: 170, Padding: 12, Times: Span{0, 1}, Values: Span{-0.2, 1.4}}.Ticks()
	if !slices.Equal(times, []float64{0, 0.25, 0.5, 0.75, 1}) || !slices.Equal(values, []float64{0, 0.5, 1, 1.5}) {
		t.Errorf("got %v and %v", times, values)
	}
}

func TestStepIsTracedUpright(t *testing.T) {
	curve := curves.Curve{Keys: []curves.Key{{Ease: curves.Step}, {Time: 0.333, Value: 1}}}
	line := open(curve).View.Trace(curve, 10)
	top := slices.IndexFunc(line, func(p Point) bool { return p.Y == 0 })
	if foot := line[top-1]; math.Abs(foot.X-33.3) > 1e-9 || foot.Y != 100 || math.Abs(line[top].X-33.3) > 1e-9 {
		t.Errorf("the step runs from %v to %v", foot, line[top])
	}
}
