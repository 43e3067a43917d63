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
	switch c := &s.columns[a]; {
	case c.values == nil && c.constant == value:
	case c.values == nil && to-from == s.length:
		c.constant = value
	default:
		fill(s.own(a)[from:to], value)
	}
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
