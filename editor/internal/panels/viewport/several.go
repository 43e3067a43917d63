package viewport

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/multiedit"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// carried takes the other selected rows as far as a drag took the main one, from before to edited. They all move
// the same way in the view, however their groups are turned and scaled.
func carried(drag *handles.Drag, before, edited *effect.Effect, rows multiedit.Rows) *effect.Effect {
	if len(rows) < 2 {
		return edited
	}
	main, path := effect.EmitterPath(rows[0]), drag.Handle.Path
	if path == main.Key("position") || path == main.Key("orientation") {
		rows = rows.Independent(before.Graph())
	}
	for _, other := range rows.Paths(before, path)[1:] {
		reframe := func(by orbit.Vector) orbit.Vector { return by }
		if row, _ := other.IndexIn("emitters"); path == main.Key("position") {
			from, to := spaceOf(before, rows[0], engine.Transform{}), spaceOf(before, row, engine.Transform{})
			if from.Orientation != to.Orientation || scaleOf(from) != scaleOf(to) {
				reframe = func(by orbit.Vector) orbit.Vector { return reframed(by, from, to) }
			}
		}
		edited = drag.Repeated(edited, other, reframe)
	}
	return edited
}

// reframed gives a move within one frame as a move within another.
func reframed(by orbit.Vector, from, to engine.Transform) (within orbit.Vector) {
	const precision = 1e4 // The frames have single precision.
	world := orbit.FromVec3(from.Direction(by.Vec3())).Times(scaleOf(from) / scaleOf(to))
	for axis := range within {
		within[axis] = math.Round(world.Dot(orbit.FromVec3(to.Direction(axes[axis].Vec3())))*precision) / precision
	}
	return within
}

// otherOutlines draws the selected rows besides the main one, which have no handles.
func (g *gizmos) otherOutlines(shown *effect.Effect, screen orbit.Screen, scale float32) (lines []scenery.Line) {
	const mostOutlines = 32
	fx, rows := g.workspace.Effect(), g.workspace.SelectedRows()
	for _, index := range rows[1:min(len(rows), mostOutlines)] {
		e := shownRow(shown, index)
		if !e.IsEmitter() {
			lines = slices.Concat(lines, groupLines(shown, index, g.mover.placement(), screen.View, scale))
			continue
		}
		g.animated = pose(e, progressOf(fx, index, g.preview.Time(), g.workspace.Recording().Events(), g.preview.Span().Step)) || g.animated
		placeOnParent(shown, index, e)
		e.Colliders, e.Forces = nil, nil
		lines = slices.Concat(lines, movedOutlines(e, nil, fx.Dimensions == 2, screen, spaceOf(shown, index, g.mover.placement()), scale))
	}
	return lines
}
