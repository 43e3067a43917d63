package document

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// ParametersPath is the path of the effect's list of parameters.
const ParametersPath decl.Path = "parameters"

// NewParameter returns a number parameter with a name, like the one given, that fx does not have.
func NewParameter(fx *effect.Effect, name string) effect.Parameter {
	p := decl.New[effect.Parameter]()
	p.Name = freeName(name, func(name string) bool { return fx.ParameterIndex(name) >= 0 })
	return p
}

// RenameParameter renames the parameter at index, in the settings that are bound to it too.
func (d *Document) RenameParameter(index int, name string) error {
	old := d.current.Parameters[index].Name
	name = strings.TrimSpace(name)
	switch {
	case name == old:
		return nil
	case name == "":
		return errors.New("a parameter needs a name")
	case d.current.ParameterIndex(name) >= 0:
		return fmt.Errorf("another parameter is called %q", name)
	}
	path := ParametersPath.Index(index).Key("name")
	d.Replace(path, decl.With(renaming(old, name).appliedTo(d.current), path, name))
	d.EndGesture()
	return nil
}

// DeleteParameter removes the parameter at index. Settings that were bound to it keep the value it gave them.
func (d *Document) DeleteParameter(index int) {
	edited := WithoutBindings(d.current, index)
	d.Replace(ParametersPath, decl.With(edited, ParametersPath, slices.Delete(slices.Clone(edited.Parameters), index, index+1)))
	d.EndGesture()
}

// WithoutBindings returns fx with each setting that follows the parameter at index at the value that gives it.
func WithoutBindings(fx *effect.Effect, index int) *effect.Effect {
	p := fx.Parameters[index]
	return rebinding{
		name: p.Name, color: p.Color, point: p.Point,
		number: func(n effect.Number, s *decl.Setting) effect.Number { return Unbound(n, p, s) },
	}.appliedTo(fx)
}

// Unbound returns the constant that a number has while it is bound to p.
func Unbound(n effect.Number, p effect.Parameter, s *decl.Setting) effect.Number {
	value := p.Value
	if n.Maps() {
		value = n.Min + (n.Max-n.Min)*(p.Value-p.Min)/(p.Max-p.Min)
		value = min(max(value, min(n.Min, n.Max)), max(n.Min, n.Max)) // against rounding
	}
	if s.Whole {
		value = math.Round(value)
	}
	return effect.Constant(value)
}

// A rebinding says what becomes of each kind of value that is bound to the parameter with a name.
type rebinding struct {
	name   string
	number func(effect.Number, *decl.Setting) effect.Number
	color  effect.Color
	point  effect.Vector
}

func renaming(old, name string) rebinding {
	return rebinding{
		name: old, color: effect.Color{Param: name}, point: effect.Vector{Param: name},
		number: func(n effect.Number, _ *decl.Setting) effect.Number {
			n.Param = name
			return n
		},
	}
}

func (r rebinding) appliedTo(fx *effect.Effect) *effect.Effect {
	edited := fx
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind != decl.Value {
			return
		}
		own := reflect.New(s.Type)
		own.Elem().Set(value)
		if r.rebind(own.Interface(), s) {
			edited = decl.WithValue(edited, at, own.Elem())
		}
	})
	return edited
}

// rebind changes the value that target points to, and reports whether it had to.
func (r rebinding) rebind(target any, s *decl.Setting) (changed bool) {
	var numbers []*effect.Number
	switch v := target.(type) {
	case **effect.Number:
		return rebindOptional(r, v, s)
	case **effect.Size:
		return rebindOptional(r, v, s)
	case **effect.Color:
		return rebindOptional(r, v, s)
	case *effect.Color:
		changed = v.Param == r.name
		if changed {
			*v = r.color
		}
	case *effect.Vector:
		changed = v.Param == r.name
		if changed {
			*v = r.point
		}
		numbers = []*effect.Number{&v.X, &v.Y, &v.Z}
	case *effect.Scale:
		numbers = []*effect.Number{&v.X, &v.Y, &v.Z}
	case *effect.Size:
		numbers = []*effect.Number{&v.X, &v.Y, &v.Z}
	case *effect.Number:
		numbers = []*effect.Number{v}
	}
	for _, n := range numbers {
		if n.Param == r.name {
			*n = r.number(*n, s)
			changed = true
		}
	}
	return changed
}

func rebindOptional[T any](r rebinding, target **T, s *decl.Setting) bool {
	if *target == nil {
		return false
	}
	*target = new(**target) // The undo history shares the old one.
	return r.rebind(*target, s)
}
