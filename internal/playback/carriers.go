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
			member.parents = append(member.parents, p.carry(i, row, handed))
		}
		p.linkSiblings(i, handed)
	}
	// Inner carriers come later in the list, and their lives count towards the outer ones'.
	for i := len(p.emitters) - 1; i >= 0; i-- {
		if p.emitters[i].fixed.Carrier {
			p.setCarrierLife(i)
		}
	}
}

// carry readies a carrier and a member for the link between them, and gives it.
func (p *Program) carry(carrier, row int, sub effect.SubEmitter) Link {
	member := &p.emitters[row]
	sub.Follow = member.Space == effect.SpaceLocal
	if sub.Follow {
		sub.InheritVelocity = effect.Number{}
	}
	l := Link{Link: effect.Link{SubEmitter: &sub, Parent: carrier, Child: row, Index: -1}, carried: true}
	member.fixed.PerParent = true
	member.inPlaying = true
	p.emitters[carrier].supply(l)
	return l
}

// linkSiblings has the members that others set off take part in those others' playings.
func (p *Program) linkSiblings(carrier int, handed effect.SubEmitter) {
	handed.InheritVelocity = effect.Number{}
	for _, row := range p.graph.Order() {
		member := &p.emitters[row]
		if member.Carrier != carrier {
			continue
		}
		for i := range member.parents {
			l := &member.parents[i]
			parent := &p.emitters[l.Parent]
			l.sibling = parent.Carrier == carrier && parent.inPlaying
			if l.sibling && !member.inPlaying {
				member.quiet = new(p.carry(carrier, row, handed))
			}
		}
	}
}

// anchor gives what places some points of an emitter. One that is bound to a parameter is the game's, and so is
// the same for every playing.
func (e *compiledEmitter) anchor(space effect.Anchor, points ...effect.Vector) engine.Anchor {
	isBound := func(v effect.Vector) bool { return v.Param != "" }
	if space == effect.AnchorEffect && e.inPlaying && e.Unstoppable && !slices.ContainsFunc(points, isBound) {
		return engine.AnchorSite
	}
	return anchors[space]
}

// handedDown gives the link from a carrier to its members. It also has a carrier that plays for a parent's life
// stay with that parent, and end with it.
func (e *compiledEmitter) handedDown() effect.SubEmitter {
	down := effect.SubEmitter{Event: effect.OnLife, Probability: effect.Constant(1), InheritPosition: true}
	if q := e.quiet; q != nil {
		down.InheritRotation = q.InheritRotation
		down.InheritSize = q.InheritSize
		down.InheritStretch = q.InheritStretch
		down.InheritColor = q.InheritColor
		down.DieWithParent = q.DieWithParent
	}
	for i := range e.parents {
		l := &e.parents[i]
		down.InheritRotation = down.InheritRotation || l.InheritRotation || l.AlongNormal && l.Event == effect.OnCollision
		down.InheritSize = down.InheritSize || l.InheritSize
		down.InheritStretch = down.InheritStretch || l.stretches()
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
	lives := map[int]float64{}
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
		needsPlace := member.Unstoppable || len(member.SubEmitters) > 0
		if link := member.parents[len(member.parents)-1]; link.Follow || link.DieWithParent || carrier.moves() && needsPlace {
			last += p.lifeWithSiblings(i, lives)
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

// moves reports whether a carrier's particles may leave the place where they start.
func (e *compiledEmitter) moves() bool {
	return len(e.parents) == 0 || slices.ContainsFunc(e.parents, func(l Link) bool { return l.Follow || l.InheritVelocity != effect.Number{} })
}

// lifeWithSiblings gives how long after its birth a member's particle may leave any in its playing. known
// has the rows that have been worked out.
func (p *Program) lifeWithSiblings(row int, known map[int]float64) float64 {
	if life, ok := known[row]; ok {
		return life
	}
	after := 0.0
	for _, l := range p.graph.Children(row) {
		if child := &p.emitters[l.Child]; child.inPlaying && child.Carrier == p.emitters[row].Carrier {
			after = max(after, p.lifeWithSiblings(l.Child, known))
		}
	}
	known[row] = p.Life(row) + after
	return known[row]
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
