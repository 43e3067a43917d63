package unity

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A shade is one of Unity's colours, which may vary over a time from 0 to 1. Each particle takes its own mix
// of low and high.
type shade struct {
	low, high func(t float64) fit.RGBA
	corners   []float64
	// picked is set if each particle takes the colour at a random time, and keeps it.
	picked bool
}

// The values of a colour's minMaxState, apart from one colour.
const (
	oneGradient  = 1
	twoColors    = 2
	twoGradients = 3
	randomColor  = 4
)

var plainWhite = fit.RGBA{1, 1, 1, 1}

func plainShade(a, b fit.RGBA) shade {
	return shade{low: func(float64) fit.RGBA { return a }, high: func(float64) fit.RGBA { return b }}
}

// readShade reads a MinMaxGradient. One that is absent is white.
func readShade(n *serial.Node) shade {
	defer n.Ignore()
	upper, corners := readRamp(n.Get("maxGradient"))
	switch state := n.Get("minMaxState").Int(); state {
	case oneGradient, randomColor:
		return shade{upper, upper, corners, state == randomColor}
	case twoGradients:
		lower, more := readRamp(n.Get("minGradient"))
		return shade{low: lower, high: upper, corners: append(corners, more...)}
	case twoColors:
		return plainShade(readRGBA(n.Get("minColor")), readRGBA(n.Get("maxColor")))
	}
	c := readRGBA(n.Get("maxColor"))
	return plainShade(c, c)
}

func readRGBA(n *serial.Node) (c fit.RGBA) {
	for i, channel := range []string{"r", "g", "b", "a"} {
		c[i] = max(bounded(n.Get(channel).FloatOr(1)), 0)
		if n.Has("rgba") {
			c[i] = float64(uint8(int64(min(max(n.Get("rgba").Float(), 0), 1<<32-1))>>(8*i))) / 255
		}
	}
	return c
}

// readRamp reads a Gradient, whose colour and alpha are two lists of keys that share eight slots.
func readRamp(n *serial.Node) (at func(t float64) fit.RGBA, corners []float64) {
	const slots, fixedMode, lastTime = 8, 1, 65535
	type stop struct {
		time  float64
		color fit.RGBA
	}
	list := func(count, time string) (stops []stop) {
		for i := range min(n.Get(count).Int(), slots) {
			slot := strconv.Itoa(i)
			// Times are kept in 16 bits, and typed in tenths of a per cent.
			stops = append(stops, stop{math.Round(1000*bounded(n.Get(time+slot).Float())/lastTime) / 1000, readRGBA(n.Get("key" + slot))})
			corners = append(corners, stops[i].time)
		}
		slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.time, b.time) })
		return stops
	}
	stepped := n.Get("m_Mode").Int() == fixedMode
	sample := func(stops []stop, t float64) fit.RGBA {
		next := slices.IndexFunc(stops, func(s stop) bool { return s.time >= t })
		switch {
		case len(stops) == 0:
			return plainWhite
		case next < 0:
			return stops[len(stops)-1].color
		case next == 0 || stepped:
			return stops[next].color
		}
		c, to := stops[next-1].color, stops[next].color
		for i := range c {
			c[i] += (to[i] - c[i]) * (t - stops[next-1].time) / (stops[next].time - stops[next-1].time)
		}
		return c
	}
	colors, alphas := list("m_NumColorKeys", "ctime"), list("m_NumAlphaKeys", "atime")
	return func(t float64) fit.RGBA {
		c := sample(colors, t)
		c[3] = sample(alphas, t)[3]
		return c
	}, corners
}

func (s shade) mapped(f func(c fit.RGBA) fit.RGBA) shade {
	return shade{low: func(t float64) fit.RGBA { return f(s.low(t)) }, high: func(t float64) fit.RGBA { return f(s.high(t)) }, corners: s.corners}
}

func (s shade) multiplied(other shade) shade {
	product := func(a, b func(float64) fit.RGBA) func(float64) fit.RGBA {
		return func(t float64) fit.RGBA {
			c, d := a(t), b(t)
			return fit.RGBA{c[0] * d[0], c[1] * d[1], c[2] * d[2], c[3] * d[3]}
		}
	}
	return shade{low: product(s.low, other.low), high: product(s.high, other.high), corners: slices.Concat(s.corners, other.corners)}
}

// within gives the shade with its whole time squeezed into a part.
func (s shade) within(part interval) shade {
	return shade{
		low:     func(t float64) fit.RGBA { return s.low(part.share(t)) },
		high:    func(t float64) fit.RGBA { return s.high(part.share(t)) },
		corners: part.corners(s.corners),
	}
}

func (s shade) channel(i int) quantity {
	return quantity{func(t float64) float64 { return s.low(t)[i] }, func(t float64) float64 { return s.high(t)[i] }, s.corners}
}

func (s shade) anyChannel(has func(quantity) bool) bool {
	return has(s.channel(0)) || has(s.channel(1)) || has(s.channel(2)) || has(s.channel(3))
}

func (s shade) varies() bool { return s.anyChannel(quantity.varies) }

// gradient gives one that multiplies, which is unset if it is always white.
func (s shade) gradient() (g curves.Gradient) {
	if !s.anyChannel(func(q quantity) bool { return !q.is(1) }) {
		return g
	}
	g = fit.Gradient(s.low, s.corners...)
	if s.anyChannel(quantity.isRandom) {
		g.Other = new(fit.Gradient(s.high, s.corners...))
	}
	return g
}

// split parts colour from opacity, as Unity's editor does. Two gradients stay whole, as they share one mix.
func (s shade) split() (curves.Gradient, curves.Curve) {
	if s.anyChannel(quantity.isRandom) {
		return s.gradient(), curves.Curve{}
	}
	solid := s.mapped(func(c fit.RGBA) fit.RGBA { return fit.RGBA{c[0], c[1], c[2], 1} })
	return solid.gradient(), s.channel(3).mapped(func(a float64) float64 { return min(a, 1) }).factor()
}

// palette gives evenly spaced colours, so that each is as likely as it is on the gradient.
func (s shade) palette() (p effect.Palette) {
	const colors = 24
	for i := range colors {
		p = append(p, s.high((float64(i)+0.5)/colors).NRGBA())
	}
	// Equal steps need one entry each.
	distinct := slices.Compact(slices.Clone(p))
	for i, c := range p {
		if c != distinct[i*len(distinct)/colors] {
			return p
		}
	}
	return distinct
}
