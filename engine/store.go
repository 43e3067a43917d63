package engine

import (
	"math"
	"math/bits"
	"sort"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/workers"
)

// A column is one attribute of every particle. It takes no room until two particles differ.
type column struct {
	// values is nil while every particle has the constant.
	values   []uint32
	constant uint32
}

// A sideTable is further data for each particle, which the store keeps in step with its columns.
type sideTable interface {
	// extend adds slots for newborns, up to length.
	extend(length int)
	// compact drops the dead, which leaves length slots.
	compact(dead kernel.Marks, length int)
	// saveInto copies the data into target, or into a new sideTable unless target matches.
	saveInto(target sideTable) sideTable
	matches(other sideTable) bool
	bytes() int
}

// A store holds particles as columns, oldest first.
//
// A particle killed out of turn stays in its slot as a tombstone until the next sweep, so that
// killing many costs one pass.
type store struct {
	columnTable
	sideTables []sideTable
	// owned has the attributes whose columns have values.
	owned attributes
	// nonzero has those, and the attributes whose constant is not 0.
	nonzero attributes
	// shared is set while workers use the store, when no column may change between a constant and values.
	shared bool
	optionalColumns
	settled settledSpawns
	// spawned counts births, and so is the next id.
	spawned uint64
	// length counts the slots in use, tombstones too, and room those allocated.
	length, room int
	tombstones   int
	// oldest is a slot with no live particle before it.
	oldest int
	// epoch changes whenever particles change slots.
	epoch uint32
	// slid is how many slots of their memory lie before the columns.
	slid uint32
	dead kernel.Marks
	// parallelSweep is nil until the store is large.
	parallelSweep *parallelSweep
}

// optionalColumns says which of the columns that are kept only when needed hold valid values.
type optionalColumns struct {
	// remembered says which of rotation, size and opacity have previous values.
	remembered memory
	// endsSize and endsTint are set once particles have end values.
	endsSize, endsTint bool
	// hasDepth is set once particles have a depth apart from their width.
	hasDepth bool
}

var (
	infinity = float32(math.Inf(1))
	// tombstone is a time of birth that makes any age infinite.
	tombstone = math.Float32bits(-infinity)
)

func (s *store) count() int { return s.length - s.tombstones }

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
			room = max(needed, s.room+s.room/2, 32)
			if room > capacity-capacity/8 {
				room = capacity
			}
		}
		s.reserve(room)
	} else if wholeGroups(needed) > s.reach() {
		s.slideBack()
	}
	first = s.length
	s.length = s.length + count
	for _, c := range s.sideTables {
		c.extend(s.length)
	}
	return first
}

func (s *store) alive(slot int) bool { return s.bits(bornHigh, slot) != tombstone }

// kill leaves a tombstone, and adds it to a count: the store's, or a worker's share of that.
func (s *store) kill(slot int, tombstones *int) {
	if s.alive(slot) {
		s.own(bornHigh)[slot] = tombstone
		*tombstones++
	}
}

// mark finds the tombstones, and the particles that have outlived life by now.
func (s *store) mark(life kernel.Input, now kernel.Moment) (dead kernel.Marks, count int) {
	dead = s.dead[:kernel.Words(s.length)]
	if shares := workers.Shares(s.length); shares > 1 {
		return dead, s.parallel().marking.run(s, life, now, shares)
	}
	// The kernel runs on to the end of a group, over slots that may hold anything.
	slots := kernel.Padded(s.length)
	if life.Values != nil {
		life.Values = life.Values[:slots]
	}
	kernel.Reap(dead, asFloats(s.own(bornHigh)[:slots]), asFloats(s.own(bornLow)[:slots]), life, now)
	dead.Keep(s.length)
	return dead, dead.Count()
}

// remove closes the gaps of the marked slots, in the attributes that are kept.
func (s *store) remove(dead kernel.Marks, count int, kept attributes) {
	if count == 0 {
		return
	}
	end := s.slidingEnd(dead, count)
	switch {
	case workers.Shares(s.length) > 1:
		s.parallel().compacting.run(s, dead, kept, end)
	case count <= fewDeaths && end == 0:
		s.closeFewGaps(dead, kept)
	default:
		for a := range (s.owned & kept).each {
			s.compactColumn(a, dead, end)
		}
	}
	if end > 0 {
		s.slide(count)
	}
	s.length -= count
	s.tombstones = 0
	s.oldest = 0
	s.epoch++
	for _, c := range s.sideTables {
		c.compact(dead, s.length)
	}
}

// fewDeaths is how many gaps are quicker closed by copying the runs between them than by the kernel.
const fewDeaths = 2

func (s *store) closeFewGaps(dead kernel.Marks, kept attributes) {
	var gaps [fewDeaths + 1]int
	count := 0
	for slot := range dead.Each {
		gaps[count] = slot
		count++
	}
	gaps[count] = s.length
	for i := range count {
		to, from, end := gaps[i]-i, gaps[i]+1, gaps[i+1]
		for a := range (s.owned & kept).each {
			values := s.header(a).upTo(end)
			copy(values[to:], values[from:])
		}
	}
}

// sweep removes the tombstones.
func (s *store) sweep() {
	if s.tombstones > 0 {
		dead, count := s.mark(kernel.Input{Constant: infinity}, kernel.Moment{})
		s.remove(dead, count, allAttributes)
	}
}

func (s *store) clear() {
	s.length = 0
	s.tombstones = 0
	s.oldest = 0
	s.epoch++
	for _, c := range s.sideTables {
		c.compact(nil, 0)
	}
}

// search gives the first slot whose id is at least id.
func (s *store) search(id uint64) int {
	return sort.Search(s.length, func(slot int) bool { return s.id(slot) >= id })
}

// id widens a slot's serial, which holds unless its particle outlives four billion births.
func (s *store) id(slot int) uint64 {
	return s.spawned - uint64(uint32(s.spawned)-s.bits(serial, slot))
}

func (s *store) bytes() int {
	total := len(s.dead) * 8
	for _, c := range s.sideTables {
		total += c.bytes()
	}
	return total + bits.OnesCount64(uint64(s.owned))*wholeGroups(s.room)*4
}
