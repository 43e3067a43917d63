package viewport

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// placeOnParent moves a child, whose position is an offset from its parent, to where such a parent is born. One
// that is set off later in its parent's life has no such place, and stays.
func placeOnParent(fx *effect.Effect, index int, e *effect.Emitter) {
	graph := fx.Graph()
	startsAtBirth := func(l effect.Link) bool {
		return (l.Event == effect.OnLife || l.Event == effect.OnBirth) && (l.InheritPosition || l.Follow) && fx.Emitters[l.Parent].Group == e.Group
	}
	for {
		first := slices.IndexFunc(graph.Parents(index), startsAtBirth)
		if first < 0 {
			return
		}
		index = graph.Parents(index)[first].Parent
		offset := handles.Middle(withBoundValues(fx, index).Position)
		for axis, n := range [...]*effect.Number{&e.Position.X, &e.Position.Y, &e.Position.Z} {
			n.Min += offset[axis]
			n.Max += offset[axis]
		}
	}
}
