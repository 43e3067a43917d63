package engine

import (
	"math"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

func asFloats(values []uint32) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(values))), len(values))
}

func asBits(values []float32) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(values))), len(values))
}

// own gives every particle its own value of an attribute, and gives the whole column.
func (s *store) own(a attribute) []uint32 {
	if s.owned&(1<<a) == 0 {
		s.allocate(a)
	}
	return s.header(a).values()[:s.length]
}

// ownAll is own for a set of attributes.
func (s *store) ownAll(wanted attributes) {
	for a := range (wanted &^ s.owned).each {
		s.allocate(a)
	}
}

func (s *store) allocate(a attribute) {
	if s.shared {
		panic("engine: a behaviour's writes leaves out " + attributeNames[a])
	}
	s.settled.behaviours = 0
	h := s.ownHeader(a)
	h.setValues(make([]uint32, wholeGroups(s.room))[s.slid:])
	fill(h.values()[:s.length], h.constant)
	s.owned |= 1 << a
	s.nonzero |= 1 << a
}

func (s *store) floats(a attribute) []float32 { return asFloats(s.own(a)) }

// input gives slots from to to of an attribute, for reading.
func (s *store) input(a attribute, from, to int) kernel.Input {
	h := s.header(a)
	if h.first == nil {
		return kernel.Input{Constant: math.Float32frombits(h.constant)}
	}
	return kernel.Input{Values: h.floats()[from:to]}
}

// isZero reports whether an attribute is known to be 0 in every particle.
func (s *store) isZero(a attribute) bool { return s.nonzero&(1<<a) == 0 }

func (s *store) bits(a attribute, slot int) uint32 { return s.header(a).at(slot) }

func (s *store) float(a attribute, slot int) float32 { return math.Float32frombits(s.bits(a, slot)) }

// vector reads three attributes that follow one another.
func (s *store) vector(x attribute, slot int) Vec3 {
	return Vec3{s.float(x, slot), s.float(x+1, slot), s.float(x+2, slot)}
}

// fillBits gives slots from to to one value.
func (s *store) fillBits(a attribute, from, to int, value uint32) {
	switch h := s.header(a); {
	case h.first == nil && h.constant == value:
	case h.first != nil && to-from == 1:
		h.put(from, value)
	case h.first == nil && to-from == s.length:
		s.ownHeader(a).constant = value
		s.settled.behaviours = 0
		s.nonzero &^= 1 << a
		if value != 0 {
			s.nonzero |= 1 << a
		}
	default:
		fill(s.own(a)[from:to], value)
	}
}

func (s *store) setBits(a attribute, slot int, value uint32) {
	if values := s.header(a).values(); values != nil {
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
	switch h := s.header(source); {
	case h.first == nil:
		s.fillBits(target, from, to, h.constant)
	case to-from == 1:
		s.own(target)[from] = h.at(from)
	default:
		copy(s.own(target)[from:to], h.values()[from:to])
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

// vectors are a block's values of three attributes that follow one another.
type vectors struct{ x, y, z []float32 }

func (s *store) vectors(x attribute, from, to int) vectors {
	return vectors{s.floats(x)[from:to], s.floats(x + 1)[from:to], s.floats(x + 2)[from:to]}
}

func (c *vectors) at(i int) Vec3 { return Vec3{c.x[i], c.y[i], c.z[i]} }

func (c *vectors) set(i int, v Vec3) { c.x[i], c.y[i], c.z[i] = v.X, v.Y, v.Z }
