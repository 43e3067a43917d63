package handles

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Repeated changes the setting at other by as much as the drag has changed its own in edited. reframe gives a move
// in the other's frame. What follows a parameter stays.
func (d *Drag) Repeated(edited *effect.Effect, other decl.Path, reframe func(orbit.Vector) orbit.Vector) *effect.Effect {
	const fineStep = 1e-6
	path := d.Handle.Path
	grown := func(own, was, now effect.Number) effect.Number {
		if d.Handle.multiplies && was.Max != 0 {
			return d.resized(own, own.Max*(now.Max/was.Max-1), fineStep)
		}
		return d.resized(own, now.Max-was.Max, fineStep)
	}
	_, value, _ := decl.Find(edited, other)
	switch own := value.Interface().(type) {
	case effect.Vector:
		by := reframe(Middle(decl.Get[effect.Vector](edited, path)).Minus(Middle(decl.Get[effect.Vector](d.before, path))))
		for axis, n := range []*effect.Number{&own.X, &own.Y, &own.Z} {
			if own.Param == "" && n.Param == "" && by[axis] != 0 {
				n.Min, n.Max = d.allowed(n.Min+by[axis]), d.allowed(n.Max+by[axis])
			}
		}
		return decl.With(edited, other, own)
	case effect.Scale:
		was, now := decl.Get[effect.Scale](d.before, path), decl.Get[effect.Scale](edited, path)
		return decl.With(edited, other, effect.Scale{X: grown(own.X, was.X, now.X), Y: grown(own.Y, was.Y, now.Y), Z: grown(own.Z, was.Z, now.Z)})
	case effect.Number:
		return decl.With(edited, other, grown(own, decl.Get[effect.Number](d.before, path), decl.Get[effect.Number](edited, path)))
	}
	return edited
}
