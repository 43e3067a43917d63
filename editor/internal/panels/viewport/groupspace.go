package viewport

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// leastScale keeps the members of a group of no size within reach.
const leastScale = 1e-6

// spaceOf gives the frame in which a row is placed: that of the groups which hold it, in an effect that stands at.
func spaceOf(fx *effect.Effect, index int, at engine.Transform) engine.Transform {
	parent := fx.Parent(index)
	if parent < 0 {
		return at
	}
	outer, group, flat := spaceOf(fx, parent, at), withBoundValues(fx, parent), fx.Dimensions == 2
	turn := handles.Middle(group.Orientation).Times(degree)
	if flat {
		turn[0], turn[1] = 0, 0
	}
	return engine.Transform{
		Position:    outer.Point(middleOf(group.Position, flat).Vec3()),
		Orientation: outer.Orientation.After(engine.Euler(turn[0], turn[1], turn[2])),
		Scale:       float32(scaleOf(outer) * max(group.Scale.X.Max, leastScale)),
	}
}

// scaleOf reads a transform's scale, for which 0 stands for 1.
func scaleOf(at engine.Transform) float64 {
	if at.Scale == 0 {
		return 1
	}
	return float64(at.Scale)
}

// groupLines marks where a group's members stand, each on a line from the group's own place.
func groupLines(fx *effect.Effect, index int, at engine.Transform, view orbit.View, scale float32) []scenery.Line {
	var o outline
	placeOf := func(row int) orbit.Vector {
		return orbit.FromVec3(spaceOf(fx, row, at).Point(middleOf(withBoundValues(fx, row).Position, fx.Dimensions == 2).Vec3()))
	}
	graph, origin := fx.Graph(), placeOf(index)
	for member := range fx.Members(index) {
		if len(graph.Parents(member)) > 0 { // Its position counts from its parent's particles.
			continue
		}
		place := placeOf(member)
		o.addLine(origin, place)
		for _, axis := range axes {
			reach := axis.Times(view.Height() * markShare / 2)
			o.addLine(place.Minus(reach), place.Plus(reach))
		}
	}
	return o.lines(style.Accent, scale)
}
