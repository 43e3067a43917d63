package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// An Arrival blends each particle's own motion into a flight that ends on a point as its life ends.
// A particle that would be at p without it is at p + w·(Point − p), where w follows the Ease from 0 to 1.
// If the point moves, particles turn towards it and do not jump.
type Arrival struct {
	// Point turns the arrival on, if any axis is set. Each particle samples its own from the ranges.
	Point  [3]Range
	Anchor Anchor
	// Ease gives w over a particle's life; default a straight line. It is tilted so as to run from 0 to 1,
	// and cut off above 1.
	Ease *curves.Table
}

type arrivalOptions struct {
	// Arrival is live.
	Arrival Arrival
}

const (
	// These three are what the arrival added to a particle's motion in its last move.
	flightX attribute = 61
	flightY attribute = 62
	flightZ attribute = 63

	chooseArrivalX choice = 78
	chooseArrivalY choice = 79
	chooseArrivalZ choice = 80
	mixArrival     choice = 84
)

// This comes after all else that carries a particle, since it blends their sum, and before collision.
var arrivalBehaviour = behaviour{
	order: 138,
	validate: func(o *Options, check *validator) {
		check.signed("Arrival.Point", o.Arrival.Point[:]...)
		check.require(o.Arrival.Anchor <= AnchorSite, "Arrival.Anchor", "one of the anchors")
	},
	cpuOnly:      func(o *Options) string { return reasonIf(o.Arrival.isSet(), "an arrival") },
	gpuPriority:  85,
	startsAtZero: vectorAttributes(flightX, 3),
	enabled:      func(o *Options) bool { return o.Arrival.isSet() },
	move:         flyToPoint,
	addMotion: func(ps *particles, slot int, _ float32, motion Vec3) Vec3 {
		return motion.Add(ps.store.vector(flightX, slot))
	},
	writes: func(ps *particles) attributes { return vectorAttributes(flightX, ps.state.emitter.Dimensions) },
}

func (a *Arrival) isSet() bool { return a.Point[0].set || a.Point[1].set || a.Point[2].set }

// pointOf gives one particle's point, in the anchor's frame.
func (a *Arrival) pointOf(d *rng, serial uint32) Vec3 {
	along := func(axis choice) float32 {
		r := a.Point[axis]
		if !r.varies() {
			return r.low
		}
		return r.at(d.mix(chooseArrivalX+axis, serial))
	}
	return Vec3{along(0), along(1), along(2)}
}

// An arrivalEase is one particle's Ease, with what it takes to tilt that.
type arrivalEase struct {
	curve            *curves.Table
	mix, first, last float32
}

func (ps *particles) arrivalEase(slot int) arrivalEase {
	e := arrivalEase{curve: ps.state.emitter.Arrival.Ease}
	if tableOf(e.curve).Other() != nil {
		e.mix = ps.state.rng.mix(mixArrival, ps.store.bits(serial, slot))
	}
	e.first, e.last = e.value(0), e.value(1)
	return e
}

func (e *arrivalEase) value(life float32) float32 {
	switch {
	case e.curve == nil:
		return life
	case tableOf(e.curve).Other() == nil:
		return e.curve.At(life)
	}
	return tableOf(e.curve).MixAt(life, e.mix)
}

// at gives how far the flight has taken over at an age.
func (e *arrivalEase) at(age, lifetime float32) float32 {
	if age >= lifetime*kernel.Nearly {
		return 1
	}
	life := exact.Unit(age / lifetime)
	return min(e.value(life)-exact.Lerp(e.first, e.last-1, life), 1)
}

// closingShare gives the share of its distance from the point that a particle covers as the ease goes from one
// value to another.
func closingShare(before, now float32) float32 {
	// An ease that falls back from near 1 magnifies whatever distance is left, so this bounds by how much.
	const leastLeft = 0.05
	switch {
	case now >= 1:
		return 1
	case now < before:
		return (now - before) / max(1-before, leastLeft)
	}
	return (now - before) / (1 - before)
}

// flyToPoint works from where each particle is, and keeps no path of its own. For a point that stands still that
// gives the blend exactly, at any length of step.
func flyToPoint(m *integrator) {
	p := &m.pass
	ps := m.particles
	in := m.state
	arrival := &in.emitter.Arrival
	var ease arrivalEase
	shared := in.anchorFrame(arrival.Anchor, ps.origin)
	var room frame
	stretch := in.stretch()
	for slot := p.from; slot < p.to; slot++ {
		if slot == p.from || tableOf(arrival.Ease).Other() != nil {
			ease = ps.arrivalEase(slot)
		}
		if !m.store.alive(slot) {
			continue
		}
		age, life := ps.age(slot)-float32(p.ago), m.store.float(lifetime, slot)
		taken := ease.at(age, life)
		// A follower is measured outside its parent's frame, whose motion fades with its own.
		from, to := ps.lastMove(slot)
		anchor := ps.anchorFor(slot, arrival.Anchor, &shared, &room)
		point := in.inPlane(anchor.point(arrival.pointOf(&in.rng, m.store.bits(serial, slot))))
		if stretch != noStretch {
			point = unstretch(point, stretch, to)
		}
		shift := point.Sub(from).Scale(closingShare(ease.at(age-p.dt, life), taken)).Sub(to.Sub(from).Scale(taken)).bound(farthest)
		if space, follows := ps.followerSpace(slot); follows {
			shift = space.vectorBack(shift)
		}
		ps.setVector(positionX, slot, m.store.vector(positionX, slot).Add(shift))
		// The last sliver of a life makes up for a whole step of the point's travel, which is no true speed.
		isSliver := p.ago > float64(p.dt) && m.store.vector(flightX, slot) != Vec3{}
		if p.dt > 0 && !isSliver {
			ps.setVector(flightX, slot, shift.Scale(min(1/p.dt, largest)).bound(farthest))
		}
	}
}

// passesSolids reports whether a particle is so far into its flight that no collider may bar its way.
func (ps *particles) passesSolids(slot int) bool {
	if !ps.state.emitter.Arrival.isSet() {
		return false
	}
	ease := ps.arrivalEase(slot)
	return ease.at(ps.age(slot), ps.store.float(lifetime, slot)) > 0.5
}

// releaseFlying clears the marks of a block's particles that pass through solids.
func (ps *particles) releaseFlying(marks kernel.Marks, from int) {
	if !ps.state.emitter.Arrival.isSet() {
		return
	}
	for i := range marks.Each {
		if ps.passesSolids(from + i) {
			marks[i/64] &^= 1 << (i % 64)
		}
	}
}

// arrive puts the event of a particle's dying of age on its point, free of the rounding of any space between.
func (ps *particles) arrive(event *Event, slot int) {
	in := ps.state
	arrival := &in.emitter.Arrival
	point := arrival.pointOf(&in.rng, ps.store.bits(serial, slot))
	switch {
	case arrival.Anchor == AnchorSite:
		point = in.host(ps.site(slot)).Point(point)
	case arrival.Anchor == AnchorTransform:
		point = in.transform.Point(point)
	case arrival.Anchor == AnchorSimulation && in.emitter.Space == SpaceLocal:
		point = in.world.point(point)
	case arrival.Anchor == AnchorWorld:
		point = in.across(point)
	}
	event.Position = in.inPlane(point).bound(farthest)
}
