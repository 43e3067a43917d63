package curves

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

func TestCurveIsStraightBetweenKeysAndFlatBeyond(t *testing.T) {
	curve := Curve{Keys: []Key{{Time: 0.25, Value: 2}, {Time: 0.5, Value: 4}, {Time: 0.5, Value: -1}, {Time: 0.75, Value: 1}}}
	for time, want := range map[float64]float64{-1: 2, 0.25: 2, 0.375: 3, 0.5: -1, 0.625: 0, 0.75: 1, 9: 1} {
		if got := curve.At(time); got != want {
			t.Errorf("at %v: %v, want %v", time, got, want)
		}
	}
}

func TestUnsetChangesNothingThatItMultiplies(t *testing.T) {
	if got := (Curve{}).At(0.3); got != 1 {
		t.Errorf("the zero curve gives %v", got)
	}
	if got := (Gradient{}).At(0.3); got != (color.NRGBA{255, 255, 255, 255}) {
		t.Errorf("the zero gradient gives %v", got)
	}
}

// easings gives each easing's closed form. The handles below make the Bézier y = u³.
var easings = map[Ease]func(u float64) float64{
	Linear:          func(u float64) float64 { return u },
	Step:            math.Floor,
	EaseIn:          func(u float64) float64 { return u * u },
	EaseOut:         func(u float64) float64 { return u * (2 - u) },
	EaseInOut:       func(u float64) float64 { return 3*u*u - 2*u*u*u },
	EaseInStrong:    func(u float64) float64 { return math.Pow(u, 4) },
	EaseOutStrong:   func(u float64) float64 { return 1 - math.Pow(1-u, 4) },
	EaseInOutStrong: func(u float64) float64 { return 0.5 + math.Copysign(0.5-8*math.Pow(min(u, 1-u), 4), u-0.5) },
	Bezier:          func(u float64) float64 { return u * u * u },
}

func TestEasingsAndTheirTablesFollowClosedForms(t *testing.T) {
	for ease := range Bezier + 1 {
		curve := Curve{Keys: []Key{{Value: 1, Ease: ease, Handles: [4]float64{1.0 / 3, 0, 2.0 / 3, 0}}, {Time: 1, Value: 3}}}
		table := curve.Bake()
		for i := range 1001 {
			u := float64(i) / 1000
			want := 1 + 2*easings[ease](u)
			if got := curve.At(u); math.Abs(got-want) > 1e-8 {
				t.Fatalf("%v at %v: %v, want %v", ease, u, got, want)
			}
			if got := float64(table.At(float32(u))); math.Abs(got-want) > 2e-4 {
				t.Fatalf("%v, baked, at %v: %v, want %v", ease, u, got, want)
			}
		}
	}
}

func TestTableKeepsCornersAndStepsSharp(t *testing.T) {
	peak := Curve{Keys: []Key{{}, {Time: 0.001, Value: 1}, {Time: 0.002}}}
	// 0.7 rounds down in float32, and 0.5 lies on the edge of a cell.
	stairs := Curve{Keys: []Key{{Ease: Step}, {Time: 0.5, Value: 1, Ease: Step}, {Time: 0.7, Value: 2}}}
	for _, c := range []struct {
		curve      Curve
		time, want float32
	}{
		{peak, 0.001, 1}, {peak, 0.0005, 0.5}, {peak, 0.003, 0},
		{stairs, 0.4999, 0}, {stairs, 0.5, 1}, {stairs, 0.6999, 1}, {stairs, 0.7, 2},
		{stairs, -3, 0}, {stairs, 3, 2}, {stairs, float32(math.NaN()), 0},
		{Curve{Keys: []Key{{Value: 5}, {Value: 7}}}, 0, 7},
		{Curve{Func: func(t float64) float64 { return 10 * t }}, 0.123, 1.23},
	} {
		if got := c.curve.Bake().At(c.time); !(math.Abs(float64(got-c.want)) < 1e-4) {
			t.Errorf("%v at %v: %v, want %v", c.curve.Keys, c.time, got, c.want)
		}
	}
}

func TestGradientMixesChannelsAsTheyAre(t *testing.T) {
	from, to := color.NRGBA{200, 0, 10, 255}, color.NRGBA{0, 100, 10, 55}
	gradient := Gradient{Stops: []Stop{{Time: 0.25, Color: from}, {Time: 0.75, Color: to}}}
	for time, want := range map[float32]color.NRGBA{-1: from, 0.25: from, 0.5: {100, 50, 10, 155}, 0.625: {50, 75, 10, 105}, 2: to} {
		if got, baked := gradient.At(float64(time)), gradient.Bake().At(time); got != want || baked != want {
			t.Errorf("at %v: %v, and %v baked; want %v", time, got, baked, want)
		}
	}
	if got, want := exact.Mix(from, to, 3), (color.NRGBA{0, 255, 10, 0}); got != want {
		t.Errorf("an overshoot gives %v, want it clamped to %v", got, want)
	}
}
