package viewport

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// withBoundValues copies an emitter, and gives each outlined setting that is bound to a parameter the
// value that the parameter has.
func withBoundValues(fx *effect.Effect, index int) *effect.Emitter {
	e, b := fx.Emitters[index], bindings{fx}
	s := &e.Shape
	b.numbers(&s.Radius, &s.InnerRadius, &s.TubeRadius, &s.Angle, &s.Height, &s.Length, &s.Arc)
	b.scale(&s.Size)
	b.scale(&e.Scale)
	b.vectors(&s.Toward, &e.Position, &e.Orientation)
	e.Colliders, e.Forces = slices.Clone(e.Colliders), slices.Clone(e.Forces)
	for i := range e.Colliders {
		c := &e.Colliders[i]
		b.numbers(&c.Radius)
		b.scale(&c.Size)
		b.vectors(&c.Position, &c.Normal, &c.Orientation)
	}
	for i := range e.Forces {
		f := &e.Forces[i]
		b.force(f)
		if f.Volume != nil {
			volume := *f.Volume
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
