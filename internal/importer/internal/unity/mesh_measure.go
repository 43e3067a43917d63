package unity

import (
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A meshMeasure is what the modules need to know of a mesh.
type meshMeasure struct {
	// size is the width, height and depth of its bounds.
	size vec
	// colored is set if any vertex is not white.
	colored bool
}

// measure reads a mesh of the draft. A built-in one has no file there, and is 1 across.
func (m *emitter) measure(name effect.Mesh) meshMeasure {
	if known, ok := m.measured[name]; ok {
		return known
	}
	measure := meshMeasure{size: vec{1, 1, 1}}
	if mesh, err := decode.Mesh(m.conversion.draft.Files[string(name)], nil); err == nil {
		for axis := range measure.size {
			least, most := math.Inf(1), math.Inf(-1)
			for _, v := range mesh.Vertices {
				least, most = min(least, float64(v.Position[axis])), max(most, float64(v.Position[axis]))
			}
			measure.size[axis] = max(most-least, 0)
		}
		measure.colored = slices.ContainsFunc(mesh.Colors, func(c color.NRGBA) bool { return c != plainWhite.NRGBA() })
	}
	m.measured[name] = measure
	return measure
}
