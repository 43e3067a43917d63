package engine

import (
	"cmp"
	"image/color"
	"slices"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// An attachment is what a simulation knows of one parent. It lasts while the parent or any of its children does.
type attachment struct {
	used bool
	link int
	id   uint64
	// alive is cleared at the clock time ended, which otherwise is the last step's.
	alive bool
	ended float64
	// ridesOwner is set if the parent moves with the Transform, as a particle in SpaceLocal does.
	ridesOwner bool
	// still is set if its frame did not move in the last step.
	still bool
	// site is the index of its site, or 0. ridesSite is set if its children live in that one's frame.
	site      uint32
	ridesSite bool

	parent, parentBefore particlePose
	velocity             Vec3
	birthSize, weight    float32
	tint                 color.NRGBA

	// before and now are the frame that its children follow, at the last two steps.
	before, now framePose
	// drift is the velocity of that frame's origin, and arm its offset from the parent. Neither is worked out from
	// positions, which are too coarse far from the origin.
	drift, arm Vec3
	playing    playing
	ribbon     ribbonEnd
}

// attachmentState is what a snapshot copies.
type attachmentState struct {
	// list and the frames go by a particle's attachmentIndex. Their first entries are for those that have none.
	list             []attachment
	frames, previous []followedFrame
	free             []uint32
	// outer has the timelines of the stages of Within, for each attachment in turn.
	outer []timeline
	// tracked has, for each link, the attachments of the living parents in order of id.
	tracked [][]uint32
	// sites has those that are in use, in order of id.
	sites []uint32
	// owner is the Transform that the last step had. teleported is set if it has jumped since.
	owner      Transform
	teleported bool
}

// attachments keeps a simulation's particles in touch with their parents.
type attachments struct {
	attachmentState
	sim *Simulation
	// follows is set if any link does, and the others likewise.
	follows, hasLife, stretches bool
	// sitesFrom is the link with Site, or -1. anchors go by a site's index, and lastSite is the last one asked for.
	sitesFrom int
	anchors   []siteAnchors
	lastSite  uint32
	// ending has, for each link, those whose parents died in this step.
	ending [][]uint32
	spare  []uint32
	marks  []bool
	frame  childFrame
	life   lifeEmission
	drawn  drawnFrames
}

func newAttachments(s *Simulation) *attachments {
	at := &attachments{sim: s, ending: make([][]uint32, len(s.links))}
	at.tracked = make([][]uint32, len(s.links))
	at.sitesFrom = slices.IndexFunc(s.links, func(l ParentLink) bool { return l.Site })
	at.life = lifeEmission{attached: at, state: &s.state, spawner: &s.spawner, emission: &s.emission}
	for i := range s.links {
		at.follows = at.follows || s.links[i].Follow
		at.hasLife = at.hasLife || s.links[i].Life
		at.stretches = at.stretches || s.links[i].Follow && s.links[i].InheritStretch
	}
	at.reset()
	return at
}

// links counts the links that there are attachments for, which for nil is none.
func (at *attachments) links() int {
	if at == nil {
		return 0
	}
	return len(at.tracked)
}

func (at *attachments) reset() {
	at.list = append(at.list[:0], attachment{used: true})
	at.frames = append(at.frames[:0], at.sim.state.emitterFrame(1))
	at.previous = append(at.previous[:0], at.frames[0])
	at.free = at.free[:0]
	at.sites = at.sites[:0]
	for i := range at.tracked {
		at.tracked[i] = at.tracked[i][:0]
	}
	at.owner = at.sim.state.transform
	at.teleported = false
	at.forgetStep()
}

// forgetStep drops what holds for one step only.
func (at *attachments) forgetStep() {
	for i := range at.ending {
		at.ending[i] = at.ending[i][:0]
	}
	at.lastSite = 0
	at.drawn.moment = drawnMoment{}
}

func (s *attachmentState) copyFrom(other *attachmentState) {
	s.list = append(s.list[:0], other.list...)
	s.frames = append(s.frames[:0], other.frames...)
	s.previous = append(s.previous[:0], other.previous...)
	s.free = append(s.free[:0], other.free...)
	s.sites = append(s.sites[:0], other.sites...)
	s.outer = append(s.outer[:0], other.outer...)
	s.tracked = reuse.Resized(s.tracked, len(other.tracked))
	for i, tracked := range other.tracked {
		s.tracked[i] = append(s.tracked[i][:0], tracked...)
	}
	s.owner = other.owner
	s.teleported = other.teleported
}

// reserve makes room for a copy of another, however many of its attachments are then in use.
func (s *attachmentState) reserve(other *attachmentState) {
	room := len(other.list)
	s.list = withRoom(s.list, room)
	s.frames = withRoom(s.frames, room)
	s.previous = withRoom(s.previous, room)
	s.free = withRoom(s.free, room)
	s.sites = withRoom(s.sites, cap(other.sites))
	s.outer = withRoom(s.outer, cap(other.outer))
	for i := range s.tracked {
		s.tracked[i] = withRoom(s.tracked[i], room)
	}
}

func withRoom[T any](values []T, room int) []T { return slices.Grow(values, max(room-len(values), 0)) }

func (s *attachmentState) bytes() int {
	return cap(s.list)*int(unsafe.Sizeof(attachment{})+8) + (cap(s.frames)+cap(s.previous))*int(unsafe.Sizeof(followedFrame{}))
}

// add gives a new attachment's index. Those that are done with are found only when there is no room, since that
// takes a pass over the particles. No result depends on an index.
func (at *attachments) add(link int, id uint64, site uint32) uint32 {
	if len(at.free) == 0 {
		at.collect()
	}
	index := at.free[len(at.free)-1]
	at.free = at.free[:len(at.free)-1]
	at.list[index] = attachment{used: true, link: link, id: id, site: site}
	at.list[index].ridesSite = site != 0 && at.siteLink().Follow && !at.sim.links[link].Follow
	if link == at.sitesFrom {
		at.addSite(index)
	}
	at.list[index].playing.outer = at.addStages(index)
	return index
}

// collect frees the attachments that nothing needs, and grows the list unless a fair share of it is then free.
func (at *attachments) collect() {
	store := &at.sim.store
	at.marks = reuse.Resized(at.marks, len(at.list))
	clear(at.marks)
	for slot := range store.length {
		at.marks[store.bits(attachmentIndex, slot)] = true
	}
	for _, ending := range at.ending {
		for _, index := range ending {
			at.marks[index] = true
		}
	}
	if at.sitesFrom >= 0 {
		at.markSites()
	}
	for index := 1; index < len(at.list); index++ {
		if a := &at.list[index]; !a.alive && !at.marks[index] {
			a.used = false
			at.free = append(at.free, uint32(index))
		}
	}
	for wanted := max(len(at.list)/2, store.length/64, 4); len(at.free) < wanted; {
		at.free = append(at.free, uint32(len(at.list)))
		at.list = append(at.list, attachment{})
		at.frames = append(at.frames, followedFrame{})
		at.previous = append(at.previous, followedFrame{})
	}
	// So that none of these grows later, as the number of parents wavers.
	at.free = withRoom(at.free, len(at.list))
	if at.sitesFrom >= 0 {
		at.sites = withRoom(at.sites, len(at.list))
	}
	for link := range at.tracked {
		if at.sim.links[link].attaches() {
			at.ending[link] = withRoom(at.ending[link], min(len(at.list), at.sim.links[link].Parent.state.emitter.Capacity))
		}
	}
}

// find gives the attachment of a parent among some that are in order of id, or 0.
func (at *attachments) find(among []uint32, id uint64) uint32 {
	if i, found := slices.BinarySearchFunc(among, id, func(index uint32, id uint64) int { return cmp.Compare(at.list[index].id, id) }); found {
		return among[i]
	}
	return 0
}
