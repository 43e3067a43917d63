package engine

import (
	"math/bits"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A columnTable has a header for each attribute that has been other than 0. Most emitters use fewer than
// a third of them.
type columnTable struct {
	// places gives each attribute's index among the headers. The first header is that of all the rest.
	places  [attributeCount]uint8
	headers []columnHeader
	// usual is where the headers lie until there are more. It is enough for a particle with a size, a colour and drag,
	// far from the origin.
	usual [23]columnHeader
}

// A columnHeader is a column in half the room.
type columnHeader struct {
	// first is nil, and room 0, while every particle has the constant.
	first          *uint32
	room, constant uint32
}

func (h *columnHeader) values() []uint32 { return unsafe.Slice(h.first, h.room) }

// upTo gives the first values of a column that has some, with fewer checks than values.
func (h *columnHeader) upTo(end int) []uint32 {
	if uint(end) > uint(h.room) {
		panic("engine: a slot lies outside its column")
	}
	const endless = 1 << 28
	return (*[endless]uint32)(unsafe.Pointer(h.first))[:end:end]
}

func (h *columnHeader) floats() []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(h.first)), h.room)
}

func (h *columnHeader) setValues(values []uint32) {
	h.first, h.room = unsafe.SliceData(values), uint32(len(values))
}

// at gives one particle's value.
func (h *columnHeader) at(slot int) uint32 {
	if uint(slot) < uint(h.room) {
		return *(*uint32)(unsafe.Add(unsafe.Pointer(h.first), 4*slot))
	}
	return h.constant
}

// put sets one particle's value, in a column that has values.
func (h *columnHeader) put(slot int, value uint32) {
	if uint(slot) >= uint(h.room) {
		panic("engine: a write lies outside its column")
	}
	*(*uint32)(unsafe.Add(unsafe.Pointer(h.first), 4*slot)) = value
}

// header is for reading an attribute, or for writing values that it has already.
func (t *columnTable) header(a attribute) *columnHeader { return &t.headers[t.places[a]] }

// column gives an attribute's values, with all their room, or else its constant.
func (t *columnTable) column(a attribute) column {
	h := t.header(a)
	return column{h.values(), h.constant}
}

// ownHeader gives a header that may be changed, until the next call.
func (t *columnTable) ownHeader(a attribute) *columnHeader {
	if t.places[a] == 0 {
		t.places[a] = uint8(len(t.headers))
		t.headers = append(t.headers, columnHeader{})
	}
	return t.header(a)
}

// wholeGroups rounds a column's length up, so that a kernel may run on to the end of a group.
func wholeGroups(slots int) int { return (slots + 7) &^ 7 }

// reserve moves the columns to where they have more room.
func (s *store) reserve(room int) {
	s.room = room
	s.slid = 0
	room = wholeGroups(room)
	// A small store is fetched whole at each turn, which is quickest from one piece of memory.
	packed := 0
	if room <= blockSize {
		packed = bits.OnesCount64(uint64(s.owned)) * room
	}
	memory := make([]uint64, packed/2+kernel.Words(room))
	free := unsafe.Slice((*uint32)(unsafe.Pointer(&memory[0])), packed)
	for a := range s.owned.each {
		if len(free) == 0 {
			free = make([]uint32, room)
		}
		h := s.header(a)
		copy(free, h.values()[:s.length])
		h.setValues(free[:room])
		free = free[room:]
	}
	s.dead = memory[packed/2:]
}
