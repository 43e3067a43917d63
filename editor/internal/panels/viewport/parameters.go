package viewport

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// withBoundValues copies an emitter, and gives each outlined setting that is bound to a parameter the
// value that the parameter has.
func withBoundValues(fx *effect.Effect, index int) *effect.Emitter {
	e, b := fx.Emitters[index], bindings{fx}
	e.Colliders, e.Forces = slices.Clone(e.Colliders), slices.Clone(e.Forces)
	s := &e.Shape
	b.numbers(&s.Radius, &s.InnerRadius, &s.TubeRadius, &s.Angle, &s.Height, &s.Length, &s.Arc)
	b.scale(&s.Size)
	b.scale(&e.Scale)
	if e.Position.Param != "" && !isOffset(fx, index) {
		b.place(index, &e.Position, effect.AnchorEffect)
	}
	b.vectors(&s.Toward, &e.Position, &e.Orientation)
	for i := range e.Colliders {
		c := &e.Colliders[i]
		b.place(index, &c.Position, c.Space)
		b.numbers(&c.Radius)
		b.scale(&c.Size)
		b.vectors(&c.Position, &c.Normal, &c.Orientation)
	}
	for i := range e.Forces {
		f := &e.Forces[i]
		b.place(index, &f.Position, f.Space)
		b.force(f)
		if f.Volume != nil {
			volume := *f.Volume
			b.place(index, &volume.Position, f.Space)
			b.numbers(&volume.Radius)
			b.scale(&volume.Size)
			b.vectors(&volume.Position)
			f.Volume = &volume
		}
	}
	return &e
}

// bindings replaces bound settings by their parameters' values.
type bindings struct{ *effect.Effect }

func (b bindings) numbers(all ...*effect.Number) {
	for _, n := range all {
		if index := b.ParameterIndex(n.Param); index >= 0 {
			p := b.Parameters[index]
			if n.Maps() {
				p.Value = n.Min + (n.Max-n.Min)*(p.Value-p.Min)/(p.Max-p.Min)
			}
			*n = effect.Constant(p.Value)
		}
	}
}

// force goes by the declarations, so that it covers the settings of any type of force.
func (b bindings) force(f *effect.Force) {
	for _, s := range decl.Of[effect.Force]().Fields {
		switch value := s.In(reflect.ValueOf(f).Elem()).Addr().Interface().(type) {
		case *effect.Number:
			b.numbers(value)
		case *effect.Vector:
			b.vectors(value)
		}
	}
}

func (b bindings) scale(s *effect.Scale) { b.numbers(&s.X, &s.Y, &s.Z) }

func (b bindings) vectors(all ...*effect.Vector) {
	for _, v := range all {
		if index := b.ParameterIndex(v.Param); index >= 0 {
			*v = b.Parameters[index].Point
		}
		b.numbers(&v.X, &v.Y, &v.Z)
	}
}

// place gives a bound point, which is in the effect's frame, in that of the groups round a row.
func (b bindings) place(row int, v *effect.Vector, space effect.Anchor) {
	if v.Param == "" || space == effect.AnchorWorld || b.Emitters[row].Group == "" {
		return
	}
	b.vectors(v)
	group := spaceOf(b.Effect, row, engine.Transform{})
	offset := handles.Middle(*v).Vec3().Sub(group.Position)
	for axis, n := range []*effect.Number{&v.X, &v.Y, &v.Z} {
		*n = effect.Constant(float64(offset.Dot(group.Direction(axes[axis].Vec3()))) / scaleOf(group))
	}
}

// isOffset reports whether a row's position counts from what holds or starts it, even when it is bound.
func isOffset(fx *effect.Effect, row int) bool {
	return !fx.Emitters[row].IsEmitter() || len(fx.Graph().Parents(row)) > 0
}

// withRecordedValues gives the effect with each parameter at its recorded value at a step.
func withRecordedValues(fx *effect.Effect, rec *inputreplay.Recording, step int) *effect.Effect {
	recorded := *fx
	recorded.Parameters = slices.Clone(fx.Parameters)
	for i := range recorded.Parameters {
		p := &recorded.Parameters[i]
		value := rec.ValueAt(p, int64(step))
		at := func(x float32) effect.Number { return effect.Constant(float64(x)) }
		p.Value = value.Number
		p.Point = effect.Vector{X: at(value.Point.X), Y: at(value.Point.Y), Z: at(value.Point.Z)}
	}
	return &recorded
}
