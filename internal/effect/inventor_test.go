package effect

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/decl"
)

// An inventor makes up values that a setting allows, in every form that its type has.
type inventor struct {
	*rand.Rand
	setting *decl.Setting
	// effect has the emitters and parameters that a value may name.
	effect *Effect
}

func pick[T any](in inventor, choices ...T) T { return choices[in.IntN(len(choices))] }

func some[T any](in inventor, most int, invent func() T) (items []T) {
	for range in.IntN(most + 1) {
		items = append(items, invent())
	}
	return items
}

func (in inventor) float() float64 {
	s := in.setting
	low, high := max(s.Min, -100), min(s.Max, 100)
	for {
		x := low + in.Float64()*(high-low)
		if x = pick(in, x, math.Round(x), math.Round(x*100)/100, 0, 1, 1e-7, s.Max); s.Allows(x) {
			return x
		}
	}
}

func (in inventor) single() float64 {
	if in.setting.Infinite && in.IntN(4) == 0 {
		return math.Inf(1)
	}
	return in.float()
}

func (in inventor) number() Number {
	if in.setting.Single {
		return Constant(in.single())
	}
	plain := pick(in, Constant(in.single()), Number{Min: in.float(), Max: in.float()})
	if name := in.parameter("number"); name != "" {
		return pick(in, Number{Param: name}, Number{Min: in.float(), Max: in.float(), Param: name})
	}
	return plain
}

// parameter now and then gives the name of one of a kind, and otherwise "".
func (in inventor) parameter(kind string) string {
	for _, p := range in.effect.Parameters {
		if p.Type == kind && !in.setting.Unbound && in.IntN(4) == 0 {
			return p.Name
		}
	}
	return ""
}

func (in inventor) size() Size {
	return pick(in, Size{X: in.number()}, Size{X: in.number(), Y: in.number(), PerAxis: true})
}

func (in inventor) tint() Color {
	if name := in.parameter("color"); name != "" {
		return Color{Param: name}
	}
	from := in.color()
	return Color{From: from, To: pick(in, from, in.color())}
}

func (in inventor) text() string {
	if choices := in.setting.Choices; len(choices) > 0 {
		return pick(in, choices...)
	}
	return pick(in, "plain", "two words", "null", "No", "12", "1/2", "a: b", "a:b", "a, b]", "it's", `"so"`, " wide ",
		"Größe 🔥", "two\nlines", "*a", "-", "~", `a\b`, "\u2028", "<<") + pick(in, "", "", strconv.Itoa(in.IntN(1000)))
}

func (in inventor) color() color.NRGBA {
	return color.NRGBA{uint8(in.Uint32()), uint8(in.Uint32()), uint8(in.Uint32()), pick[uint8](in, 255, 0, 77)}
}

func (in inventor) curve() curves.Curve {
	curve := curves.Even(curves.Linear, some(in, 5, in.float)...)
	if len(curve.Keys) > 0 {
		curve.Multiplier = pick(in, 0, 0, 1, 2.5)
	}
	if in.IntN(2) == 0 {
		return curve
	}
	for i := range curve.Keys {
		key := &curve.Keys[i]
		key.Time, key.Ease = (float64(i)+in.Float64())/5, curves.Ease(in.IntN(int(curves.Bezier)+1))
		if key.Ease == curves.Bezier {
			key.Handles = [4]float64{in.Float64(), -1, 1, in.Float64()}
		}
	}
	return curve
}

func (in inventor) gradient() (gradient curves.Gradient) {
	for _, key := range in.curve().Keys {
		gradient.Stops = append(gradient.Stops, curves.Stop{Time: key.Time, Color: in.color(), Ease: key.Ease, Handles: key.Handles})
	}
	return gradient
}

// value needs a case for each type that has a codec.
func (in inventor) value() any {
	whole := func() int { return int(in.float()) }
	switch reflect.Zero(in.setting.Type).Interface().(type) {
	case bool:
		return in.IntN(2) == 0
	case string:
		return in.text()
	case float64:
		return in.single()
	case int:
		if choice, err := strconv.Atoi(in.text()); err == nil && len(in.setting.Choices) > 0 {
			return choice
		}
		return whole()
	case int64:
		return int64(in.float())
	case *int64:
		return pick(in, nil, new(int64(in.float())))
	case TimeStep:
		if !in.setting.MayBeOff {
			return pick(in, 1.0/144, TimeStep(in.float()))
		}
		return pick(in, 0, 1.0/144, TimeStep(in.float()))
	case Number:
		return in.number()
	case Vector:
		if name := in.parameter("point"); name != "" {
			return Vector{Param: name}
		}
		return pick(in, Vector{}, Vector{Y: in.number()}, Vector{X: in.number(), Y: in.number(), Z: in.number()})
	case Scale:
		all := in.number()
		return pick(in, Scale{all, all, all}, Scale{all, Constant(1), in.number()})
	case Size:
		return in.size()
	case *Number:
		return pick(in, nil, new(in.number()))
	case *Size:
		return pick(in, nil, new(in.size()))
	case Color:
		return in.tint()
	case *Color:
		return pick(in, nil, new(in.tint()))
	case Palette:
		return Palette(some(in, 4, in.color))
	case EmitterName:
		return EmitterName(pick(in, in.effect.Emitters...).Name)
	case curves.Curve:
		return in.curve()
	case AxisCurves:
		return pick(in, AxisCurves{X: in.curve()}, AxisCurves{X: in.curve(), Y: in.curve(), PerAxis: true})
	case curves.Gradient:
		return in.gradient()
	case Texture:
		return pick[Texture](in, "", "builtin:ring", "../art/a b.png", "/art/1.png", "C:/art/é.png", "2.png")
	case Mesh:
		return pick[Mesh](in, "builtin:arc", "../art/a b.obj", "C:/art/é.obj")
	case Frames:
		regions := some(in, 3, func() Region { return Region{in.IntN(9), in.IntN(9), 1 + in.IntN(9), 1 + in.IntN(9)} })
		return pick(in, Frames{Columns: 1 + in.IntN(8), Rows: 1 + in.IntN(8)}, Frames{Regions: regions})
	case Sequence:
		return Sequence(some(in, 6, whole))
	}
	panic(fmt.Sprintf("the inventor has no case for %v", in.setting.Type))
}
