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
func (in *instance) childFrame(l *ParentLink, parent *particlePose, normal Vec3, pose *poseSample) (c childFrame) {
	o := in.emitter
	if l.Mount != (Transform{}) {
		mounted := l.mounted(*pose)
		pose = &mounted
	}
	host := in.transform
	if l.InheritPosition || l.Follow {
		host.Position = parent.Position
	}
	if l.InheritRotation {
		host.Orientation = parent.Orientation
		c.roll = parent.roll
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
	if l.Follow || l.turns() || pose.Orientation != in.posed.Orientation {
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
	at.frame = in.childFrame(l, &pose, normal, &in.posed)
	if l.attaches() {
		at.frame.attachment = at.ofEvent(link, event)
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
