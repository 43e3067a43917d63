package graph

import (
	"math"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
)

// A Point is a place on the plot, in pixels from its top left.
type Point struct{ X, Y float64 }

func (p Point) distance(to Point) float64 { return math.Hypot(p.X-to.X, p.Y-to.Y) }

// A Span is a range of times or values.
type Span struct{ Low, High float64 }

func (s Span) length() float64          { return s.High - s.Low }
func (s Span) share(v float64) float64  { return (v - s.Low) / s.length() }
func (s Span) at(share float64) float64 { return s.Low + share*s.length() }
func (s Span) clamp(v float64) float64  { return min(max(v, s.Low), s.High) }
func (s Span) including(v float64) Span { return Span{min(s.Low, v), max(s.High, v)} }

// zoomed scales the span about a fixed point, to a length within limits.
func (s Span) zoomed(about, factor float64, limits Span) Span {
	length := limits.clamp(s.length() / factor)
	low := about - s.share(about)*length
	return Span{low, low + length}
}

// A View says which times and values a plot shows.
type View struct {
	Width, Height float64
	// Padding is the room around Times and Values, so that keys on the border show whole.
	Padding       float64
	Times, Values Span
}

func (v View) innerWidth() float64  { return max(v.Width-2*v.Padding, 1) }
func (v View) innerHeight() float64 { return max(v.Height-2*v.Padding, 1) }

// Place gives where a time and value lie.
func (v View) Place(time, value float64) Point {
	return Point{v.Padding + v.Times.share(time)*v.innerWidth(), v.Padding + (1-v.Values.share(value))*v.innerHeight()}
}

// At gives the time and value at a place.
func (v View) At(p Point) (time, value float64) {
	return v.Times.at((p.X - v.Padding) / v.innerWidth()), v.Values.at(1 - (p.Y-v.Padding)/v.innerHeight())
}

func (v View) pixelTime() float64  { return v.Times.length() / v.innerWidth() }
func (v View) pixelValue() float64 { return v.Values.length() / v.innerHeight() }

func (v View) timeTick() float64  { return roundStep(56 * v.pixelTime()) }
func (v View) valueTick() float64 { return roundStep(36 * v.pixelValue()) }

// Ticks gives the times and the values that get a grid line and a label.
func (v View) Ticks() (times, values []float64) {
	first, top := v.At(Point{})
	last, bottom := v.At(Point{v.Width, v.Height})
	return multiples(v.timeTick(), Span{max(first, 0), min(last, 1)}), multiples(v.valueTick(), Span{bottom, top})
}

// zoomed magnifies about a place. Times stop at the whole curve; values go on.
func (v View) zoomed(about Point, timeFactor, valueFactor float64) View {
	time, value := v.At(about)
	v.Times = v.Times.zoomed(time, timeFactor, Span{0.01, 1})
	v.Values = v.Values.zoomed(value, valueFactor, Span{0.01, 1e10})
	return v.panned(0, 0)
}

func (v View) panned(dx, dy float64) View {
	time := Span{-v.Times.Low, 1 - v.Times.High}.clamp(-dx * v.pixelTime())
	value := dy * v.pixelValue()
	v.Times = Span{v.Times.Low + time, v.Times.High + time}
	v.Values = Span{v.Values.Low + value, v.Values.High + value}
	return v
}

// Trace gives a curve as a line across the view, with a point every so many pixels
// and at each key, so that corners and steps stay sharp.
func (v View) Trace(curve curves.Curve, spacing float64) []Point {
	first, _ := v.At(Point{})
	last, _ := v.At(Point{X: v.Width})
	first, last = max(first, 0), min(last, 1)
	var line []Point
	add := func(time float64) { line = append(line, v.Place(time, curve.At(time))) }
	count := int(v.Width/spacing) + 1
	keys := curve.Keys
	for i := range count + 1 {
		time := Span{first, last}.at(float64(i) / float64(count))
		for ; len(keys) > 0 && keys[0].Time <= time; keys = keys[1:] {
			if keys[0].Time > first {
				add(math.Nextafter(keys[0].Time, 0))
				add(keys[0].Time)
			}
		}
		add(time)
	}
	return line
}

// Extent gives the values that the curves reach, with 0 and 1.
func Extent(all ...curves.Curve) Span {
	const samples = 64 // handles can carry a curve beyond its keys
	extent := Span{0, 1}
	for _, curve := range all {
		if curve.Other != nil {
			other := Extent(*curve.Other)
			extent = extent.including(other.Low).including(other.High)
		}
		for _, key := range curve.Keys {
			extent = extent.including(key.Value)
		}
		for i := range samples {
			extent = extent.including(curve.At(float64(i) / samples))
		}
	}
	return extent
}

// roundStep gives the least of 1, 2.5 and 5 times a power of ten that is at least step.
func roundStep(step float64) float64 {
	unit := powerOfTenBelow(step)
	for _, factor := range []float64{1, 2.5, 5} {
		if unit*factor >= step {
			return unit * factor
		}
	}
	return unit * 10
}

func powerOfTenBelow(v float64) float64 { return math.Pow(10, math.Floor(math.Log10(v))) }

func multiples(step float64, within Span) (all []float64) {
	for i := range int(max(within.length(), 0)/step) + 2 {
		if v := roundTo(within.Low+float64(i)*step, step); v >= within.Low && v <= within.High {
			all = append(all, v)
		}
	}
	return all
}

func roundTo(v, step float64) float64 { return tidy(math.Round(v/step) * step) }

// tidy removes the noise of binary arithmetic, so that the file says 0.3.
func tidy(v float64) float64 {
	tidied, err := strconv.ParseFloat(strconv.FormatFloat(v, 'f', 9, 64), 64)
	if err != nil || tidied == 0 {
		return 0 // never -0
	}
	return tidied
}
