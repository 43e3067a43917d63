package fit

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func TestCurveFollowsWithFewKeys(t *testing.T) {
	for name, c := range map[string]struct {
		at      func(float64) float64
		corners []float64
		keys    int
		ease    curves.Ease
	}{
		"constant":   {func(float64) float64 { return 3 }, nil, 1, curves.Linear},
		"line":       {func(t float64) float64 { return 2 - t }, []float64{0.5}, 2, curves.Linear},
		"smoothstep": {func(t float64) float64 { return t * t * (3 - 2*t) }, nil, 2, curves.EaseInOut},
		"cubic":      {func(t float64) float64 { return t * t * t }, nil, 2, curves.Bezier},
		"arch":       {func(t float64) float64 { return 4 * t * (1 - t) }, nil, 3, curves.EaseOut},
		"corner":     {func(t float64) float64 { return math.Abs(t - 0.3) }, []float64{0.3}, 3, curves.Linear},
		"steps":      {func(t float64) float64 { return math.Floor(t * 3) }, []float64{1.0 / 3, 2.0 / 3}, 3, curves.Step},
		"saw":        {func(t float64) float64 { return math.Mod(t, 0.5) }, []float64{0.5}, 4, curves.Linear},
	} {
		got := Curve(c.at, c.corners...)
		if len(got.Keys) != c.keys || got.Keys[0].Ease != c.ease {
			t.Errorf("%s: got %v, want %d keys, the first %v", name, got.Keys, c.keys, c.ease)
		}
		for time := 0.001; time < 1; time += 0.0137 {
			if math.Abs(got.At(time)-c.at(time)) > 0.01 {
				t.Errorf("%s: %g at %g, want %g", name, got.At(time), time, c.at(time))
			}
		}
	}
}

func TestCurveOfWhatIsNoNumberIsZero(t *testing.T) {
	if got := Curve(func(float64) float64 { return math.NaN() }, math.NaN()); len(got.Keys) != 1 || got.At(0.5) != 0 {
		t.Errorf("got %v", got)
	}
}

func TestGradientKeepsTheCornersOfEachChannel(t *testing.T) {
	at := func(t float64) RGBA { return RGBA{min(t*4, 1), 0, 1, min((1-t)*4, 1)} }
	got := Gradient(at, 0.25, 0.5, 0.75)
	if len(got.Stops) != 4 || got.At(0.25) != at(0.25).NRGBA() || got.At(0.75) != at(0.75).NRGBA() {
		t.Errorf("got %v", got.Stops)
	}
}

func TestKeysAreFewUnlessTheSourceHasMore(t *testing.T) {
	ripple := func(t float64) float64 { return t + 0.012*math.Sin(80*t) }
	got := Curve(ripple)
	if len(got.Keys) > MostKeys || math.Abs(got.At(0.4)-ripple(0.4)) > 0.04 {
		t.Errorf("a ripple gives %v", got.Keys)
	}
	flicker := Curve(func(t float64) float64 { return math.Cos(20 * math.Pi * t) })
	if len(flicker.Keys) > 23 || flicker.At(0.45) > -0.9 || flicker.At(0.5) < 0.9 {
		t.Errorf("ten waves give %v", flicker.Keys)
	}
}

func TestKeyTimesAreRound(t *testing.T) {
	if got := Curve(func(t float64) float64 { return math.Abs(t - 0.19984) }, 0.19984); got.Keys[1].Time != 0.2 {
		t.Errorf("got %v", got.Keys)
	}
}
