package render

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A sorter orders particles, in memory that it keeps.
type sorter struct {
	// keys have a rank in their high half and an index in their low half, so that equal ranks keep their order.
	keys, spare  []uint64
	ages         []float64
	unsorted     []Instance
	unsortedRows []Row
}

// order puts the instances of some sources, each of which is oldest first, in a style's order.
// The default leaves them source by source: merging would double the cost of a pool's frame.
func (s *sorter) order(instances []Instance, records []Row, sources []source, style *Style, back engine.Vec3) {
	if style.Order != OrderOldestFirst && len(sources) > 1 && s.rankByAge(sources) {
		s.arrange(instances, records)
	}
	switch style.Order {
	case OrderYoungestFirst:
		slices.Reverse(instances)
		slices.Reverse(records)
		for record := range slices.Chunk(records, max(len(records)/len(instances), 1)) {
			slices.Reverse(record)
		}
	case OrderFarthestFirst:
		s.rankByDepth(instances, back)
		s.arrange(instances, records)
	}
}

// ageTicks is how many ranks a second of age has. Rounding to them keeps two particles of one age
// from swapping places between frames.
const ageTicks = 1 << 14

// rankByAge sorts the keys oldest first, and reports whether that differs from the sources' own order.
func (s *sorter) rankByAge(sources []source) (reordered bool) {
	s.keys = reuse.Resized(s.keys, sources[len(sources)-1].end)
	var last uint32
	for _, from := range sources {
		s.ages = from.sim.AppendAges(s.ages[:0], from.fraction)
		// Smooth births within one step are not strictly by age, and a source keeps its own order.
		var rank uint32
		for i, age := range s.ages {
			const earliest = 1 // A step lasts at most a second, so none is born later than that.
			ticks := float64((age+earliest)*ageTicks) + 0.5
			if ticks < math.MaxUint32 {
				rank = max(rank, ^uint32(max(ticks, 0)))
			}
			reordered = reordered || rank < last
			last = rank
			s.keys[from.first+i] = uint64(rank)<<32 | uint64(from.first+i)
		}
	}
	if reordered {
		s.sortKeys()
	}
	return reordered
}

// rankByDepth sorts the keys so that those come first that lie farthest against back.
func (s *sorter) rankByDepth(instances []Instance, back engine.Vec3) {
	s.keys = s.keys[:0]
	for i := range instances {
		p := instances[i].Position
		// Adding 0 makes −0 and 0 one depth.
		bits := math.Float32bits(engine.Vec3{X: p[0], Y: p[1], Z: p[2]}.Dot(back) + 0)
		// Flipped so that the bits order as the numbers do.
		bits ^= uint32(int32(bits)>>31) | 1<<31
		s.keys = append(s.keys, uint64(bits)<<32|uint64(i))
	}
	s.sortKeys()
}

// sortKeys is a radix sort of the ranks. The indices must be in order already.
func (s *sorter) sortKeys() {
	const few, digitBits = 256, 8
	if len(s.keys) < few {
		slices.Sort(s.keys)
		return
	}
	var varying uint64
	for _, key := range s.keys {
		varying |= key ^ s.keys[0]
	}
	s.spare = reuse.Resized(s.spare, len(s.keys))
	for shift := 32; shift < 64; shift += digitBits {
		if uint8(varying>>shift) != 0 {
			sortByByte(s.spare, s.keys, shift)
			s.keys, s.spare = s.spare, s.keys
		}
	}
}

// sortByByte is a stable counting sort, by the byte of each key at a shift.
func sortByByte(sorted, keys []uint64, shift int) {
	var next [256]uint32
	for _, key := range keys {
		next[uint8(key>>shift)]++
	}
	var total uint32
	for digit, count := range next {
		next[digit] = total
		total += count
	}
	for _, key := range keys {
		digit := uint8(key >> shift)
		sorted[next[digit]] = key
		next[digit]++
	}
}

// arrange puts instances, and their records if they have any, in the order of the keys.
func (s *sorter) arrange(instances []Instance, records []Row) {
	if stride := len(records) / len(instances); stride > 0 {
		s.unsortedRows = append(s.unsortedRows[:0], records...)
		for i, key := range s.keys {
			copy(records[i*stride:][:stride], s.unsortedRows[int(uint32(key))*stride:])
		}
	}
	s.unsorted = append(s.unsorted[:0], instances...)
	for i, key := range s.keys {
		instances[i] = s.unsorted[uint32(key)]
	}
}
