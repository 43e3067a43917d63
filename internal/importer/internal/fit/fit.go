package fit

import (
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
)

const (
	// curveTolerance is how far a curve may stray, as a share of its largest value.
	curveTolerance = 0.005
	// colorTolerance is how far a channel may stray.
	colorTolerance = 2.0 / 255
	// samples is how finely a whole function is measured. No segment is split below one of them.
	samples = 256
	// instant tells the two sides of a jump apart.
	instant = 1e-7
)

// MostKeys bounds a curve or gradient, unless the function's own corners or turns need more.
const MostKeys = 12

// RGBA is red, green, blue and straight alpha, each from 0 to 1.
type RGBA [4]float64

// NRGBA gives the nearest colour of 8 bits.
func (c RGBA) NRGBA() color.NRGBA {
	channel := func(i int) uint8 { return uint8(math.Round(255 * min(max(finite(c[i]), 0), 1))) }
	return color.NRGBA{R: channel(0), G: channel(1), B: channel(2), A: channel(3)}
}

// Curve follows a function from time 0 to 1, to within 0.5% of its largest value. corners are times where
// it may bend or jump, such as the source's own keys: keys fall there first. A constant gives one key.
// It strays further if it must, to keep to [MostKeys].
func Curve(at func(t float64) float64, corners ...float64) (c curves.Curve) {
	f := newFitter(func(t float64) RGBA { return RGBA{finite(at(t))} }, corners)
	peak := 1e-9
	for _, t := range f.times(0, 1) {
		peak = max(peak, math.Abs(f.at(t)[0]))
	}
	f.tolerance = peak * curveTolerance
	unit := math.Pow(10, math.Floor(math.Log10(peak))-3)
	for _, k := range f.fewKeys() {
		c.Keys = append(c.Keys, curves.Key{Time: k.time, Value: math.Round(k.value[0]/unit) * unit, Ease: k.ease, Handles: k.handles})
	}
	return c
}

// Gradient is [Curve] for a colour, to within 2 of 255 in each channel. Channels are held within 0 and 1.
func Gradient(at func(t float64) RGBA, corners ...float64) (g curves.Gradient) {
	f := newFitter(func(t float64) RGBA {
		c := at(t)
		for i := range c {
			c[i] = min(max(finite(c[i]), 0), 1)
		}
		return c
	}, corners)
	f.tolerance = colorTolerance
	for _, k := range f.fewKeys() {
		g.Stops = append(g.Stops, curves.Stop{Time: k.time, Color: k.value.NRGBA(), Ease: k.ease, Handles: k.handles})
	}
	return g
}

func finite(x float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return min(max(x, -1e12), 1e12)
}

type key struct {
	time    float64
	value   RGBA
	ease    curves.Ease
	handles [4]float64
}

type fitter struct {
	at        func(t float64) RGBA
	corners   []float64
	tolerance float64
}

func newFitter(at func(float64) RGBA, corners []float64) *fitter {
	corners = slices.DeleteFunc(slices.Clone(corners), func(t float64) bool { return !(t > 0 && t < 1) })
	slices.Sort(corners)
	corners = slices.Compact(corners)
	// More corners than samples are no better a guide than the samples.
	if len(corners) > samples {
		corners = nil
	}
	return &fitter{at: at, corners: corners}
}

// times gives the moments at which a span is measured, all within it.
func (f *fitter) times(from, to float64) []float64 {
	count := max(8, int((to-from)*samples))
	times := f.cornersWithin(from, to)
	for i := range count {
		times = append(times, from+(to-from)*(float64(i)+0.5)/float64(count))
	}
	return times
}

func (f *fitter) cornersWithin(from, to float64) []float64 {
	return slices.DeleteFunc(slices.Clone(f.corners), func(t float64) bool { return t <= from+instant || t >= to-instant })
}

func (f *fitter) keys() (keys []key) {
	ends := f.split(0, 1)
	for i := 0; i < len(ends)-1; {
		// Splitting may have parted what one segment can do.
		next := i + 1
		segment, _ := f.segment(ends[i], ends[next])
		for next+1 < len(ends) {
			longer, ok := f.segment(ends[i], ends[next+1])
			if !ok {
				break
			}
			segment = longer
			next++
		}
		end := key{time: ends[next], value: f.at(ends[next] - instant)}
		switch {
		case next < len(ends)-1 && f.near(end.value, f.at(end.time+instant)):
			keys = append(keys, segment)
		case next < len(ends)-1 && f.isFlat(segment, end):
			segment.ease = curves.Step
			keys = append(keys, segment)
		default:
			keys = append(keys, segment, end)
		}
		i = next
	}
	// A curve is flat beyond its last key.
	if last := len(keys) - 1; f.isFlat(keys[last-1], keys[last]) {
		keys = keys[:last]
	}
	return keys
}

func (f *fitter) isFlat(from, to key) bool {
	return from.ease == curves.Linear && distance(from.value, to.value) <= f.tolerance/4
}

// split gives the ends of spans that one segment each can follow.
func (f *fitter) split(from, to float64) []float64 {
	if _, ok := f.segment(from, to); ok {
		return []float64{from, to}
	}
	candidates := f.cornersWithin(from, to)
	if len(candidates) == 0 {
		for i := math.Floor(from*samples) + 1; i < to*samples; i++ {
			candidates = append(candidates, i/samples)
		}
	}
	if len(candidates) == 0 {
		return []float64{from, to}
	}
	first, last := f.at(from+instant), f.at(to-instant)
	at, worst := candidates[0], -1.0
	for _, t := range candidates {
		if off := distance(f.at(t), mix(first, last, (t-from)/(to-from))); off > worst {
			at, worst = t, off
		}
	}
	return append(f.split(from, at), f.split(at, to)[1:]...)
}

var easings = [...]curves.Ease{
	curves.Linear, curves.EaseInOut, curves.EaseIn, curves.EaseOut, curves.EaseInStrong, curves.EaseOutStrong, curves.EaseInOutStrong,
}

// segment gives the key that starts a span, with the plainest easing that follows it. If none does, it is straight.
func (f *fitter) segment(from, to float64) (k key, ok bool) {
	first, last := f.at(from+instant), f.at(to-instant)
	shares := f.times(from, to)
	values := make([]RGBA, len(shares))
	for i, t := range shares {
		values[i] = f.at(t)
		shares[i] = (t - from) / (to - from)
	}
	follows := func(ease curves.Ease, handles [4]float64) bool {
		progress := curves.Curve{Keys: []curves.Key{{Ease: ease, Handles: handles}, {Time: 1, Value: 1}}}
		for i, u := range shares {
			if !f.near(values[i], mix(first, last, progress.At(u))) {
				return false
			}
		}
		return true
	}
	for _, ease := range easings {
		if follows(ease, [4]float64{}) {
			return key{time: from, value: first, ease: ease}, true
		}
	}
	if handles, ok := bezier(first, last, shares, values); ok && follows(curves.Bezier, handles) {
		return key{from, first, curves.Bezier, handles}, true
	}
	return key{time: from, value: first}, false
}

// bezier gives the handles of the cubic that is nearest by least squares, in the channel that changes most.
// It refuses handles far outside the segment, which are hard to edit.
func bezier(first, last RGBA, shares []float64, values []RGBA) (handles [4]float64, ok bool) {
	channel := 0
	for i := range first {
		if math.Abs(last[i]-first[i]) > math.Abs(last[channel]-first[channel]) {
			channel = i
		}
	}
	var aa, ab, bb, ay, by float64
	for i, u := range shares {
		a, b := 3*(1-u)*(1-u)*u, 3*(1-u)*u*u
		y := (values[i][channel]-first[channel])/(last[channel]-first[channel]) - u*u*u
		aa += a * a
		ab += a * b
		bb += b * b
		ay += a * y
		by += b * y
	}
	determinant := aa*bb - ab*ab
	y1 := math.Round(1000*(ay*bb-by*ab)/determinant) / 1000
	y2 := math.Round(1000*(by*aa-ay*ab)/determinant) / 1000
	return [4]float64{0.333, y1, 0.667, y2}, math.Abs(y1-0.5) <= 1 && math.Abs(y2-0.5) <= 1
}

func (f *fitter) near(a, b RGBA) bool { return distance(a, b) <= f.tolerance }

func distance(a, b RGBA) (most float64) {
	for i := range a {
		most = max(most, math.Abs(a[i]-b[i]))
	}
	return most
}

func mix(a, b RGBA, share float64) RGBA {
	for i := range a {
		a[i] += (b[i] - a[i]) * share
	}
	return a
}
