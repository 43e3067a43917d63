package transform

import (
	"math"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// place hands down the position and the orientation.
func (h *handDown) place(member int) error {
	e := &h.fx.Emitters[member]
	offset, turn := h.inPlane(h.group.Position, h.group.Orientation)
	parents := h.graph.Parents(member)
	if turn != (orbit.Vector{}) {
		if because := h.whyUnturnable(e, parents); because != "" {
			return cannotTake(e, "orientation", because)
		}
		position, own := h.inPlane(e.Position, e.Orientation)
		e.Position, e.Orientation = constantVector(position.Turned(turn)), constantVector(composed(own, turn))
	}
	if offset == (orbit.Vector{}) {
		return nil
	}
	// A child's position counts from its parent, which has moved already.
	places := pointsOf(e)
	placedByParent := func(l effect.Link) bool { return l.InheritPosition }
	playsForLife := slices.ContainsFunc(parents, func(l effect.Link) bool { return l.Event == effect.OnLife })
	switch {
	case !slices.ContainsFunc(parents, placedByParent):
		places = append(places, "position")
	case e.Emits() && !playsForLife:
		return cannotTake(e, "position", "it both emits and is set off")
	}
	for _, path := range places {
		v := decl.Get[effect.Vector](e, path)
		if v.Param != "" { // It is in the whole effect's frame already.
			continue
		}
		if v.X.Param+v.Y.Param+v.Z.Param != "" {
			return cannotTake(e, "position", "its "+string(path)+" follows a parameter")
		}
		for axis, n := range []*effect.Number{&v.X, &v.Y, &v.Z} {
			n.Min, n.Max = tidy(n.Min+offset[axis]), tidy(n.Max+offset[axis])
		}
		*e = *decl.With(e, path, v)
	}
	return nil
}

// inPlane gives a position and an orientation as they count: a flat effect turns only about Z.
func (h *handDown) inPlane(position, orientation effect.Vector) (offset, turn orbit.Vector) {
	offset = orbit.Vector{position.X.Min, position.Y.Min, position.Z.Min}
	turn = orbit.Vector{orientation.X.Min, orientation.Y.Min, orientation.Z.Min}
	if h.fx.Dimensions == 2 {
		turn[0], turn[1] = 0, 0
	}
	return offset, turn
}

func (h *handDown) whyUnturnable(e *effect.Emitter, parents []effect.Link) string {
	switch {
	case !isFixed(e.Position) || !isFixed(e.Orientation):
		return "its own place is random or follows a parameter"
	case !reflect.ValueOf(e.PositionOverTime).IsZero() || !reflect.ValueOf(e.OrientationOverTime).IsZero():
		return "it moves over time"
	case len(e.Forces)+len(pointsOf(e)) > 0:
		return "it has forces, colliders or points"
	case slices.ContainsFunc(parents, func(l effect.Link) bool { return l.InheritRotation || l.AlongNormal }):
		return "its parent turns it"
	}
	return ""
}

// pointsOf lists an emitter's settings that are places in its group, such as a collider's, but for its own position.
func pointsOf(e *effect.Emitter) (paths []decl.Path) {
	decl.Walk(e, func(path decl.Path, s *decl.Setting, _ reflect.Value) {
		if s.Type == reflect.TypeFor[effect.Vector]() && s.Unit == "u" && path != "position" && decl.Inactive(e, path) == "" && isInGroupFrame(e, path) {
			paths = append(paths, path)
		}
	})
	return paths
}

// isInGroupFrame is false for a place that is given in the game's world, or from a particle.
func isInGroupFrame(e *effect.Emitter, path decl.Path) bool {
	if i, ok := path.IndexIn("forces"); ok {
		return e.Forces[i].Space != effect.AnchorWorld
	}
	if i, ok := path.IndexIn("colliders"); ok {
		return e.Colliders[i].Space != effect.AnchorWorld
	}
	if path.Within("arrive") {
		return e.Arrive.Space != effect.AnchorWorld
	}
	return e.Render.ToSpace == effect.BeamInEffect
}

// reachesWorld reports whether an emitter has a force, collider or point that is placed in the game's world.
func reachesWorld(e *effect.Emitter) (found bool) {
	decl.Walk(e, func(path decl.Path, s *decl.Setting, value reflect.Value) {
		found = found || s.IsChoice() && path != "space" && s.Key != "gravitySpace" && value.String() == string(effect.AnchorWorld)
	})
	return found
}

// composed gives the angles of one turn followed by another.
func composed(first, then orbit.Vector) orbit.Vector {
	if then[0] == 0 && then[1] == 0 {
		return first.Plus(then)
	}
	turned := func(axis orbit.Vector) orbit.Vector { return axis.Turned(first).Turned(then) }
	x, y, z := turned(orbit.Vector{1, 0, 0}), turned(orbit.Vector{0, 1, 0}), turned(orbit.Vector{0, 0, 1})
	level := math.Hypot(x[0], x[1])
	angles := orbit.Vector{math.Atan2(y[2], z[2]), math.Atan2(-x[2], level), math.Atan2(x[1], x[0])}
	if level < 1e-9 { // The first and last axes coincide, so one angle serves for both.
		angles[0], angles[2] = 0, math.Atan2(-y[0], y[1])
	}
	return angles.Times(180 / math.Pi)
}

func constantVector(v orbit.Vector) effect.Vector {
	short := func(x float64) effect.Number {
		if x = math.Round(x*1e5) / 1e5; x == 0 {
			return effect.Number{} // and not −0
		}
		return effect.Constant(x)
	}
	return effect.Vector{X: short(v[0]), Y: short(v[1]), Z: short(v[2])}
}
