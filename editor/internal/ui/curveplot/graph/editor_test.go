package graph

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// recorded is an editor on a plot 100 pixels square, so that time t and value v lie
// at 100t, 100-100v.
type recorded struct {
	*Editor
	changes, ends int
}

func open(all ...curves.Curve) *recorded {
	r := &recorded{}
	r.Editor = NewEditor(func([]curves.Curve) { r.changes++ }, func() { r.ends++ })
	r.View.Width, r.View.Height = 100, 100
	r.Open(all...)
	return r
}

func hill() curves.Curve { return curves.Even(curves.Linear, 0, 0.8, 0) }

func (r *recorded) pull(from, to Point, modifiers Modifiers) {
	r.Press(from, Modifiers{})
	r.DragTo(Point{(from.X + to.X) / 2, 3}, modifiers) // the way there must not matter
	r.DragTo(to, modifiers)
	r.Release()
}

func (r *recorded) String() string {
	var keys []string
	for i, key := range r.Curves()[r.Active()].Keys {
		text := fmt.Sprintf("%v,%v", key.Time, key.Value)
		if slices.Contains(r.Selected(), i) {
			text = "[" + text + "]"
		}
		keys = append(keys, text)
	}
	return strings.Join(keys, " ")
}

func TestGesturesMakeTheCurveThatWasAskedFor(t *testing.T) {
	top := Point{50, 20}
	for name, c := range map[string]struct {
		do   func(*recorded)
		want string
	}{
		"a drag moves a key":             {func(r *recorded) { r.pull(top, Point{31, 43}, Modifiers{}) }, "0,0 [0.31,0.57] 1,0"},
		"a key grabbed aside stays put":  {func(r *recorded) { r.pull(Point{58, 20}, Point{68, 20}, Modifiers{}) }, "0,0 [0.6,0.8] 1,0"},
		"further off it is not grabbed":  {func(r *recorded) { r.pull(Point{59, 20}, Point{69, 20}, Modifiers{}) }, "0,0 0.5,0.8 1,0"},
		"the border is no obstacle":      {func(r *recorded) { r.pull(Point{-5, 105}, Point{-5, 65}, Modifiers{}) }, "[0,0.4] 0.5,0.8 1,0"},
		"Shift keeps the value":          {func(r *recorded) { r.pull(top, Point{20, 30}, Modifiers{Shift: true}) }, "0,0 [0.2,0.8] 1,0"},
		"Shift keeps the time":           {func(r *recorded) { r.pull(top, Point{45, 60}, Modifiers{Shift: true}) }, "0,0 [0.5,0.4] 1,0"},
		"Ctrl snaps":                     {func(r *recorded) { r.pull(top, Point{37, 47}, Modifiers{Snap: true}) }, "0,0 [0.4,0.5] 1,0"},
		"a key passes its neighbour":     {func(r *recorded) { r.pull(Point{0, 100}, Point{70, 90}, Modifiers{}) }, "0.5,0.8 [0.7,0.1] 1,0"},
		"a key stops at the end, and 0":  {func(r *recorded) { r.pull(top, Point{500, 500}, Modifiers{}) }, "0,0 [1,0] 1,0"},
		"a key goes on above the top":    {func(r *recorded) { r.pull(top, Point{50, -100}, Modifiers{}) }, "0,0 [0.5,2] 1,0"},
		"panned down, it goes below 0":   {func(r *recorded) { r.Pan(0, -10); r.pull(Point{50, 10}, Point{50, 120}, Modifiers{}) }, "0,0 [0.5,-0.3] 1,0"},
		"a box selects":                  {func(r *recorded) { r.pull(Point{110, 110}, Point{40, 0}, Modifiers{}) }, "0,0 [0.5,0.8] [1,0]"},
		"selected keys stop together":    {func(r *recorded) { r.Select(0, 1); r.pull(top, Point{150, 10}, Modifiers{}) }, "[0.5,0.1] [1,0.9] 1,0"},
		"Shift adds to the selection":    {func(r *recorded) { r.Select(2); r.Press(top, Modifiers{Shift: true}); r.Release() }, "0,0 [0.5,0.8] [1,0]"},
		"a key is added":                 {func(r *recorded) { r.AddKey(Point{25, 10}) }, "0,0 [0.25,0.9] 0.5,0.8 1,0"},
		"near the curve it lands on it":  {func(r *recorded) { r.AddKey(Point{25, 57}) }, "0,0 [0.25,0.4] 0.5,0.8 1,0"},
		"Delete removes the selection":   {func(r *recorded) { r.Select(0, 2); r.DeleteSelected() }, "0.5,0.8"},
		"the last key unsets the curve":  {func(r *recorded) { r.Select(0, 1, 2); r.DeleteSelected() }, ""},
		"a typed time stays in the span": {func(r *recorded) { r.Select(1); r.SetTime(-3) }, "0,0 [0,0.8] 1,0"},
		"a typed value keeps its limits": {func(r *recorded) { r.Limits.High = 5; r.Select(1, 2); r.SetValue(9) }, "0,0 [0.5,5] [1,5]"},
		"Escape takes a drag back": {func(r *recorded) {
			r.Press(top, Modifiers{})
			r.DragTo(Point{}, Modifiers{})
			r.Cancel()
			r.DragTo(Point{9, 9}, Modifiers{})
			r.Release()
		}, "0,0 [0.5,0.8] 1,0"},
	} {
		start := hill()
		r := open(start)
		c.do(r)
		if r.String() != c.want || r.ends != 1 {
			t.Errorf("%s: got %q in %d gestures, want %q in one", name, r, r.ends, c.want)
		}
		if !slices.Equal(start.Keys, hill().Keys) {
			t.Errorf("%s: changed the old curve in place", name)
		}
	}
}

func TestUnsetCurveStaysSoUntilAKeyMoves(t *testing.T) {
	r := open(curves.Curve{})
	r.Press(Point{100, 0}, Modifiers{})
	r.Release()
	if r.changes != 0 {
		t.Errorf("a click made the curve %q", r)
	}
	r.pull(Point{100, 0}, Point{100, 100}, Modifiers{})
	if r.String() != "0,1 [1,0]" {
		t.Errorf("a drag made the curve %q", r)
	}
}

func TestEachAxisIsEditedApart(t *testing.T) {
	r := open(hill(), hill())
	r.Activate(1)
	r.pull(Point{50, 20}, Point{50, 60}, Modifiers{})
	if x, y := r.Curves()[0].At(0.5), r.Curves()[1].At(0.5); x != 0.8 || y != 0.4 {
		t.Errorf("the peaks are %v and %v, want 0.8 and 0.4", x, y)
	}
	r.Press(Point{50, 20}, Modifiers{})
	if r.Active() != 0 {
		t.Error("a press on the other curve's key did not turn to that curve")
	}
}

func TestUndoDropsASelectionThatMeansOtherKeys(t *testing.T) {
	r := open(hill())
	r.Select(2)
	r.Show(curves.Even(curves.Linear, 1, 1, 0.5))
	if r.String() != "0,1 0.5,1 [1,0.5]" {
		t.Errorf("with as many keys: %q", r)
	}
	r.Show(curves.Constant(1))
	if len(r.Selected()) != 0 {
		t.Errorf("with fewer keys, %v is still selected", r.Selected())
	}
}

func TestHandleFollowsThePointer(t *testing.T) {
	r := open(curves.Even(curves.EaseOut, 0, 0.5))
	r.Select(1)
	r.pull(r.Handles()[0].Place, Point{40, 25}, Modifiers{})
	if key, want := r.Keys()[0], [4]float64{0.333, 0.667, 0.4, 1.5}; key.Ease != curves.Bezier || key.Handles != want {
		t.Errorf("got %v %v, want handles %v", key.Ease, key.Handles, want)
	}
	r.pull(Point{40, 25}, Point{40, -100}, Modifiers{})
	if math.Abs(r.Handles()[0].Place.Y) > 1e-9 {
		t.Errorf("dragged out of the top, the handle ends at %v, out of sight", r.Handles()[0].Place)
	}
}

func TestKeyAddedOnTheCurveKeepsItsShape(t *testing.T) {
	for _, ease := range []curves.Ease{curves.Linear, curves.Step, curves.EaseIn, curves.EaseOut, curves.EaseInOut} {
		before := curves.Even(ease, 0.1, 0.9)
		r := open(before)
		r.AddKey(r.View.Place(0.3, before.At(0.3)))
		for time := 0.0; time < 1; time += 0.01 {
			if got, want := r.Curves()[0].At(time), before.At(time); math.Abs(got-want) > 0.006 || len(r.Keys()) != 3 {
				t.Errorf("%v: %q gives %v at %v, want %v", ease, r, got, time, want)
				break
			}
		}
	}
}

func TestTouchingAHandleKeepsTheEasingsShape(t *testing.T) {
	for ease, handles := range easeHandles {
		named, withHandles := curves.Even(ease, 0, 1), curves.Even(curves.Bezier, 0, 1)
		withHandles.Keys[0].Handles = handles
		tolerance := 1e-6
		if ease >= curves.EaseInStrong {
			tolerance = 0.03
		}
		for time := 0.0; time < 1; time += 0.01 {
			if gap := math.Abs(named.At(time) - withHandles.At(time)); gap > tolerance {
				t.Errorf("%v jumps by %v at %v", ease, gap, time)
				break
			}
		}
	}
}

func TestNoRunOfGesturesMakesACurveThatAFileRefuses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	anywhere := func() Point { return Point{random.Float64()*160 - 30, random.Float64()*160 - 30} }
	r, shapes := open(hill()), Shapes()
	for step := range 3000 {
		modifiers := Modifiers{Shift: random.IntN(4) == 0, Snap: random.IntN(4) == 0}
		key := r.Keys()[random.IntN(len(r.Keys()))]
		switch handles := r.Handles(); random.IntN(9) {
		case 0:
			r.AddKey(anywhere())
		case 1:
			r.DeleteSelected()
		case 2:
			r.Zoom(anywhere(), 3*random.Float64()+0.1, 3*random.Float64()+0.1)
		case 3:
			r.Replace(shapes[step%len(shapes)].Curve)
			r.Fit()
		case 4:
			r.pull(anywhere(), anywhere(), modifiers)
		case 5, 6:
			r.pull(r.View.Place(key.Time, key.Value), anywhere(), modifiers)
		default:
			for _, handle := range handles {
				r.pull(handle.Place, anywhere(), modifiers)
			}
		}
		fx := effect.New()
		fx.Emitters = []effect.Emitter{effect.NewEmitter("a")}
		fx.Emitters[0].OpacityOverLife = r.Curves()[0]
		if problems := fx.Validate(); len(problems) > 0 {
			t.Fatalf("step %d made %q: %v", step, r, problems)
		}
	}
}
