package curves

import (
	"image/color"
	"sort"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Stop is a colour at a time on a gradient.
type Stop struct {
	Time  float64
	Color color.NRGBA
	// Ease and Handles shape the segment that starts here, as on a [Key].
	Ease    Ease
	Handles [4]float64
	// Param, if set, names the colour parameter that an effect takes the Color from. This package ignores it.
	Param string
}

// A Gradient is a colour that depends on time, flat beyond its ends. Channels mix as they are, in
// sRGB. The zero Gradient is white, which changes nothing that it multiplies.
type Gradient struct {
	// Stops are in order of time.
	Stops []Stop
	// Other, if set, is a second gradient, with no Other. Each particle then takes its own mix of the two.
	Other *Gradient
}

// IsZero reports whether the gradient was left unset.
func (g Gradient) IsZero() bool { return len(g.Stops) == 0 && g.Other == nil }

// At gives the gradient's own colour at time t, with nothing of its Other.
func (g Gradient) At(t float64) color.NRGBA {
	if len(g.Stops) == 0 {
		return color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	}
	next := sort.Search(len(g.Stops), func(i int) bool { return g.Stops[i].Time > t })
	if next == 0 {
		return g.Stops[0].Color
	}
	from := &g.Stops[next-1]
	if next == len(g.Stops) {
		return from.Color
	}
	to := &g.Stops[next]
	return exact.Mix(from.Color, to.Color, from.Ease.progress((t-from.Time)/(to.Time-from.Time), from.Handles))
}
