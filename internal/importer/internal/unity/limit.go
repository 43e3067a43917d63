package unity

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// A speedLimit is a Limit Velocity over Lifetime module, in the effect's units.
type speedLimit struct {
	speed quantity
	// decay is the rate, in each second, at which speed above the limit is lost.
	decay float64
	// drag is a deceleration or, if quadratic, that for each square of the speed.
	drag      quantity
	quadratic bool
}

const (
	// dampenRate is how often in a second Unity takes the Dampen share off the speed above the limit.
	dampenRate = 30
	// instantDecay leaves nothing to see of the excess after one frame.
	instantDecay = 200
)

func (m *emitter) readSpeedLimit() (l speedLimit) {
	n := m.module("ClampVelocityModule")
	unit := max(m.place.unit(), 1e-6)
	l.decay = min(-dampenRate*math.Log(1-min(max(n.Get("dampen").Float(), 0), 1)), instantDecay)
	l.speed = readQuantity(n.Get("magnitude"), 0)
	if n.Get("separateAxis").Bool() && l.decay > 0 {
		axes := readAxes(n, "x", "y", "z", 0)
		l.speed = axes[0].joined(axes[1], math.Max).joined(axes[2], math.Max)
		m.note(draft.Approximated, "Limit Velocity: Separate Axes", "the highest of the three limits holds for the whole speed")
	}
	l.speed = l.speed.mapped(math.Abs).times(unit)

	l.drag = readQuantity(n.Get("drag"), 0).mapped(positive)
	if n.Get("multiplyDragByParticleSize").Bool() {
		l.drag = l.drag.multiplied(m.widestSide().mapped(func(side float64) float64 { return math.Pi * side * side / 4 }))
	}
	if l.quadratic = n.Get("multiplyDragByParticleVelocity").Bool(); l.quadratic {
		unit = 1 / unit
	}
	l.drag = l.drag.times(unit)
	return l
}

func (m *emitter) limitVelocity() {
	e := &m.to
	l := m.readSpeedLimit()
	lowest, highest := l.speed.extremes()
	speed := m.startVelocity().length()
	scatter := (e.Speed.Max - e.Speed.Min) / 2
	pulled := m.meanPull(0.25) != vec{} || m.meanPull(0.75) != vec{}
	if !pulled && speed+scatter <= lowest {
		l.decay = 0
	}
	switch {
	case l.decay == 0 && !l.quadratic, l.decay == 0 && l.drag.isZero():
		e.Thrust, e.ThrustOverLife = l.drag.times(-1).split()
	case !l.drag.isZero():
		m.followMiddleParticle(l)
	case highest == 0:
		e.Drag = effect.Constant(l.decay)
	case lowest == highest && l.decay == instantDecay:
		e.MaxSpeed = effect.Constant(highest)
	case lowest == highest && speed+scatter <= lowest:
		// Only its pull takes it past the limit, and then as far as the decay allows.
		e.MaxSpeed = effect.Constant(highest + m.meanPull(0.5).length()/l.decay)
		m.note(draft.Approximated, "Limit Velocity", "the limit is a hard one, at the speed where Dampen would hold the particle")
	case !l.speed.varies() && speed-scatter >= highest && !pulled && l.decay < instantDecay:
		// Drag alone would take it to rest. A thrust holds it at the limit.
		e.Drag = effect.Constant(l.decay)
		e.Thrust = l.speed.times(math.Expm1(l.decay*stepTime) / stepTime).number()
	default:
		m.followMiddleParticle(l)
	}
}

// stepTime is that of an effect's default step.
const stepTime = 1.0 / 60

// followMiddleParticle finds the drag over life that slows the middle particle as Unity does.
func (m *emitter) followMiddleParticle(l speedLimit) {
	const steps = 256
	dt := m.meanLife() / steps
	velocity := m.startVelocity()
	var rates [steps + 1]float64
	for i := range rates {
		t := float64(i) / steps
		velocity = velocity.plus(m.meanPull(t).scaled(dt))
		before := velocity.length()
		after := before
		if limit := l.speed.at(t); after > limit {
			after = limit + (after-limit)*math.Exp(-l.decay*dt)
		}
		if l.quadratic {
			after /= 1 + l.drag.at(t)*after*dt
		} else {
			after = max(after-l.drag.at(t)*dt, 0)
		}
		switch {
		case before > 1e-9:
			rates[i] = min(math.Log(before/after)/dt, instantDecay)
			velocity = velocity.scaled(after / before)
		case i > 0:
			rates[i] = rates[i-1]
		}
	}
	m.to.Drag, m.to.DragOverLife = dragOf(rates[:])
	m.note(draft.Approximated, "Limit Velocity", "it is a drag over life, which is right for a particle of mean speed and size")
}

// dragOf follows evenly spaced rates. If that takes many keys they are averaged, which takes off as much speed in all.
func dragOf(rates []float64) (effect.Number, curves.Curve) {
	last := len(rates) - 1
	for reach := 0; ; reach = max(2*reach, 2) {
		means := make([]float64, len(rates))
		for i := range means {
			near := rates[max(i-reach, 0) : min(i+reach, last)+1]
			for _, rate := range near {
				means[i] += rate / float64(len(near))
			}
		}
		rate := func(t float64) float64 {
			along := t * float64(last)
			i := min(int(along), last-1)
			return means[i] + (means[i+1]-means[i])*(along-float64(i))
		}
		drag, overLife := quantity{low: rate, high: rate}.split()
		if len(overLife.Keys) <= fit.MostKeys || reach > last {
			return drag, overLife
		}
	}
}
