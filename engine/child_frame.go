package engine

import "math"

// A childFrame is the emitter as the newborns of one parent find it, in their own space: that of their
// attachment if they follow it, and else simulation space.
type childFrame struct {
	spawnFrame
	turn       quaternion
	roll       float32
	attachment uint32
	// parentVelocity is set only in a birthBatch.
	parentVelocity Vec3
	// time is the effect time of the parent's playing, and lap the serial of its choices, if ownTime is set.
	time    float64
	lap     uint32
	ownTime bool
}

// childFrame puts the emitter's pose on a parent, where it would stand on the Transform. A zero normal is none.
// site is that of a parent that is a sibling, or 0.
func (in *instance) childFrame(l *ParentLink, site uint32, parent *particlePose, normal Vec3, pose *poseSample) (c childFrame) {
	o := in.emitter
	if l.Mount != (Transform{}) {
		mounted := l.mounted(*pose)
		pose = &mounted
	}
	host := in.host(site)
	if l.InheritPosition || l.Follow {
		host.Position = parent.Position
	}
	if l.InheritRotation {
		host.Orientation = parent.Orientation
		if !l.Site {
			c.roll = parent.roll // A turned Transform rolls no picture either.
		}
	}
	inherited := host.Orientation
	if normal != (Vec3{}) {
		host.Orientation = host.Orientation.withYAlong(normal)
		if o.Dimensions == 2 {
			c.roll = host.Orientation.angleAboutZ()
		}
	}
	placed := host.after(pose.Transform)
	c.stretch = noStretch
	switch local := o.Space == SpaceLocal; {
	case l.Follow && local:
		// The attachment's frame holds the pose.
		placed = Transform{Orientation: inherited.After(pose.Orientation).inverse().After(placed.Orientation)}
	case l.Follow:
		host.Position = Vec3{}
		if l.InheritRotation {
			host.Orientation = inherited.inverse().After(host.Orientation)
			c.roll -= parent.roll
		}
		if l.InheritRotation && normal == (Vec3{}) {
			host.Orientation = Orientation{} // Exactly, so that all parents' births can be made together.
		}
		placed = host.after(pose.Transform)
		c.stretch = pose.stretch
	case local && site != 0:
		placed = Transform{
			Position:    in.attached.frames[site].pointBack(placed.Position),
			Orientation: in.attached.list[site].now.Orientation.unit().inverse().After(placed.Orientation),
		}
	case local:
		placed = Transform{
			Position:    in.posed.unstretched(in.world.pointBack(placed.Position)),
			Orientation: in.placed.Orientation.inverse().After(placed.Orientation),
		}
	default:
		c.stretch = pose.stretch
	}
	if o.Space == SpaceLocal && l.Follow && normal == (Vec3{}) {
		placed.Orientation = Orientation{}
		c.roll = 0
	}
	if o.Space == SpaceLocal && o.Dimensions == 2 {
		c.roll = placed.Orientation.angleAboutZ()
	}
	if o.Aligned && o.Dimensions == 2 {
		c.roll = 0 // Its rotation takes the turn, with the direction of its launch.
	}
	placed.Position = placed.Position.bound(farthest)
	c.frame = placed.frame()
	if l.Follow || l.turns() || site != 0 || pose.Orientation != in.posed.Orientation {
		c.turn = placed.Orientation.unit().packed()
	}
	return c
}

// frameAtEvent gives the frame for the births at an event. It is valid until the next call.
func (at *attachments) frameAtEvent(link int, event *Event) *childFrame {
	l := &at.sim.links[link]
	in := &at.sim.state
	var normal Vec3
	if l.AlongNormal {
		normal = event.Normal
	}
	pose := event.pose()
	index := at.siteOf(l, event.site)
	if l.attaches() {
		index = at.ofEvent(link, event)
	}
	site := at.list[index].site
	posed := in.sitePose(site, in.time())
	at.frame = in.childFrame(l, site, &pose, normal, &posed)
	at.frame.attachment = index
	if site == 0 {
		return &at.frame
	}
	a := &at.list[site]
	if in.emitter.birthsFollowTime() {
		at.frame.time = a.playing.timeAt(in, at.siteLink(), in.time())
		at.frame.lap = a.playing.serial + uint32(a.playing.timeline.lap)
		at.frame.ownTime = true
	}
	if in.emitter.Space == SpaceWorld && !l.attaches() && !l.turns() {
		at.frame.velocity = in.perSecond(a.parent.Position.Sub(a.parentBefore.Position)).bound(largest)
	}
	return &at.frame
}

// adopt gives the newborns from a slot on what they keep of their parents. index is the first one's among its births.
func (s *spawner) adopt(from int, parent *Parent, index int64) {
	store := s.store
	c := &childFrame{}
	if parent != nil && parent.frame != nil {
		c = parent.frame
	}
	if parent != nil && parent.batch != nil {
		parent.batch.first = int(index)
		copy(store.own(attachmentIndex)[from:], parent.batch.attachments[index:])
	} else {
		store.fillBits(attachmentIndex, from, store.length, c.attachment)
	}
	for i, part := range c.turn {
		store.fillBits(turnX+attribute(i), from, store.length, math.Float32bits(part))
	}
	store.fillBits(birthRoll, from, store.length, math.Float32bits(c.roll))
	frames := parent.ownFrames(store.length - from)
	for i := range frames {
		if own := &frames[i]; own.turn != c.turn || own.roll != c.roll {
			for axis, part := range own.turn {
				store.setFloat(turnX+attribute(axis), from+i, part)
			}
			store.setFloat(birthRoll, from+i, own.roll)
		}
	}
}
