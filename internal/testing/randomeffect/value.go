package randomeffect

import (
	"fmt"
	"image/color"
	"math"
	"reflect"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func pick[T any](in inventor, choices ...T) T { return choices[in.IntN(len(choices))] }

func some[T any](in inventor, most int, invent func() T) (items []T) {
	for range 1 + in.IntN(most) {
		items = append(items, invent())
	}
	return items
}

func (in inventor) chance(share float64) bool { return in.Float64() < share }

// float gives a finite number that the setting allows.
func (in inventor) float() float64 {
	s := in.setting
	low, high := max(s.Min, -3), min(s.Max, 3)
	if s.SliderMax > s.SliderMin {
		low, high = s.SliderMin, s.SliderMax
	} else if s.Unit == "°" || s.Unit == "°/s" {
		low, high = max(s.Min, -360), min(s.Max, 360)
	}
	for {
		x := low + in.Float64()*(high-low)
		if in.chance(in.wildness) {
			x = pick(in, s.Min, s.Max, s.Max, 0, 1e-9, 1e-30, 1e-300, x*1000)
		}
		if s.Whole || in.chance(0.2) {
			x = math.Round(x)
		}
		if s.Allows(x) {
			return x
		}
	}
}

func (in inventor) single() float64 {
	if in.setting.Infinite && in.chance(0.2) {
		return math.Inf(1)
	}
	return in.float()
}

// binding sometimes names a parameter of a type.
func (in inventor) binding(kind effect.ParameterType) string {
	at := slices.IndexFunc(in.parameters, func(p effect.Parameter) bool { return p.Type == kind })
	if at >= 0 && !in.setting.Unbound && in.chance(0.1) {
		return in.parameters[at].Name
	}
	return ""
}

func (in inventor) number() effect.Number {
	if param := in.binding(effect.ParameterNumber); param != "" || !in.setting.Single && in.chance(0.5) {
		return effect.Number{Min: in.float(), Max: in.float(), Param: param}
	}
	return effect.Constant(in.single())
}

func (in inventor) vector() effect.Vector {
	if param := in.binding(effect.ParameterPoint); param != "" {
		return effect.Vector{Param: param}
	}
	return pick(in, effect.Vector{}, effect.Vector{Y: in.number()},
		effect.Vector{X: in.number(), Y: in.number()}, effect.Vector{X: in.number(), Y: in.number(), Z: in.number()})
}

func (in inventor) color() color.NRGBA {
	return color.NRGBA{R: uint8(in.Uint32()), G: uint8(in.Uint32()), B: uint8(in.Uint32()), A: pick[uint8](in, 255, 255, 0, 77)}
}

func (in inventor) tint() effect.Color {
	if param := in.binding(effect.ParameterColor); param != "" {
		return effect.Color{Param: param}
	}
	from := in.color()
	return effect.Color{From: from, To: pick(in, from, in.color())}
}

func (in inventor) curve() (curve curves.Curve) {
	time := 0.0
	curve.Keys = some(in, 4, func() curves.Key {
		time = pick(in, time, min(time+in.Float64()/2, 1), min(time+0.5, 1))
		key := curves.Key{Time: time, Value: in.float(), Ease: curves.Ease(in.IntN(int(curves.Bezier) + 1))}
		if key.Ease == curves.Bezier {
			reach := 2.0
			if in.chance(in.wildness) {
				reach = 1000
			}
			key.Handles = [4]float64{in.Float64(), -reach * in.Float64(), in.Float64(), reach * in.Float64()}
		}
		return key
	})
	curve.Multiplier = pick(in, 0, 0, in.Float64())
	return curve
}

// colored gives a gradient with the times and easings of a curve.
func (in inventor) colored(curve curves.Curve) (gradient curves.Gradient) {
	for _, key := range curve.Keys {
		gradient.Stops = append(gradient.Stops, curves.Stop{Time: key.Time, Color: in.color(), Ease: key.Ease, Handles: key.Handles})
	}
	return gradient
}

func (in inventor) frames() effect.Frames {
	region := func() effect.Region {
		return effect.Region{X: in.IntN(9), Y: in.IntN(9), Width: 1 + in.IntN(9), Height: 1 + in.IntN(9)}
	}
	return pick(in, effect.Frames{Columns: 1 + in.IntN(4), Rows: 1 + in.IntN(4)}, effect.Frames{Regions: some(in, 3, region)})
}

// value gives a value of the setting's type, or of the type that it points to.
func (in inventor) value(t reflect.Type) reflect.Value {
	choices := in.setting.Choices
	if in.within != nil && len(choices) == 0 && in.chance(0.5) {
		if form := in.awkward(t); form != nil {
			return reflect.ValueOf(form).Convert(t)
		}
	}
	switch {
	case t.Kind() == reflect.Pointer:
		pointer := reflect.New(t.Elem())
		pointer.Elem().Set(in.value(t.Elem()))
		return pointer
	case len(choices) > 0 && t.Kind() == reflect.Int:
		number, _ := strconv.Atoi(pick(in, choices...)) // A declaration that is no number fails validation.
		return reflect.ValueOf(number)
	case len(choices) > 0:
		return reflect.ValueOf(pick(in, choices...)).Convert(t)
	}
	return reflect.ValueOf(in.form(t)).Convert(t)
}

// form needs a case for each type that has a codec.
func (in inventor) form(t reflect.Type) any {
	switch reflect.Zero(t).Interface().(type) {
	case bool:
		return in.chance(0.5)
	case string, effect.EmitterName:
		return pick(in, "one", "two words")
	case float64, int, int64, effect.TimeStep:
		return in.single()
	case effect.Number:
		return in.number()
	case effect.Vector:
		return in.vector()
	case effect.Scale:
		all := in.number()
		return effect.Scale{X: all, Y: pick(in, all, in.number()), Z: pick(in, all, in.number())}
	case effect.Size:
		return pick(in, effect.Size{X: in.number()}, effect.Size{X: in.number(), Y: in.number(), PerAxis: true})
	case effect.Color:
		return in.tint()
	case effect.Palette:
		return some(in, 4, in.color)
	case curves.Curve:
		return in.curve()
	case effect.AxisCurves:
		return pick(in, effect.AxisCurves{X: in.curve()}, effect.AxisCurves{X: in.curve(), Y: in.curve(), PerAxis: true})
	case curves.Gradient:
		return in.colored(in.curve())
	case effect.Texture:
		return effect.BuiltinPrefix + pick(in, "ring", "star")
	case effect.Mesh:
		return effect.BuiltinPrefix + pick(in, "ring", "arc", "cone", "sphere", "cube")
	case effect.Frames:
		return in.frames()
	case effect.Sequence:
		return some(in, 5, func() int { return int(in.float()) })
	}
	panic(fmt.Sprintf("invent: no case for %v", t))
}
