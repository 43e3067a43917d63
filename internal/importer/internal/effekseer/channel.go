package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// A channel is one axis of a location, rotation or scale as a particle ages. It is a sum of parts, each
// with a draw of its own. Time is in frames.
type channel struct {
	start, velocity, acceleration span
	terms                         []term
}

// A term is an amount times a function of the age.
type term struct {
	amount span
	shape  func(age float64) float64
	// inFrames is set if the shape keeps its pace whatever the particle's Life.
	inFrames bool
}

type channels [3]channel

func (ch channel) varies() bool {
	return ch.velocity != span{} || ch.acceleration != span{} || len(ch.terms) > 0
}

func (ch channel) isZero() bool { return ch.start == span{} && !ch.varies() }

// at gives the span with the mean and variance of the particles' values at an age.
func (ch channel) at(age float64) span {
	sum := ch.start.plus(ch.velocity.times(age)).plus(ch.acceleration.times(age * age / 2))
	for _, t := range ch.terms {
		sum = sum.plus(t.amount.times(t.shape(age)))
	}
	return sum
}

// add adds a multiple of another channel.
func (ch *channel) add(other channel, k float64) {
	if math.Abs(k) < 1e-9 {
		return
	}
	ch.start = ch.start.plus(other.start.times(k))
	ch.velocity = ch.velocity.plus(other.velocity.times(k))
	ch.acceleration = ch.acceleration.plus(other.acceleration.times(k))
	for _, t := range other.terms {
		t.amount = t.amount.times(k)
		ch.terms = append(ch.terms, t)
	}
}

// curve follows the channel over a life, between two curves if it is random. It is the zero curve if the channel is 0.
func (ch channel) curve(life float64) curves.Curve {
	if ch.isZero() {
		return curves.Curve{}
	}
	curve := fit.Curve(func(t float64) float64 { return ch.at(t * life).low })
	if ch.at(0).random() || ch.at(life/2).random() || ch.at(life).random() {
		curve.Other = new(fit.Curve(func(t float64) float64 { return ch.at(t * life).high }))
	}
	return curve
}

// goesByFrames reports whether a curve over life would play the channel at the wrong pace in a longer or shorter life.
func (ch channel) goesByFrames() bool {
	for _, t := range ch.terms {
		if t.inFrames {
			return true
		}
	}
	return ch.velocity != span{} || ch.acceleration != span{}
}

func (chs channels) vary() bool    { return chs[0].varies() || chs[1].varies() || chs[2].varies() }
func (chs channels) areZero() bool { return chs[0].isZero() && chs[1].isZero() && chs[2].isZero() }

func (chs channels) at(age float64) spans {
	return spans{chs[0].at(age), chs[1].at(age), chs[2].at(age)}
}

func (chs channels) transformed(m matrix) (result channels) {
	for i := range 9 {
		result[i%3].add(chs[i/3], m[i/3][i%3])
	}
	return result
}

func (chs channels) stretched(by vec) channels {
	return chs.transformed(matrix{{0: by[0]}, {1: by[1]}, {2: by[2]}})
}

func fixedChannels(v vec) channels {
	return channels{{start: exactly(v[0])}, {start: exactly(v[1])}, {start: exactly(v[2])}}
}

// readPVA reads a start, a velocity and an acceleration. axis is "" for a single number.
func readPVA(e *tree.Element, start, axis string, absent float64) channel {
	e.Skip(start+"/DrawnAs", "Velocity/DrawnAs", "Acceleration/DrawnAs")
	return channel{
		start:        readSpan(e, start+"/"+axis, absent),
		velocity:     readSpan(e, "Velocity/"+axis, 0),
		acceleration: readSpan(e, "Acceleration/"+axis, 0),
	}
}

// readEased reads one axis of an easing over a life.
func readEased(e *tree.Element, axis string, absent, life float64) channel {
	e.Skip("Start/DrawnAs", "End/DrawnAs", "Middle/DrawnAs")
	kind := e.Int("Type", 0)
	ownType := "Type" + axis
	if axis == "" {
		ownType = "Type_A"
	}
	if own := e.Int(ownType, 1); e.Bool("IsIndividualTypeEnabled", false) {
		kind = own
	}
	if !e.Bool("IsRandomGroupEnabled", false) {
		e.Skip("RandomGroup"+axis, "RandomGroupA")
	}
	ease := readEasingOfType(e, kind)
	gone := func(age float64) float64 { return ease(min(age/life, 1)) }
	start, middle, end := readSpan(e, "Start/"+axis, absent), readSpan(e, "Middle/"+axis, absent), readSpan(e, "End/"+axis, absent)
	var ch channel
	switch {
	case e.Bool("IsMiddleEnabled", false):
		middleAt := middleShare(e, axis, absent)
		for i, amount := range [...]span{start, middle, end} {
			ch.terms = append(ch.terms, term{amount: amount, shape: func(age float64) float64 { return splineWeights(gone(age), middleAt)[i] }})
		}
	case start.random():
		ch.terms = []term{{amount: start, shape: func(age float64) float64 { return 1 - gone(age) }}, {amount: end, shape: gone}}
	case start == end:
		ch.start = start
	default:
		ch.start = start
		ch.terms = []term{{amount: end.plus(start.times(-1)), shape: gone}}
	}
	return ch
}

// middleShare gives how much of an easing's whole way lies before its middle point.
func middleShare(e *tree.Element, axis string, absent float64) float64 {
	point := func(key string) vec {
		if axis == "" {
			return vec{readSpan(e, key, absent).mean()}
		}
		return readSpans(e, key, unitScale.times(absent)).mean()
	}
	back := point("Middle").times(-1)
	first, second := point("Start").plus(back).length(), point("End").plus(back).length()
	if first+second == 0 {
		return 0.5
	}
	return min(max(first/(first+second), 0.001), 0.999)
}

// readKeyed reads one axis of an F-curve over a life.
func (c *conversion) readKeyed(keys *tree.Element, axis string, absent, life float64) channel {
	f := c.readFCurve(keys, axis, absent)
	if len(f.keys) < 2 {
		return channel{start: f.offset.plus(exactly(f.at(0, life)))}
	}
	shape := func(age float64) float64 { return f.at(age/life, life) }
	return channel{start: f.offset, terms: []term{{exactly(1), shape, !f.percent}}}
}

func eachAxis(read func(axis string) channel) channels {
	return channels{read("X"), read("Y"), read("Z")}
}
