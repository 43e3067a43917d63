package effect

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// AsLenient gives a copy for a [Loader] to give. Overrides and arguments that do not fit it stay in the
// effect that links to it and do nothing, so that an editor can open that effect. [Effect.Stale] lists them.
func (e *Effect) AsLenient() *Effect {
	lenient := *e
	lenient.Lenient = true
	return &lenient
}

// Stale gives the overrides and arguments that do not fit their linked files, and would keep a game from
// loading the effect.
func (e *Effect) Stale() Problems {
	if !e.Links() {
		return nil
	}
	strict := func(source *Effect) *Effect {
		if source == nil {
			return nil
		}
		same := *source
		same.Lenient = false
		return &same
	}
	fx := *e
	fx.Base = strict(e.Base)
	fx.Emitters = slices.Clone(e.Emitters)
	for i := range fx.Emitters {
		fx.Emitters[i].Source = strict(fx.Emitters[i].Source)
	}
	_, problems := fx.Expanded()
	return problems
}

// excuse forgets the problems from an index on, if the source that caused them is lenient.
func (x *expansion) excuse(source *Effect, from int) {
	if source.Lenient {
		x.problems = x.problems[:from]
	}
}

// standInForBase makes up what a variant's own text relies on, while its base cannot be had. None of it is
// saved, since a save writes only what differs from the effect that was read.
func (e *Effect) standInForBase() {
	if e.Hold != nil {
		e.Duration = max(e.Duration, e.Hold.End)
	}
	for i := range e.Parameters {
		p := &e.Parameters[i]
		p.Min, p.Max = min(p.Min, p.Value), max(p.Max, p.Value, p.Min+1)
		p.Value = min(max(p.Value, p.Min), p.Max)
	}
	own := *e
	decl.Walk(&own, func(_ decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind == decl.Value {
			e.declareBound(value)
		}
	})
}

// declareBound gives the effect each parameter that a value is bound to, with the type that it needs.
func (e *Effect) declareBound(value reflect.Value) {
	switch value = reflect.Indirect(value); value.Kind() {
	case reflect.Slice:
		for i := range value.Len() {
			e.declareBound(value.Index(i))
		}
	case reflect.Struct:
		for i := range value.NumField() {
			e.declareBound(value.Field(i))
		}
		name := value.FieldByName("Param")
		if !name.IsValid() || name.String() == "" {
			return
		}
		if e.ParameterIndex(name.String()) < 0 {
			p := decl.New[Parameter]()
			p.Name = name.String()
			p.Min, p.Value = 0.5, 1 // Some settings refuse 0.
			e.Parameters = append(e.Parameters, p)
		}
		switch p := &e.Parameters[e.ParameterIndex(name.String())]; value.Type() {
		case reflect.TypeFor[Number]():
		case reflect.TypeFor[Vector]():
			p.Type = ParameterPoint
		default:
			p.Type = ParameterColor
		}
	}
}
