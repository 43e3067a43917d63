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
	outer, group, flat := spaceOf(fx, parent, at), shownRow(fx, parent), fx.Dimensions == 2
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

// shownRow is withBoundValues with every place in the frame of the row's group. A point parameter gives its place in
// the whole effect's.
func shownRow(fx *effect.Effect, index int) *effect.Emitter {
	e, written := withBoundValues(fx, index), &fx.Emitters[index]
	var frame *engine.Transform
	bringIn := func(shown *effect.Vector, bound effect.Vector, space effect.Anchor) {
		if bound.Param == "" || space == effect.AnchorWorld || e.Group == "" {
			return
		}
		if frame == nil {
			frame = new(spaceOf(fx, index, engine.Transform{}))
		}
		offset := handles.Middle(*shown).Minus(orbit.FromVec3(frame.Position)).Times(1 / scaleOf(*frame))
		for axis, n := range []*effect.Number{&shown.X, &shown.Y, &shown.Z} {
			*n = effect.Constant(offset.Dot(orbit.FromVec3(frame.Direction(axes[axis].Vec3()))))
		}
	}
	bringIn(&e.Position, written.Position, effect.AnchorEffect)
	for i, c := range written.Colliders {
		bringIn(&e.Colliders[i].Position, c.Position, c.Space)
	}
	for i, f := range written.Forces {
		bringIn(&e.Forces[i].Position, f.Position, f.Space)
		if f.Volume != nil {
			bringIn(&e.Forces[i].Volume.Position, f.Volume.Position, f.Space)
		}
	}
	return e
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
		return orbit.FromVec3(spaceOf(fx, row, at).Point(middleOf(shownRow(fx, row).Position, fx.Dimensions == 2).Vec3()))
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
