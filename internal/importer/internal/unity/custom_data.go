package unity

import (
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// The values of a custom stream's mode.
const (
	customVector = 1
	customRGBA   = 2
)

// The vertex streams that matter here, by their place in Unity's ParticleSystemVertexStream.
const (
	streamAgePercent = 21
	streamCustom1X   = 31
	streamCustom2X   = 35
)

// streamWidths are how many numbers each stream packs into the texture coordinates. Position, normal,
// tangent and colour have places of their own.
var streamWidths = [...]int{
	0, 0, 0, 0, 2, 2, 2, 2, 1, 1, 3, 1, 1, 2, 3, 1, 3, 1, 3, 3, 1, 1, 1,
	1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 1, 2, 3, 1, 1, 2, 3,
}

// What a place in the texture coordinates may hold, beside 0 to 7 for Custom1.xyzw and Custom2.xyzw.
const (
	slotOther = -1
	slotAge   = -2
)

// streamSlots gives what lies in each place of the texture coordinates, four to a set.
func (s *system) streamSlots() (slots []int) {
	if !s.renderer.Get("m_UseCustomVertexStreams").Bool() {
		return nil
	}
	streams, _ := hex.DecodeString(s.renderer.Get("m_VertexStreams").Text()) // What comes before a fault still holds.
	for _, stream := range streams[:min(len(streams), len(streamWidths))] {
		if int(stream) >= len(streamWidths) {
			break
		}
		for i := range streamWidths[stream] {
			switch {
			case stream == streamAgePercent:
				slots = append(slots, slotAge)
			case stream >= streamCustom1X && stream < streamCustom2X+4:
				slots = append(slots, int(stream-streamCustom1X)/4*4+i)
			default:
				slots = append(slots, slotOther)
			}
		}
	}
	return slots
}

// customKey gives the path in the module of one of the eight components, or "" if no shader can see it.
func (s *system) customKey(i int) string {
	n := s.module("CustomDataModule")
	stream := strconv.Itoa(i / 4)
	mode := n.Get("mode" + stream).Int()
	switch {
	case i < 0 || !slices.Contains(s.streamSlots(), i):
		return ""
	case mode == customRGBA:
		return "color" + stream
	case mode == customVector && i%4 < n.Get("vectorComponentCount"+stream).IntOr(4):
		return "vector" + stream + "_" + strconv.Itoa(i%4)
	}
	return ""
}

func (s *system) customQuantity(i int) (quantity, bool) {
	key := s.customKey(i)
	if key == "" {
		return quantity{}, false
	}
	n := s.module("CustomDataModule").Get(key)
	if strings.HasPrefix(key, "color") {
		return readShade(n).channel(i % 4), true
	}
	return readQuantity(n, 0), true
}

// texcoord gives a curve over life for what the vertex streams put in a texture coordinate, if that is custom
// data or the particle's age.
func (s *system) texcoord(set, component int) (curves.Curve, bool) {
	slots := s.streamSlots()
	switch place := 4*set + component; {
	case place < 0 || place >= len(slots):
		return curves.Curve{}, false
	case slots[place] == slotAge:
		return curves.Even(curves.Linear, 0, 1), true
	default:
		q, ok := s.customQuantity(slots[place])
		if !ok {
			return curves.Curve{}, false
		}
		return q.curve(), true
	}
}

// reportCustomData names the curves that reach the shader, and that its material found no use for.
func (m *emitter) reportCustomData() {
	unread := m.module("CustomDataModule").Unread()
	for i := range 8 {
		if !m.drawsParticles() || !slices.Contains(unread, m.customKey(i)) {
			continue
		}
		if q, _ := m.customQuantity(i); !q.isZero() {
			m.note(draft.LeftOut, "Custom Data", "what the shader makes of some of its values is not known")
		}
	}
}
