package playback

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A carrier has a particle for each playing of a group; see [effect.Role]. Sub-emitters act on that particle as on
// any other, and the members take from it whatever it has taken from its parent.

// linkCarriers gives the members of each carrier their links to it. The carriers must have theirs to their parents.
func (p *Program) linkCarriers() {
	for i := range p.emitters {
		carrier := &p.emitters[i]
		if !carrier.Carries || !carrier.Enabled {
			continue
		}
		carrier.fixed.Carrier = true
		handed := carrier.handedDown()
		for _, l := range carrier.parents {
			p.emitters[l.Parent].supply(l)
		}
		for _, row := range p.graph.Carried(i) {
			member := &p.emitters[row]
			if !member.Enabled {
				continue
			}
			sub := handed
			sub.Follow = member.Space == effect.SpaceLocal
			if sub.Follow {
				sub.InheritVelocity = effect.Number{}
			}
			l := Link{Link: effect.Link{SubEmitter: &sub, Parent: i, Child: row, Index: -1}, carried: true}
			member.parents = append(member.parents, l)
			member.fixed.PerParent = true
			carrier.supply(l)
		}
	}
	// Inner carriers come later in the list, and their lives count towards the outer ones'.
	for i := len(p.emitters) - 1; i >= 0; i-- {
		if p.emitters[i].fixed.Carrier {
			p.setCarrierLife(i)
		}
	}
}

// handedDown gives the link from a carrier to its members. It also has a carrier that plays for a parent's life
// stay with that parent, and end with it.
func (e *compiledEmitter) handedDown() effect.SubEmitter {
	down := effect.SubEmitter{Event: effect.OnLife, Probability: effect.Constant(1), InheritPosition: true}
	for i := range e.parents {
		l := &e.parents[i]
		down.InheritRotation = down.InheritRotation || l.InheritRotation || l.AlongNormal && l.Event == effect.OnCollision
		down.InheritSize = down.InheritSize || l.InheritSize
		down.InheritColor = down.InheritColor || l.InheritColor
		down.DieWithParent = down.DieWithParent || l.diesWithParent()
		inheritsVelocity := l.InheritVelocity != effect.Number{}
		if l.Event != effect.OnLife || l.carried {
			if inheritsVelocity {
				down.InheritVelocity = effect.Constant(1)
			}
			continue
		}
		if inheritsVelocity {
			down.InheritVelocity = l.InheritVelocity
		}
		l.SubEmitter = new(*l.SubEmitter)
		l.Follow = true
		l.DieWithParent = true
		l.InheritVelocity = effect.Number{}
	}
	return down
}

// livesWithParent reports whether all of a carrier's particles last as long as their parents do.
func (e *compiledEmitter) livesWithParent() bool {
	forLife := func(l Link) bool { return l.Event == effect.OnLife && !l.carried }
	return e.Carries && len(e.parents) > 0 && e.Bursts != nil && e.Bursts[0].Trigger == "" &&
		!slices.ContainsFunc(e.parents, func(l Link) bool { return !forLife(l) })
}

// setCarrierLife has a carrier's particles last for as long as its members may need them.
func (p *Program) setCarrierLife(row int) {
	carrier := &p.emitters[row]
	span := 0.0
	for _, i := range p.graph.Carried(row) {
		member := &p.emitters[i]
		if !member.Enabled {
			continue
		}
		last, ok := lastOwnBirth(member.Emitter, member.Timing.Duration)
		if slices.ContainsFunc(member.Bursts, func(b effect.Burst) bool { return b.Trigger != "" }) {
			last, ok = max(last, member.Timing.Duration), true
		}
		last, reached, loops := inOuterTime(&member.Schedule, last)
		if link := member.parents[len(member.parents)-1]; link.Follow || link.DieWithParent {
			last += p.Life(i)
		}
		if loops || member.Holds() {
			last = math.Inf(1)
		}
		if ok && reached {
			span = max(span, last)
		}
	}
	life := (span + float64(2*p.StepLength())) * carrier.Pace
	if carrier.livesWithParent() || life > 1e9 {
		life = math.Inf(1)
	}
	carrier.Lifetime = effect.Constant(life)
	if inner := &carrier.Inner; inner.Timing.Loop && len(carrier.parents) == 0 {
		lap := inner.Timing.Duration
		for _, stage := range inner.Outer {
			lap += stage.Start
		}
		carrier.fixed.CarrierLap = lap / inner.Pace * carrier.Pace
	}
}

// placeCarrier puts a carrier where its group stands, or at that offset from its parent.
func (t translator) placeCarrier(o *engine.Options, g *groupSettings, seed uint64) {
	sample := t.group(g, seed)
	exactly := func(v engine.Vec3) [3]engine.Range {
		return [3]engine.Range{engine.Exactly(v.X), engine.Exactly(v.Y), engine.Exactly(v.Z)}
	}
	o.Pose.Position = exactly(sample.position)
	o.Pose.Angles = exactly(sample.angles.Scale(degree))
	o.Size = engine.Exactly(sample.scale)
}

// mount gives where a member lies on its carrier. Its Transform holds the scale of the groups between them,
// and also their turn, unless the carrier's takes the place of that.
func (e *playingEmitter) mount(l *Link) engine.Transform {
	at := e.within.onCarrier
	mount := engine.Transform{Scale: at.Scale}
	if l.InheritRotation {
		mount.Orientation = at.Orientation
		at.Orientation = engine.Orientation{}
	}
	if at.Position != (engine.Vec3{}) {
		mount.Position = pointBack(at, engine.Vec3{}).Scale(-1)
	}
	return mount
}
