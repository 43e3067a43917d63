package godot

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// A colour is red, green, blue and alpha, any of which may be over 1.
type colour [4]float64

var white = colour{1, 1, 1, 1}

func (c colour) times(d colour) colour {
	return colour{c[0] * d[0], c[1] * d[1], c[2] * d[2], c[3] * d[3]}
}

func (c colour) overbright() bool { return max(c[0], c[1], c[2]) > 1.002 }

func (c colour) bytes() color.NRGBA {
	channel := func(i int) uint8 { return uint8(math.Round(255 * clamp(c[i], 0, 1))) }
	return color.NRGBA{channel(0), channel(1), channel(2), channel(3)}
}

// turned rotates the hue in YIQ space.
func (c colour) turned(turns float64) colour {
	if turns == 0 {
		return c
	}
	sin, cos := math.Sincos(2 * math.Pi * turns)
	rgb := vector(c[:3])
	grey := rgb.dot(vector{0.299, 0.587, 0.114})
	across := basis{{0.168, 0.330, -0.497}, {-0.328, 0.035, 0.292}, {1.250, -1.050, -0.203}}.undo(rgb)
	for i := range rgb {
		c[i] = grey + (c[i]-grey)*cos + across[i]*sin
	}
	return c
}

type stop struct {
	time   float64
	colour colour
}

// A ramp is a Gradient. One with no stops is white.
type ramp struct {
	stops   []stop
	stepped bool
}

// ramp reads a Gradient or a texture of one.
func (o *object) ramp(key string) ramp {
	source := o.settings(key)
	if source.is("GradientTexture", "GradientTexture1D", "GradientTexture2D") {
		source.skip("width", "use_hdr")
		source = source.settings("gradient")
	}
	if !source.is("Gradient") {
		return ramp{}
	}
	offsets := source.numbers("offsets", 0)
	channels := source.numbers("colors", 0)
	if offsets == nil {
		offsets = []float64{0, 1}
	}
	if channels == nil {
		channels = []float64{0, 0, 0, 1, 1, 1, 1, 1}
	}
	if p, _ := source.get("colors"); len(channels)%4 != 0 || len(channels) > 4*maxPoints {
		o.scene.fail(p, "expected up to %d colours, each of four numbers", maxPoints)
		return ramp{}
	}
	mode := source.choice("interpolation_mode", 0)
	r := ramp{stepped: mode == 1}
	for i := range len(channels) / 4 {
		r.stops = append(r.stops, stop{colour: colour(channels[4*i:])})
		if i < len(offsets) {
			r.stops[i].time = clamp(offsets[i], 0, 1)
		}
	}
	slices.SortStableFunc(r.stops, func(a, b stop) int { return cmp.Compare(a.time, b.time) })
	if mode == 2 {
		return r.cubic()
	}
	return r
}

// cubic traces the Catmull-Rom spline through a ramp's stops.
func (r ramp) cubic() (traced ramp) {
	const cuts = 6
	last := len(r.stops) - 1
	for i, from := range r.stops {
		traced.stops = append(traced.stops, from)
		before := r.stops[max(i-1, 0)]
		to := r.stops[min(i+1, last)]
		after := r.stops[min(i+2, last)]
		for cut := 1; cut < cuts && to.time-from.time > 0.01; cut++ {
			t := float64(cut) / cuts
			between := stop{time: from.time + t*(to.time-from.time)}
			for k := range between.colour {
				out, in := (to.colour[k]-before.colour[k])/2, (after.colour[k]-from.colour[k])/2
				// An overshoot alone is no glow to report.
				between.colour[k] = min(hermite(from.colour[k], to.colour[k], out, in, t), max(from.colour[k], to.colour[k], 1))
			}
			traced.stops = append(traced.stops, between)
		}
	}
	return traced
}

func (r ramp) at(t float64) colour {
	if r.stops == nil {
		return white
	}
	next := slices.IndexFunc(r.stops, func(s stop) bool { return s.time > t })
	switch {
	case next < 0:
		return r.stops[len(r.stops)-1].colour
	case next == 0 || r.stepped:
		return r.stops[max(next-1, 0)].colour
	}
	from, to := r.stops[next-1], r.stops[next]
	for i := range from.colour {
		from.colour[i] += (to.colour[i] - from.colour[i]) * (t - from.time) / (to.time - from.time)
	}
	return from.colour
}

// until stretches the first share of a ramp over the whole.
func (r ramp) until(share float64) ramp {
	if share == 1 || r.stops == nil {
		return r
	}
	cut := ramp{stepped: r.stepped}
	for _, s := range r.stops {
		if s.time < share {
			cut.stops = append(cut.stops, stop{s.time / share, s.colour})
		}
	}
	cut.stops = append(cut.stops, stop{1, r.at(share)})
	return cut
}

// refined adds stops at even times, for changes that would not be straight between the old ones.
func (r ramp) refined() ramp {
	fine := ramp{slices.Clone(r.stops), r.stepped}
	for t := 0.0; t <= 1; t += 1.0 / pieces {
		if !slices.ContainsFunc(r.stops, func(s stop) bool { return math.Abs(s.time-t) < 0.01 }) {
			fine.stops = append(fine.stops, stop{t, r.at(t)})
		}
	}
	slices.SortStableFunc(fine.stops, func(a, b stop) int { return cmp.Compare(a.time, b.time) })
	return fine
}
