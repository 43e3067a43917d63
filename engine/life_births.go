package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A birthBatch is births of several parents that are made together, since most have only one or two in a step.
type birthBatch struct {
	// These have an entry for each birth. frames is empty if all have the same.
	attachments []uint32
	times       []float64
	frames      []childFrame
	weight      float32
	// first is the index of the first of those that are being made.
	first int
}

// ownFrames gives a frame for each of the count newborns in hand, or nil if they all have the same.
func (p *Parent) ownFrames(count int) []childFrame {
	if p == nil || p.batch == nil || len(p.batch.frames) == 0 {
		return nil
	}
	return p.batch.frames[p.batch.first:][:count]
}

// placeOnFrames is placeColumns for newborns that each have a frame, none of which is stretched.
func (s *spawner) placeOnFrames(frames []childFrame, from int) {
	s.placeColumns(&spawnFrame{frame: identity}, from)
	positions, velocities := s.store.vectors(positionX, from, s.store.length), s.store.vectors(velocityX, from, s.store.length)
	for i := range frames {
		f := &frames[i].frame
		positions.set(i, f.point(positions.at(i)))
		velocities.set(i, f.vector(velocities.at(i)))
	}
}

// A lifeSpawner makes the births that one link has due in a step.
type lifeSpawner struct {
	*lifeEmission
	link int
	*ParentLink
	// base is the frame for a parent at the origin. Every birth has it if shared is set, and has it but for
	// its origin if shifted is.
	base            childFrame
	shared, shifted bool
}

// spawnDue makes no more than two capacities of a link's births, and counts the rest.
func (e *lifeEmission) spawnDue(link int) {
	if len(e.due) == 0 {
		return
	}
	in := e.state
	o := in.emitter
	l := &e.attached.sim.links[link]
	s := lifeSpawner{lifeEmission: e, link: link, ParentLink: l, base: in.childFrame(l, 0, &particlePose{}, Vec3{}, &in.posed)}
	s.shared = l.Follow && (o.Space == SpaceLocal || !o.posesEachPlaying && !l.Sibling)
	s.shifted = !l.Follow && !l.InheritRotation && o.Space == SpaceWorld && !o.posesEachPlaying && !l.Sibling
	due := e.due
	room := int64(o.Capacity - e.spawner.store.count())
	if o.Overflow == OverflowReplaceOldest {
		due = s.skipReplaced(due)
		room = math.MaxInt64
	}
	// These are sampled once for all the births that are made together.
	batches := !l.InheritColor && (l.Follow || !l.InheritSize) && !o.Shape.Even && !o.birthsFollowTime()
	if l.Sibling && in.hasSites() {
		site := e.attached.siteLink()
		batches = batches && !site.InheritColor && !site.InheritSize
	}
	most := int64(min(o.Capacity, blockSize))
	for i := range due {
		d := &due[i]
		if room <= 0 {
			tally(&e.spawner.dropped, d.count)
			continue
		}
		room -= d.count
		alone := !batches || d.count > most || d.count >= fewBirths && !s.shared && (!d.steady || !d.timed)
		if alone || d.weight != e.batch.weight || int64(len(e.batch.attachments))+d.count > most {
			s.flush()
		}
		if alone {
			s.spawnAlone(d)
		} else {
			s.addToBatch(d)
		}
	}
	s.flush()
}

// skipReplaced counts the births that later ones would replace within the step, and gives the rest.
func (s *lifeSpawner) skipReplaced(due []lifeBirths) []lifeBirths {
	first := len(due)
	for kept := int64(0); first > 0 && kept < int64(s.state.emitter.Capacity); kept += due[first].count {
		first--
	}
	for i := range due[:first] {
		s.spawner.skipBirths(due[i].count)
		s.noteBirths(due[i].attachment, s.spawner.store.spawned)
	}
	return due[first:]
}

func (s *lifeSpawner) noteBirths(index uint32, spawned uint64) {
	if trace := s.spawner.recorder.trace; trace.NoteBirths(spawned, BornOfParent, s.link) {
		trace.Parent = s.attached.list[index].id
	}
}

func (s *lifeSpawner) addToBatch(due *lifeBirths) {
	b := &s.batch
	b.weight = due.weight
	ownFrames := !s.shared || !s.InheritVelocity.isZero()
	for i := range due.count {
		time := s.state.time()
		if due.timed {
			time = due.timeOf(i)
		}
		b.attachments = append(b.attachments, due.attachment)
		b.times = append(b.times, time)
		switch {
		case !ownFrames:
		case i > 0 && !due.timed:
			b.frames = append(b.frames, b.frames[len(b.frames)-1])
		default:
			b.frames = append(b.frames, s.frameAt(due, time))
		}
	}
}

func (s *lifeSpawner) flush() {
	b := &s.batch
	if len(b.attachments) == 0 {
		return
	}
	s.attached.frame = s.base
	parent := Parent{Places: s.InheritPosition || s.Follow, VelocityShare: s.InheritVelocity, frame: &s.attached.frame, batch: b}
	first := s.spawner.store.spawned
	made := s.spawner.spawn(&births{count: int64(len(b.attachments)), parent: &parent, weight: b.weight, timed: true})
	if trace := s.spawner.recorder.trace; trace != nil && trace.ID >= first && trace.ID-first < uint64(made) {
		s.noteBirths(b.attachments[trace.ID-first], trace.ID+1)
	}
	b.attachments = b.attachments[:0]
	b.times = b.times[:0]
	b.frames = b.frames[:0]
}

// spawnAlone makes one parent's births.
func (s *lifeSpawner) spawnAlone(due *lifeBirths) {
	a := &s.attached.list[due.attachment]
	parent := s.parent(a.birthSize, a.tint)
	s.attached.inheritFromSite(&parent, s.ParentLink, a.site)
	parent.Velocity = a.velocity
	parent.frame = &s.attached.frame
	b := due.births
	b.parent = &parent
	// A stream that stays behind is made a birth at a time, unless it would fill the emitter.
	pieces := int64(1)
	if b.steady && b.count <= int64(s.state.emitter.Capacity) && s.startsOnTheWay(due) {
		pieces = b.count
		b.count = 1
	}
	for range pieces {
		s.attached.frame = s.frameAt(due, b.first)
		s.spawner.spawn(&b)
		b.first += b.gap
		b.before++
	}
	s.noteBirths(due.attachment, s.spawner.store.spawned)
}

// startsOnTheWay reports whether some births start where their parent was at their own moments.
func (s *lifeSpawner) startsOnTheWay(due *lifeBirths) bool {
	a := &s.attached.list[due.attachment]
	return due.timed && !s.Follow && (due.steady || due.gap == 0) && a.parent != a.parentBefore
}

// frameAt gives the frame for one of some births, which falls at a clock time.
func (s *lifeSpawner) frameAt(due *lifeBirths, time float64) childFrame {
	in := s.state
	a := &s.attached.list[due.attachment]
	on := a.parent
	if s.startsOnTheWay(due) {
		share := exact.Unit(float32((time - in.stepStart) / a.stepLength(in)))
		on.Transform = a.parentBefore.Lerp(on.Transform, share)
		on.roll = lerpAngle(a.parentBefore.roll, on.roll, share)
	}
	var site uint32
	if s.Sibling {
		site = a.site
	}
	c := s.base
	switch {
	case s.shifted && s.InheritPosition:
		c.origin = on.Position.Add(c.origin).bound(farthest)
	case s.shared || s.shifted:
	case in.emitter.posesEachPlaying:
		pose := a.playing.poseAt(in, due.time)
		c = in.childFrame(s.ParentLink, site, &on, Vec3{}, &pose)
	default:
		c = in.childFrame(s.ParentLink, site, &on, Vec3{}, &in.posed)
	}
	c.attachment = due.attachment
	c.parentVelocity = a.velocity
	c.time = due.time
	c.lap = a.playing.serial + uint32(a.playing.timeline.lap)
	c.ownTime = true
	if in.emitter.InheritVelocity.set && !s.Follow && in.emitter.Space == SpaceWorld && in.clock.dt > 0 {
		c.velocity = a.parent.Position.Sub(a.parentBefore.Position).Scale(float32(1 / a.stepLength(in))).bound(largest)
	}
	return c
}
