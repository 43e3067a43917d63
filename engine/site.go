package engine

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A site is the attachment to a parent of a link with Site. It stands in for the Transform and the clock, for the
// particles that are born of that parent and for those that their siblings set off.

// siteLink gives the link with Site, which the simulation must have.
func (at *attachments) siteLink() *ParentLink { return &at.sim.links[at.sitesFrom] }

// hasSites reports whether any particle may have a site.
func (in *instance) hasSites() bool { return in.attached != nil && in.attached.sitesFrom >= 0 }

// site gives the index of a particle's site, or 0.
func (ps *particles) site(slot int) uint32 {
	if !ps.state.hasSites() {
		return 0
	}
	return ps.state.attached.list[ps.store.bits(attachmentIndex, slot)].site
}

// siteKey names a particle's site to other simulations, which have their own indices. It is 0 for none.
func (ps *particles) siteKey(slot int) uint64 {
	if site := ps.site(slot); site != 0 {
		return ps.state.attached.list[site].id + 1
	}
	return 0
}

// addSite makes a new attachment of the link with Site one that can be found by its parent's id.
func (at *attachments) addSite(index uint32) {
	at.list[index].site = index
	place, _ := slices.BinarySearchFunc(at.sites, at.list[index].id, func(other uint32, id uint64) int { return cmp.Compare(at.list[other].id, id) })
	at.sites = slices.Insert(at.sites, place, index)
}

// siteOf gives the site for the children of a link's parent, from that parent's siteKey, or 0. It is kept until
// the next call, even if nothing has it yet.
func (at *attachments) siteOf(l *ParentLink, key uint64) uint32 {
	at.lastSite = 0
	if !l.Sibling || key == 0 || at.sitesFrom < 0 {
		return 0
	}
	site := at.find(at.sites, key-1)
	if site == 0 {
		site = at.copySite(l.Parent.state.attached, key-1)
	}
	at.lastSite = site
	return site
}

// copySite takes from a sibling a site whose parent has gone, and that this simulation had done with.
func (at *attachments) copySite(sibling *attachments, id uint64) uint32 {
	known := sibling.find(sibling.sites, id)
	if known == 0 {
		return 0
	}
	in, other := &at.sim.state, &sibling.sim.state
	from := &sibling.list[known]
	index := at.add(at.sitesFrom, id, 0)
	a := &at.list[index]
	a.parent = from.parent
	a.birthSize = from.birthSize
	a.tint = from.tint
	a.weight = from.weight
	a.ridesOwner = from.ridesOwner
	pace := in.paceAgainst(other)
	a.ended = in.time() - float64((other.time()-from.ended)*pace)
	at.begin(index, from.playing.age(other, from.ended), a.parent.Position, pace)
	at.placeFrame(index, false, false)
	at.placeAnchor(index)
	at.drawn.moment = drawnMoment{}
	return index
}

// markSites adds to the marks the sites of the attachments that are kept, and of this step's events.
func (at *attachments) markSites() {
	at.marks[at.lastSite] = true
	for index := range at.list {
		if a := &at.list[index]; a.used && (a.alive || at.marks[index]) {
			at.marks[a.site] = true
		}
	}
	for i := range at.sim.recorder.events {
		if key := at.sim.recorder.events[i].site; key != 0 {
			at.marks[at.find(at.sites, key-1)] = true
		}
	}
	at.sites = slices.DeleteFunc(at.sites, func(index uint32) bool { return !at.list[index].alive && !at.marks[index] })
}

// siteTransform gives what stands in for the Transform, on a parent of the link with Site.
func (at *attachments) siteTransform(parent *Transform) Transform {
	l := at.siteLink()
	t := at.sim.state.transform
	t.Position = parent.Position
	if l.InheritRotation {
		t.Orientation = parent.Orientation
	}
	if l.InheritSize && l.Follow {
		t.Scale = min(max(float32(parent.Scale*l.Mount.scale()), float32(leastScale*t.scale()), 1/largest), largest)
	}
	t = t.after(Transform{Position: l.Mount.Position, Orientation: l.Mount.Orientation})
	t.Position = t.Position.bound(farthest)
	return t
}

// host gives the Transform of the particles that have a site, or that have none for 0.
func (in *instance) host(site uint32) Transform {
	if site == 0 {
		return in.transform
	}
	return in.attached.siteTransform(&in.attached.list[site].parent.Transform)
}

// siteAnchor maps a site's frame into simulation space, for a pose of its parent.
func (at *attachments) siteAnchor(parent *particlePose) frame {
	t := at.siteTransform(&parent.Transform)
	if in := &at.sim.state; in.emitter.Space == SpaceLocal {
		t = in.placed.inverse().after(t)
	}
	return t.frame()
}

// placeAnchor readies a site's anchors for the step.
func (at *attachments) placeAnchor(site uint32) {
	for len(at.anchors) < len(at.list) {
		at.anchors = append(at.anchors, siteAnchors{})
	}
	a, anchors := &at.list[site], &at.anchors[site]
	anchors.now = at.siteAnchor(&a.parent)
	anchors.before = anchors.now
	if a.parentBefore != a.parent {
		anchors.before = at.siteAnchor(&a.parentBefore)
	}
}

// siteAnchors are a site's frame in simulation space, at the end and the start of the step.
type siteAnchors struct{ now, before frame }

// placeSites follows placeFrame in a step.
func (at *attachments) placeSites() {
	for _, site := range at.sites {
		at.placeAnchor(site)
	}
	for index := range at.list {
		if a := &at.list[index]; a.used && a.ridesSite {
			at.rideSite(uint32(index))
		}
	}
}

// rideSite gives an attachment its site's frame.
func (at *attachments) rideSite(index uint32) {
	a := &at.list[index]
	site := &at.list[a.site]
	a.before, a.now = site.before, site.now
	a.drift = site.drift
	a.ridesOwner = site.ridesOwner
	a.still = a.still && site.still
	at.frames[index] = at.frames[a.site]
	at.previous[index] = at.previous[a.site]
}

// anchorFor gives one particle's anchor: shared, unless it has a site for that, which may then lie in room.
func (ps *particles) anchorFor(slot int, anchor Anchor, shared, room *frame) *frame {
	if anchor != AnchorSite {
		return shared
	}
	site := ps.site(slot)
	if site == 0 {
		return shared
	}
	*room = ps.state.attached.anchors[site].now
	room.origin = room.origin.Sub(ps.origin)
	return room
}

// sitePose gives the emitter's pose at a clock time, as a site's playing has it.
func (in *instance) sitePose(site uint32, time float64) poseSample {
	if site == 0 || !in.emitter.posesEachPlaying {
		return in.posed
	}
	p := &in.attached.list[site].playing
	return p.poseAt(in, p.timeAt(in, in.attached.siteLink(), time))
}

// inheritFromSite gives the births of a link the size and colour of their site, unless they have them from
// their parent already.
func (at *attachments) inheritFromSite(parent *Parent, l *ParentLink, site uint32) {
	if !l.Sibling || site == 0 {
		return
	}
	a := &at.list[site]
	handed := at.siteLink().parent(a.birthSize, a.tint)
	if !l.InheritColor {
		parent.Tint = handed.Tint
	}
	if !l.InheritSize {
		parent.Size = handed.Size
	} else if parent.Size.set && at.siteLink().Follow {
		// The site's frame enlarges them again.
		parent.Size = parent.Size.times(at.sim.state.world.scale / at.frames[site].scale)
	}
}

// siteGone reports whether a site has ended, and taken its particles with it.
func (at *attachments) siteGone(site uint32) bool {
	return site != 0 && !at.list[site].alive && at.siteLink().DieWithParent
}

// fillSites gives each particle's site, share of the way through the last step.
func (bf *bufferFiller) fillSites(b *Buffers, from int, share float32) {
	at := bf.state.attached
	move, moved := ownersMove(at.owner, bf.state.transform)
	b.Sites = reuse.Resized(b.Sites, b.Len())
	for i := range b.Sites {
		site := bf.particles.site(from + i)
		if site == 0 {
			b.Sites[i] = bf.state.transform
			continue
		}
		a := &at.list[site]
		parent := a.parentBefore.Lerp(a.parent.Transform, share)
		if a.ridesOwner && moved {
			parent = move.after(parent)
		}
		b.Sites[i] = at.siteTransform(&parent)
	}
}
