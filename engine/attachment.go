package engine

import (
	"cmp"
	"image/color"
	"slices"
	"sync"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/exact"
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

	parent, parentBefore particlePose
	velocity             Vec3
	birthSize, weight    float32
	tint                 color.NRGBA

	// before and now are the frame that its children follow, at the last two steps.
	before, now framePose
	playing     playing
	ribbon      ribbonEnd
}

// attachmentState is what a snapshot copies.
type attachmentState struct {
	// list and the frames go by a particle's attachmentIndex. Their first entries are for those that have none.
	list             []attachment
	frames, previous []followedFrame
	free             []uint32
	// tracked has, for each link, the attachments of the living parents in order of id.
	tracked [][]uint32
	// owner is the Transform that the last step had. teleported is set if it has jumped since.
	owner      Transform
	teleported bool
}

// attachments keeps a simulation's particles in touch with their parents.
type attachments struct {
	attachmentState
	sim *Simulation
	// follows is set if any link does, and hasLife likewise.
	follows, hasLife bool
	// ending has, for each link, those whose parents died in this step.
	ending [][]uint32
	spare  []uint32
	marks  []bool
	frame  childFrame
	life   lifeEmission

	// drawn are the frames at the moment last asked for. Workers may ask at once.
	drawnLock sync.Mutex
	drawn     []followedFrame
	drawnAt   drawnMoment
}

func newAttachments(s *Simulation) *attachments {
	at := &attachments{sim: s, ending: make([][]uint32, len(s.links))}
	at.tracked = make([][]uint32, len(s.links))
	at.life = lifeEmission{attached: at, state: &s.state, spawner: &s.spawner, emission: &s.emission}
	for i := range s.links {
		at.follows = at.follows || s.links[i].Follow
		at.hasLife = at.hasLife || s.links[i].Life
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
	for i := range at.tracked {
		at.tracked[i] = at.tracked[i][:0]
	}
	at.owner = at.sim.state.transform
	at.teleported = false
	at.drawnAt = drawnMoment{}
}

func (s *attachmentState) copyFrom(other *attachmentState) {
	s.list = append(s.list[:0], other.list...)
	s.frames = append(s.frames[:0], other.frames...)
	s.previous = append(s.previous[:0], other.previous...)
	s.free = append(s.free[:0], other.free...)
	s.tracked = reuse.Resized(s.tracked, len(other.tracked))
	for i, tracked := range other.tracked {
		s.tracked[i] = append(s.tracked[i][:0], tracked...)
	}
	s.owner = other.owner
	s.teleported = other.teleported
}

func (s *attachmentState) bytes() int {
	return cap(s.list)*int(unsafe.Sizeof(attachment{})+8) + (cap(s.frames)+cap(s.previous))*int(unsafe.Sizeof(followedFrame{}))
}

// add gives a new attachment's index. Those that are done with are found only when there is no room, since that
// takes a pass over the particles. No result depends on an index.
func (at *attachments) add(link int, id uint64) uint32 {
	if len(at.free) == 0 {
		at.collect()
	}
	index := at.free[len(at.free)-1]
	at.free = at.free[:len(at.free)-1]
	at.list[index] = attachment{used: true, link: link, id: id}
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
	at.free = slices.Grow(at.free, len(at.list)-len(at.free))
}

// find gives the attachment of a parent among some that are in order of id, or 0.
func (at *attachments) find(among []uint32, id uint64) uint32 {
	if i, found := slices.BinarySearchFunc(among, id, func(index uint32, id uint64) int { return cmp.Compare(at.list[index].id, id) }); found {
		return among[i]
	}
	return 0
}

// track brings the attachments to the end of the step, where the parents already are.
func (at *attachments) track() {
	in := &at.sim.state
	move, moved := ownersMove(at.owner, in.transform)
	at.owner = in.transform
	at.previous[0] = at.frames[0]
	at.frames[0] = in.emitterFrame(1)
	for index := 1; index < len(at.list); index++ {
		if a := &at.list[index]; a.used {
			if a.ridesOwner && moved {
				a.now = in.carried(a.now, &move, &at.sim.links[a.link])
			}
			a.before = a.now
			a.parentBefore = a.parent
		}
	}
	for link := range at.sim.links {
		if at.sim.links[link].attaches() {
			at.trackLink(link)
		}
	}
	for index := 1; index < len(at.list); index++ {
		if a := &at.list[index]; a.used {
			at.placeFrame(uint32(index), at.teleported && a.ridesOwner)
		}
	}
	at.teleported = false
	at.drawnAt = drawnMoment{}
}

// trackLink joins a link's parents with their attachments. Both are in order of id.
func (at *attachments) trackLink(link int) {
	l := &at.sim.links[link]
	in := &at.sim.state
	parent := l.Parent
	parent.store.sweep()
	var room Tumble
	tumble := parent.state.tumble(&room)
	known := at.tracked[link]
	living := at.spare[:0]
	at.ending[link] = at.ending[link][:0]
	end := func(index uint32) {
		at.list[index].alive = false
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
			index = at.add(link, id)
		} else {
			index, known = known[0], known[1:]
		}
		living = append(living, index)
		a := &at.list[index]
		a.observe(l, slot, tumble)
		a.ended = in.time()
		if isNew {
			at.begin(index, slot)
		} else if l.Follow {
			a.now = in.followedPose(l, a)
		}
	}
	for _, index := range known {
		end(index)
	}
	at.tracked[link] = append(at.tracked[link][:0], living...)
	at.spare = living
	if len(at.ending[link]) > 0 {
		at.trackDeaths(link)
	}
}

// observe reads a living parent.
func (a *attachment) observe(l *ParentLink, slot int, tumble *Tumble) {
	ps := &l.Parent.particles
	a.alive = true
	a.parent.Position = ps.worldPoint(slot, ps.store.vector(positionX, slot))
	inheritsVelocity := !l.InheritVelocity.isZero()
	if !l.InheritRotation && !l.InheritSize && !l.InheritColor && !inheritsVelocity {
		return
	}
	life := exact.Unit(ps.age(slot) / ps.store.float(lifetime, slot))
	if l.InheritRotation && tumble != nil {
		a.parent.Orientation, a.parent.roll = ps.orientation(slot, life, tumble)
	}
	if l.InheritSize {
		a.parent.Scale = ps.drawnWidth(slot, life)
		a.birthSize = exact.Bound(exact.Abs(ps.store.float(width, slot))*ps.worldScale(slot), farthest)
	}
	if l.InheritColor {
		a.tint = ps.tintAt(slot, life)
	}
	if inheritsVelocity {
		a.velocity = ps.worldMotion(slot, ps.motion(slot, life))
	}
}

// begin finishes the attachment of a parent that was born in this step.
func (at *attachments) begin(index uint32, slot int) {
	a := &at.list[index]
	l := &at.sim.links[a.link]
	in := &at.sim.state
	ps := &l.Parent.particles
	a.ridesOwner = ps.ridesOwner(slot)
	a.weight = ps.store.float(weight, slot)
	a.playing.start(in, l, a.id, float64(max(ps.exactAge(slot), 0)*in.paceAgainst(ps.state)))
	a.parentBefore = a.parent
	a.parentBefore.Position = ps.worldPoint(slot, ps.store.vector(previousX, slot))
	if l.Follow {
		a.now = in.followedPose(l, a)
		a.before = a.now
		a.before.Position = a.now.Position.Add(a.parentBefore.Position.Sub(a.parent.Position))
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
	for i := range events {
		event := &events[i]
		if event.Kind != EventDeath {
			continue
		}
		index := at.find(at.ending[link], event.ID)
		if index == 0 {
			continue
		}
		a := &at.list[index]
		a.observeEvent(event)
		a.ended = in.time()
		// A lifetime is a float32, so one that ends with a step may end a hair before it.
		if ago := float64((l.Parent.Time() - event.Time) * in.paceAgainst(&l.Parent.state)); ago > in.clock.dt/1024 {
			a.ended -= ago
		}
		if l.Follow {
			a.now = in.followedPose(l, a)
		}
	}
}

func (a *attachment) observeEvent(event *Event) {
	a.parent = event.pose()
	a.velocity = event.Velocity
	a.birthSize = event.Size
	a.tint = event.Tint
}

// frameAtEvent gives the frame for the births at an event. It is valid until the next call.
func (at *attachments) frameAtEvent(link int, event *Event) *childFrame {
	l := &at.sim.links[link]
	in := &at.sim.state
	var index uint32
	if l.attaches() {
		index = cmp.Or(at.find(at.tracked[link], event.ID), at.find(at.ending[link], event.ID))
	}
	if l.attaches() && index == 0 {
		// The parent was born and died within the step.
		index = at.add(link, event.ID)
		a := &at.list[index]
		a.observeEvent(event)
		a.ridesOwner = l.Parent.state.emitter.Space == SpaceLocal
		a.now = in.followedPose(l, a)
		a.before = a.now
		at.placeFrame(index, true)
		at.drawnAt = drawnMoment{}
	}
	var normal Vec3
	if l.AlongNormal {
		normal = event.Normal
	}
	pose := event.pose()
	at.frame = in.childFrame(l, &pose, normal, &in.posed)
	at.frame.attachment = index
	return &at.frame
}

// killOrphans kills the particles that die with their parents.
func (at *attachments) killOrphans() {
	s := at.sim
	if !slices.ContainsFunc(s.links, func(l ParentLink) bool { return l.DieWithParent }) {
		return
	}
	for slot := range s.store.length {
		index := s.store.bits(attachmentIndex, slot)
		if a := &at.list[index]; index != 0 && !a.alive && s.links[a.link].DieWithParent {
			s.recorder.noteDeath(slot, DiedWithParent)
			s.recorder.die(slot, max(a.ended, s.state.stepStart), s.store.vector(positionX, slot))
		}
	}
}
