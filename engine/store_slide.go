package engine

import (
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// Deaths fall among the old, so most of a large store's particles lie beyond the last gap. Those are left where
// they are: the older survivors move up to them, and the columns then begin further on in their memory. Once
// births have used up the room at the end, the columns slide back.

// reach gives the length of every column that has values.
func (s *store) reach() int { return wholeGroups(s.room) - int(s.slid) }

// slidingEnd gives the slot after the last death if the columns should slide past count of them, and else 0.
func (s *store) slidingEnd(dead kernel.Marks, count int) int {
	// leastSlides is how many such steps must fit in the spare room, to pay for sliding back.
	const leastSlides = 4
	if s.length <= 2*blockSize || leastSlides*count > s.room-s.length || wholeGroups(s.length-count) > s.reach()-count {
		return 0
	}
	if end := wholeGroups(dead.End()); end <= s.length/2 {
		return end
	}
	return 0
}

// slide has every column begin some slots further on, or back if that is negative.
func (s *store) slide(slots int) {
	for a := range s.owned.each {
		h := s.header(a)
		h.first = (*uint32)(unsafe.Add(unsafe.Pointer(h.first), 4*slots))
		h.room -= uint32(slots)
	}
	s.slid += uint32(slots)
}

func (s *store) slideBack() {
	slid := int(s.slid)
	s.slide(-slid)
	for a := range s.owned.each {
		values := s.header(a).values()
		copy(values, values[slid:][:s.length])
	}
}
