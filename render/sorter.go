package render

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

// A sorter orders instances by depth, in memory that it keeps.
type sorter struct {
	// keys hold a depth above a place, so that equal depths keep their order.
	keys     []uint64
	unsorted []Instance
}

// sort puts first those that lie farthest against back.
func (s *sorter) sort(instances []Instance, back engine.Vec3) {
	s.keys, s.unsorted = s.keys[:0], append(s.unsorted[:0], instances...)
	for i := range instances {
		p := instances[i].Position
		// Adding 0 makes −0 and 0 one depth.
		bits := math.Float32bits(engine.Vec3{X: p[0], Y: p[1], Z: p[2]}.Dot(back) + 0)
		// Flipped so that the bits order as the numbers do.
		bits ^= uint32(int32(bits)>>31) | 1<<31
		s.keys = append(s.keys, uint64(bits)<<32|uint64(i))
	}
	slices.Sort(s.keys)
	for i, key := range s.keys {
		instances[i] = s.unsorted[uint32(key)]
	}
}
