package handles

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Place is a point that stands by itself: a beam's end, an arrival or a point parameter.
type Place struct {
	Label string
	// Path is that of a Vector, and Shown its value at the playhead.
	Path  decl.Path
	Shown effect.Vector
	// Tried is set while the game's controls give a parameter another value than the file's. A drag starts from that.
	Tried bool
	// Screen projects points that are given in the place's own space.
	Screen orbit.Screen
}

// Handles lays out a centre and its arrows.
func (p *Place) Handles(flat bool) []Handle {
	l := &layout{screen: p.Screen, flat: flat}
	b := l.body(Point, p.Label, p.Path, p.Shown)
	b.addMoveHandles()
	for i := range l.handles {
		h := &l.handles[i]
		h.Path = p.Path
		h.Place = p
		h.Label = p.Label
		if h.Kind == Arrow {
			h.Label += axisNames[h.Axis]
		}
	}
	return l.handles
}

// withoutBoundPoints drops the handles of positions that follow a point parameter, which has handles of its own.
func withoutBoundPoints(fx *effect.Effect, all []Handle) []Handle {
	return slices.DeleteFunc(all, func(h Handle) bool {
		return (h.Kind == Centre || h.Kind == Arrow) && decl.Get[effect.Vector](fx, h.Path).Param != ""
	})
}
