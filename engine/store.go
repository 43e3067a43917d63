package engine

import (
	"math"
	"sort"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/crew"
	"github.com/fxeditor/fxeditor/internal/kernel"
)

// An attribute is one 32-bit value that every particle has.
type attribute uint8

const (
	serial attribute = iota // the low half of the id
	bornHigh
	bornLow
	lifetime
	positionX
	positionY
	positionZ
	velocityX
	velocityY
	velocityZ
	accelerationX
	accelerationY
	accelerationZ
	drag
	rotation
	spin
	width
	height
	opacity
	tint
	shownFrame
	reel // indexes the simulation's reels
	frameDuration
	frameOffset
	radialAcceleration
	tangentialAcceleration
	orbit
	radialSpeed
	hasHub // set if the next three stand in for the emitter's origin
	hubX
	hubY
	hubZ
	endWidth
	endHeight
	endTint
	travelled
	thrust

	// From here on, values as they were before the last step. Each step writes them afresh.
	previousX
	previousY
	previousZ
	previousRotation
	previousWidth
	previousHeight
	previousOpacity
	attributeCount
)

// A column is one attribute of every particle. It takes no room until two particles differ.
type column struct {
	// values is nil while every particle has the constant.
	values   []uint32
	constant uint32
}

// A companion is further data for each particle, which the store keeps in step with its columns.
type companion interface {
	// extend adds slots for newborns, up to length.
	extend(length int)
	// compact drops the dead, which leaves length slots.
	compact(dead kernel.Marks, length int)
	// saveInto copies the data into target, or into a new companion unless target matches.
	saveInto(target companion) companion
	matches(other companion) bool
	bytes() int
}

// A store holds particles as columns, oldest first.
//
// A particle killed out of turn stays in its slot as a tombstone until the next sweep, so that
// killing many costs one pass.
type store struct {
	columns    [attributeCount]column
	companions []companion
	// owned has the attributes whose columns have values.
	owned attributes
	// length counts the slots in use, tombstones too, and room those allocated.
	length, room int
	tombstones   int
	// oldest is a slot with no live particle before it.
	oldest int
	// epoch changes whenever particles change slots.
	epoch uint32
	dead  kernel.Marks
	// reaper is nil until the store is large.
	reaper *reaper
}

var (
	infinity = float32(math.Inf(1))
	// tombstone is a time of birth that makes any age infinite.
	tombstone = math.Float32bits(-infinity)
)

func (s *store) count() int { return s.length - s.tombstones }

func asFloats(values []uint32) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(values))), len(values))
}

func asBits(values []float32) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(values))), len(values))
}

// own gives every particle its own value of an attribute, and gives the whole column.
func (s *store) own(a attribute) []uint32 {
	c := &s.columns[a]
	if c.values == nil {
		c.values, s.owned = make([]uint32, s.room), s.owned|1<<a
		fill(c.values[:s.length], c.constant)
	}
	return c.values[:s.length]
}

func (s *store) floats(a attribute) []float32 { return asFloats(s.own(a)) }

// input gives slots from to to of an attribute, for reading.
func (s *store) input(a attribute, from, to int) kernel.Input {
	c := &s.columns[a]
	if c.values == nil {
		return kernel.Input{Constant: math.Float32frombits(c.constant)}
	}
	return kernel.Input{Values: asFloats(c.values[from:to])}
}

// isZero reports whether an attribute is known to be 0 in every particle.
func (s *store) isZero(a attribute) bool {
	return s.columns[a].values == nil && s.columns[a].constant == 0
}

func (s *store) bits(a attribute, slot int) uint32 {
	if c := &s.columns[a]; c.values != nil {
		return c.values[slot]
	}
	return s.columns[a].constant
}

func (s *store) float(a attribute, slot int) float32 { return math.Float32frombits(s.bits(a, slot)) }

// vector reads three attributes that follow one another.
func (s *store) vector(x attribute, slot int) Vec3 {
	return Vec3{s.float(x, slot), s.float(x+1, slot), s.float(x+2, slot)}
}

// fillBits gives slots from to to one value.
func (s *store) fillBits(a attribute, from, to int, value uint32) {
	if c := &s.columns[a]; c.values == nil && (c.constant == value || to-from == s.length) {
		c.constant = value
		return
	}
	fill(s.own(a)[from:to], value)
}

func (s *store) setBits(a attribute, slot int, value uint32) {
	if values := s.columns[a].values; values != nil {
		values[slot] = value
		return
	}
	s.fillBits(a, slot, slot+1, value)
}

func (s *store) setFloat(a attribute, slot int, value float32) {
	s.setBits(a, slot, math.Float32bits(value))
}

// copySlots copies slots from to to of one attribute into another.
func (s *store) copySlots(target, source attribute, from, to int) {
	if c := &s.columns[source]; c.values == nil {
		s.fillBits(target, from, to, c.constant)
	} else {
		copy(s.own(target)[from:to], c.values[from:to])
	}
}

// fill doubles what is written, as copy is vector code and a loop is not.
func fill[T any](values []T, value T) {
	done := min(len(values), 16)
	for i := range done {
		values[i] = value
	}
	for done < len(values) {
		done += copy(values[done:], values[:done])
	}
}

// extend adds count slots, whose values the caller must write, and gives the first.
func (s *store) extend(count, capacity int) (first int) {
	// Tombstones may overrun the capacity a little, or every replacement would cost a sweep.
	overrun := capacity + capacity/8 + 8
	if s.length+count > overrun {
		s.sweep()
	}
	if needed := s.length + count; needed > s.room {
		room := overrun
		if needed <= capacity {
			// Stopping just short of the capacity would save little, and cost a late allocation.
			if room = max(needed, s.room+s.room/2, 32); room > capacity-capacity/8 {
				room = capacity
			}
		}
		s.reserve(room)
	}
	first, s.length = s.length, s.length+count
	for _, c := range s.companions {
		c.extend(s.length)
	}
	return first
}

func (s *store) reserve(room int) {
	for a := range s.columns {
		if c := &s.columns[a]; c.values != nil {
			grown := make([]uint32, room)
			copy(grown, c.values[:s.length])
			c.values = grown
		}
	}
	s.room, s.dead = room, make(kernel.Marks, kernel.Words(room))
}

func (s *store) alive(slot int) bool { return s.bits(bornHigh, slot) != tombstone }

func (s *store) kill(slot int) {
	if s.alive(slot) {
		s.own(bornHigh)[slot] = tombstone
		s.tombstones++
	}
}

// mark finds the tombstones, and the particles that have outlived life by now.
func (s *store) mark(life kernel.Input, now kernel.Moment) (dead kernel.Marks, count int) {
	dead = s.dead[:kernel.Words(s.length)]
	if shares := crew.Shares(s.length); shares > 1 {
		return dead, s.sharedReaper().marking.run(s, life, now, shares)
	}
	return dead, kernel.Reap(dead, s.floats(bornHigh), s.floats(bornLow), life, now)
}

// remove closes the gaps of the marked slots, in the attributes before end.
func (s *store) remove(dead kernel.Marks, count int, end attribute) {
	if count == 0 {
		return
	}
	if crew.Shares(s.length) > 1 {
		s.sharedReaper().compacting.run(s, dead, end)
	} else {
		for a := range (s.owned & (1<<end - 1)).each {
			s.compactColumn(a, dead)
		}
	}
	s.length, s.tombstones, s.oldest = s.length-count, 0, 0
	s.epoch++
	for _, c := range s.companions {
		c.compact(dead, s.length)
	}
}

// sweep removes the tombstones.
func (s *store) sweep() {
	if s.tombstones > 0 {
		dead, count := s.mark(kernel.Input{Constant: infinity}, kernel.Moment{})
		s.remove(dead, count, attributeCount)
	}
}

func (s *store) clear() {
	s.length, s.tombstones, s.oldest = 0, 0, 0
	s.epoch++
	for _, c := range s.companions {
		c.compact(nil, 0)
	}
}

// search gives the first slot whose id is at least id, where next is the id of the next birth.
func (s *store) search(id, next uint64) int {
	return sort.Search(s.length, func(slot int) bool { return s.id(slot, next) >= id })
}

// id widens a slot's serial, which holds unless its particle outlives four billion births.
func (s *store) id(slot int, next uint64) uint64 {
	return next - uint64(uint32(next)-s.bits(serial, slot))
}

func (s *store) bytes() int {
	total := len(s.dead) * 8
	for _, c := range s.companions {
		total += c.bytes()
	}
	for a := range s.columns {
		total += len(s.columns[a].values) * 4
	}
	return total
}
