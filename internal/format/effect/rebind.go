package effect

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A Rebinding says what becomes of each kind of value that is bound to one parameter.
type Rebinding struct {
	Type   ParameterType
	Number func(Number, *decl.Setting) Number
	Color  Color
	Point  Vector
}

// Constants is the Rebinding that gives each setting the value that it has at a parameter's own.
func Constants(p Parameter) Rebinding {
	return Rebinding{
		Type: p.Type, Color: p.Color, Point: p.Point,
		Number: func(n Number, s *decl.Setting) Number { return Constant(n.at(p, p.Value, s)) },
	}
}

// Renaming is the Rebinding that binds each setting to a parameter of another name.
func Renaming(name string) Rebinding {
	return Rebinding{
		Type: ParameterNumber, Color: Color{Param: name}, Point: Vector{Param: name},
		Number: func(n Number, _ *decl.Setting) Number {
			n.Param = name
			return n
		},
	}
}

// Rebound gives the effect with the settings that are bound to some parameters changed, all at once. The list
// of parameters stays as it is.
func (e *Effect) Rebound(bindings map[string]Rebinding) *Effect {
	if len(bindings) == 0 {
		return e
	}
	r := rebinder(bindings)
	out := *e
	out.Emitters = nil
	out = *reboundIn(r, &out)
	// Editing each row by itself copies the list once, and not once for each setting.
	out.Emitters = slices.Clone(e.Emitters)
	for i := range out.Emitters {
		out.Emitters[i] = *reboundIn(r, &out.Emitters[i])
	}
	return &out
}

type rebinder map[string]Rebinding

func reboundIn[R any](r rebinder, root *R) *R {
	edited := root
	decl.Walk(root, func(at decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind != decl.Value || value.IsZero() {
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
func (r rebinder) rebind(target any, s *decl.Setting) (changed bool) {
	var numbers []*Number
	switch v := target.(type) {
	case **Number:
		return rebindOptional(r, v, s)
	case **Size:
		return rebindOptional(r, v, s)
	case **Color:
		return rebindOptional(r, v, s)
	case *Arguments:
		return r.arguments(v, s)
	case *curves.Gradient:
		return r.gradient(v, s)
	case *Color:
		if b, bound := r[v.Param]; bound {
			*v = b.Color
			return true
		}
	case *Vector:
		if b, bound := r[v.Param]; bound {
			*v = b.Point
			return true
		}
		numbers = []*Number{&v.X, &v.Y, &v.Z}
	case *Scale:
		numbers = []*Number{&v.X, &v.Y, &v.Z}
	case *Size:
		numbers = []*Number{&v.X, &v.Y, &v.Z}
	case *Number:
		numbers = []*Number{v}
	}
	for _, n := range numbers {
		if b, bound := r[n.Param]; bound {
			*n = b.Number(*n, s)
			changed = true
		}
	}
	return changed
}

func rebindOptional[T any](r rebinder, target **T, s *decl.Setting) bool {
	*target = new(**target) // Other versions of the effect share the old one.
	return r.rebind(*target, s)
}

func (r rebinder) arguments(all *Arguments, s *decl.Setting) (changed bool) {
	*all = slices.Clone(*all)
	for i := range *all {
		a := &(*all)[i]
		b, bound := r[a.Number.Param]
		switch {
		case !bound || b.Type == ParameterNumber:
			bound = r.rebind(&a.Number, s) || r.rebind(&a.Point, s)
		case b.Color.Param != "" || b.Point.Param != "":
			a.Number.Param = max(b.Color.Param, b.Point.Param)
		case b.Type == ParameterColor:
			*a = Argument{Name: a.Name, Type: b.Type, Color: b.Color}
		default:
			*a = Argument{Name: a.Name, Type: b.Type, Point: b.Point}
		}
		changed = changed || bound
	}
	return changed
}
