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
}

// A Gradient is a colour that depends on time, flat beyond its ends. Channels mix as they are, in
// sRGB. The zero Gradient is white, which changes nothing that it multiplies.
type Gradient struct {
	// Stops are in order of time.
	Stops []Stop
}

// IsZero reports whether the gradient was left unset.
func (g Gradient) IsZero() bool { return len(g.Stops) == 0 }

// At gives the gradient's colour at time t.
func (g Gradient) At(t float64) color.NRGBA {
	if g.IsZero() {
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
