package engine

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// track brings the attachments to the end of the step, where the parents already are.
func (at *attachments) track() {
	in := &at.sim.state
	move, moved := ownersMove(at.owner, in.transform)
	at.forgetStep()
	at.owner = in.transform
	at.previous[0] = at.frames[0]
	at.frames[0] = in.emitterFrame(1)
	for index := 1; index < len(at.list); index++ {
		a := &at.list[index]
		carried := a.ridesOwner && moved
		if !a.used || a.still && !carried {
			continue
		}
		if carried {
			a.now = in.carried(a.now, &move, &at.sim.links[a.link])
		}
		a.still = !a.alive && !carried
		a.before = a.now
		a.parentBefore = a.parent
	}
	// The other links' attachments are placed by their sites.
	if at.sitesFrom >= 0 {
		at.trackLiving(at.sitesFrom)
		at.trackDeaths(at.sitesFrom)
	}
	for link := range at.sim.links {
		if at.sim.links[link].attaches() && link != at.sitesFrom {
			at.trackLiving(link)
			at.trackDeaths(link)
		}
	}
	for index := 1; index < len(at.list); index++ {
		if a := &at.list[index]; a.used {
			at.placeFrame(uint32(index), a.ridesOwner && at.teleported, a.ridesOwner && moved)
		}
	}
	if at.sitesFrom >= 0 {
		at.placeSites()
	}
	at.teleported = false
}

// trackLiving joins a link's parents with their attachments. Both are in order of id.
func (at *attachments) trackLiving(link int) {
	l := &at.sim.links[link]
	in := &at.sim.state
	parent := l.Parent
	parent.store.sweep()
	var room Tumble
	tumble := parent.state.tumble(&room)
	known := at.tracked[link]
	living := withRoom(at.spare[:0], parent.store.room)
	now := in.time()
	end := func(index uint32) {
		at.list[index].alive = false
		at.list[index].ended = in.stepStart
		at.list[index].drift = Vec3{}
		at.ending[link] = append(at.ending[link], index)
	}
	for slot := range parent.store.length {
		id := parent.store.id(slot)
		for ; len(known) > 0 && at.list[known[0]].id < id; known = known[1:] {
			end(known[0])
		}
		var index uint32
		isNew := len(known) == 0 || at.list[known[0]].id != id
		if isNew {
			index = at.add(link, id, at.siteOf(l, parent.particles.siteKey(slot)))
		} else {
			index = known[0]
			known = known[1:]
		}
		living = append(living, index)
		a := &at.list[index]
		a.observe(l, slot, tumble)
		a.ended = now
		if isNew {
			ps := &parent.particles
			a.ridesOwner = ps.ridesOwner(slot)
			a.weight = ps.store.float(weight, slot)
			at.begin(index, ps.exactAge(slot), ps.worldStart(slot), in.paceAgainst(&parent.state))
		} else if l.Follow {
			a.follow(in, l)
		}
	}
	for _, index := range known {
		end(index)
	}
	at.tracked[link] = append(withRoom(at.tracked[link][:0], parent.store.room), living...)
	at.spare = living
}

// observe reads a living parent.
func (a *attachment) observe(l *ParentLink, slot int, tumble *Tumble) {
	ps := &l.Parent.particles
	a.alive = true
	a.parent.Position = ps.worldPoint(slot, ps.store.vector(positionX, slot))
	needsVelocity := l.Follow || !l.InheritVelocity.isZero()
	if !l.InheritRotation && !l.InheritSize && !l.InheritColor && !needsVelocity {
		return
	}
	life := exact.Unit(ps.age(slot) / ps.store.float(lifetime, slot))
	at := lifePoint{ps.exactAge(slot), life}
	if l.InheritRotation && tumble != nil {
		a.parent.Orientation, a.parent.roll = ps.orientation(slot, at, tumble)
	}
	if l.InheritSize {
		a.parent.Scale = ps.drawnWidth(slot, at, tumble)
		if l.InheritStretch {
			a.parent.size = ps.drawnSize(slot, at, tumble)
		}
		a.birthSize = exact.Bound(exact.Abs(ps.store.float(width, slot))*ps.worldScale(slot), farthest)
	}
	if l.InheritColor {
		a.tint = ps.tintAt(slot, life)
	}
	if needsVelocity {
		a.velocity = ps.worldMotion(slot, ps.motion(slot, life))
	}
}

func (a *attachment) observeEvent(event *Event) {
	a.parent = event.pose()
	a.velocity = event.Velocity
	a.birthSize = event.Size
	a.tint = event.Tint
}

// begin finishes the attachment of a parent that was born in this step, from its age when it was last seen and its
// place at the start of the step. pace turns the age into this simulation's seconds.
func (at *attachments) begin(index uint32, age float64, start Vec3, pace float64) {
	a := &at.list[index]
	l := &at.sim.links[a.link]
	in := &at.sim.state
	a.playing.start(in, l, a.id, float64(max(age, 0)*pace)+(in.time()-a.ended))
	a.parentBefore = a.parent
	a.parentBefore.Position = start
	if l.Follow {
		a.now, a.arm = in.followedPose(l, a)
		if a.alive {
			a.drift = a.velocity
		}
		a.before = a.now
		a.before.Position = a.now.Position.Add(start.Sub(a.parent.Position)).bound(farthest)
		at.frames[index] = a.before.frame()
	}
}

// paceAgainst gives how many of this instance's seconds pass in one of another's.
func (in *instance) paceAgainst(other *instance) float64 {
	if in.clock.dt == 0 || other.clock.dt == 0 {
		return 1
	}
	return in.clock.dt / other.clock.dt
}

// trackDeaths takes the attachments of the parents that have just gone to where they died. One that was replaced
// or cleared has no death, and ended with the last step.
func (at *attachments) trackDeaths(link int) {
	l := &at.sim.links[link]
	in := &at.sim.state
	events := l.Parent.Events()
	known := len(at.ending[link])
	for i := range events {
		event := &events[i]
		if event.Kind != EventDeath {
			continue
		}
		ended := in.time()
		// A lifetime is a float32, so one that ends with a step may end a hair before it.
		if ago := float64((l.Parent.Time() - event.Time) * in.paceAgainst(&l.Parent.state)); ago > in.clock.dt/1024 {
			ended -= ago
		}
		index := at.find(at.ending[link][:known], event.ID)
		if index == 0 {
			// It was born in this step too.
			index = at.addAtEvent(link, event, ended)
			at.ending[link] = append(at.ending[link], index)
			continue
		}
		a := &at.list[index]
		a.observeEvent(event)
		a.ended = ended
		if l.Follow {
			a.follow(in, l)
		}
	}
	if len(at.ending[link]) > known {
		slices.SortFunc(at.ending[link], func(a, b uint32) int { return cmp.Compare(at.list[a].id, at.list[b].id) })
	}
}

// addAtEvent gives an attachment to a parent that is known only by an event, and ended with it.
func (at *attachments) addAtEvent(link int, event *Event, ended float64) uint32 {
	l := &at.sim.links[link]
	index := at.add(link, event.ID, at.siteOf(l, event.site))
	a := &at.list[index]
	a.observeEvent(event)
	a.ended = ended
	a.ridesOwner = event.ridesOwner
	a.weight = event.Weight
	before := float32(max(ended-at.sim.state.stepStart, 0))
	at.begin(index, float64(event.age), event.Position.Sub(event.Velocity.Scale(before)).bound(farthest), at.sim.state.paceAgainst(&l.Parent.state))
	return index
}

// ofEvent gives the attachment of an event's particle.
func (at *attachments) ofEvent(link int, event *Event) uint32 {
	if index := cmp.Or(at.find(at.tracked[link], event.ID), at.find(at.ending[link], event.ID)); index != 0 {
		return index
	}
	// The parent was born and replaced within the step.
	index := at.addAtEvent(link, event, at.sim.state.stepStart)
	at.placeFrame(index, false, false)
	if at.list[index].ridesSite {
		at.rideSite(index)
	}
	at.drawn.moment = drawnMoment{}
	return index
}

// killOrphans kills the particles that die with the parents that have just gone.
func (at *attachments) killOrphans() {
	s := at.sim
	some := false
	for link, ending := range at.ending {
		some = some || len(ending) > 0 && s.links[link].DieWithParent
	}
	if !some {
		return
	}
	for slot := range s.store.length {
		index := s.store.bits(attachmentIndex, slot)
		if site := at.list[index].site; at.siteGone(site) {
			index = site
		}
		if a := &at.list[index]; !a.alive && index != 0 && s.links[a.link].DieWithParent {
			s.recorder.noteDeath(slot, DiedWithParent)
			s.recorder.die(slot, max(a.ended, s.state.stepStart), s.store.vector(positionX, slot))
		}
	}
}
