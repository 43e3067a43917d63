package curves

import (
	"image/color"
	"sort"

	"github.com/fxeditor/fxeditor/internal/kernel"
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
	return Mix(from.Color, to.Color, from.Ease.progress((t-from.Time)/(to.Time-from.Time), from.Handles))
}

// Mix gives the colour that lies share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	channel := func(from, to uint8) uint8 {
		value := float64(from) + float64((float64(to)-float64(from))*share)
		return uint8(min(max(value, 0), 255) + 0.5)
	}
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}

const colorCells = 1024

// A ColorTable is a gradient baked over times 0 to 1, for use on many particles. It is immutable.
type ColorTable struct {
	_      [0]uint32 // aligns the colours as words
	colors [colorCells + 1]color.NRGBA
}

// Bake makes the gradient's table, or nil for the zero Gradient.
func (g Gradient) Bake() *ColorTable {
	if g.IsZero() {
		return nil
	}
	table := new(ColorTable)
	for i := range table.colors {
		table.colors[i] = g.At(float64(i) / colorCells)
	}
	return table
}

// At gives the baked colour nearest to t, which is clamped to [0, 1].
func (b *ColorTable) At(t float32) color.NRGBA {
	return b.colors[int32(float32(unit(t)*colorCells)+0.5)]
}

// Multiply multiplies each colour by the gradient's at the time beside it.
func (b *ColorTable) Multiply(colors []color.NRGBA, times []float32) {
	kernel.Tint(kernel.Packed(colors), times, kernel.Packed(b.colors[:]), colorCells)
}
