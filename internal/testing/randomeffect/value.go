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

func pick[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func some[T any](g generator, most int, generate func() T) (items []T) {
	for range 1 + g.IntN(most) {
		items = append(items, generate())
	}
	return items
}

func (g generator) chance(share float64) bool { return g.Float64() < share }

// float gives a finite number that the setting allows.
func (g generator) float() float64 {
	s := g.setting
	low, high := max(s.Min, -3), min(s.Max, 3)
	if s.SliderMax > s.SliderMin {
		low, high = s.SliderMin, s.SliderMax
	} else if s.Unit == "°" || s.Unit == "°/s" {
		low, high = max(s.Min, -360), min(s.Max, 360)
	}
	for {
		x := low + g.Float64()*(high-low)
		if g.chance(g.extremeChance) {
			x = pick(g, s.Min, s.Max, s.Max, 0, 1e-9, 1e-30, 1e-300, x*1000)
		}
		if s.Whole || g.chance(0.2) {
			x = math.Round(x)
		}
		if s.Allows(x) {
			return x
		}
	}
}

func (g generator) single() float64 {
	if g.setting.Infinite && g.chance(0.2) {
		return math.Inf(1)
	}
	return g.float()
}

// binding sometimes names a parameter of a type.
func (g generator) binding(kind effect.ParameterType) string {
	at := slices.IndexFunc(g.parameters, func(p effect.Parameter) bool { return p.Type == kind })
	if at >= 0 && !g.setting.Unbound && g.chance(0.1) {
		return g.parameters[at].Name
	}
	return ""
}

func (g generator) number() effect.Number {
	if param := g.binding(effect.ParameterNumber); param != "" || !g.setting.Single && g.chance(0.5) {
		return effect.Number{Min: g.float(), Max: g.float(), Param: param}
	}
	return effect.Constant(g.single())
}

func (g generator) vector() effect.Vector {
	if param := g.binding(effect.ParameterPoint); param != "" {
		return effect.Vector{Param: param}
	}
	return pick(g, effect.Vector{}, effect.Vector{Y: g.number()},
		effect.Vector{X: g.number(), Y: g.number()}, effect.Vector{X: g.number(), Y: g.number(), Z: g.number()})
}

func (g generator) color() color.NRGBA {
	return color.NRGBA{R: uint8(g.Uint32()), G: uint8(g.Uint32()), B: uint8(g.Uint32()), A: pick[uint8](g, 255, 255, 0, 77)}
}

func (g generator) tint() effect.Color {
	if param := g.binding(effect.ParameterColor); param != "" {
		return effect.Color{Param: param}
	}
	from := g.color()
	return effect.Color{From: from, To: pick(g, from, g.color())}
}

func (g generator) curve() (curve curves.Curve) {
	time := 0.0
	curve.Keys = some(g, 4, func() curves.Key {
		time = pick(g, time, min(time+g.Float64()/2, 1), min(time+0.5, 1))
		key := curves.Key{Time: time, Value: g.float(), Ease: curves.Ease(g.IntN(int(curves.Bezier) + 1))}
		if key.Ease == curves.Bezier {
			reach := 2.0
			if g.chance(g.extremeChance) {
				reach = 1000
			}
			key.Handles = [4]float64{g.Float64(), -reach * g.Float64(), g.Float64(), reach * g.Float64()}
		}
		return key
	})
	curve.Multiplier = pick(g, 0, 0, g.Float64())
	return curve
}

// colored gives a gradient with the times and easings of a curve.
func (g generator) colored(curve curves.Curve) (gradient curves.Gradient) {
	for _, key := range curve.Keys {
		gradient.Stops = append(gradient.Stops, curves.Stop{Time: key.Time, Color: g.color(), Ease: key.Ease, Handles: key.Handles})
	}
	return gradient
}

func (g generator) frames() effect.Frames {
	region := func() effect.Region {
		return effect.Region{X: g.IntN(9), Y: g.IntN(9), Width: 1 + g.IntN(9), Height: 1 + g.IntN(9)}
	}
	return pick(g, effect.Frames{Columns: 1 + g.IntN(4), Rows: 1 + g.IntN(4)}, effect.Frames{Regions: some(g, 3, region)})
}

// value gives a value of the setting's type, or of the type that it points to.
func (g generator) value(t reflect.Type) reflect.Value {
	choices := g.setting.Choices
	if g.target != nil && len(choices) == 0 && g.chance(0.5) {
		if form := g.edgeCase(t); form != nil {
			return reflect.ValueOf(form).Convert(t)
		}
	}
	switch {
	case t.Kind() == reflect.Pointer:
		pointer := reflect.New(t.Elem())
		pointer.Elem().Set(g.value(t.Elem()))
		return pointer
	case len(choices) > 0 && t.Kind() == reflect.Int:
		number, _ := strconv.Atoi(pick(g, choices...)) // A declaration that is no number fails validation.
		return reflect.ValueOf(number)
	case len(choices) > 0:
		return reflect.ValueOf(pick(g, choices...)).Convert(t)
	}
	return reflect.ValueOf(g.form(t)).Convert(t)
}

// form needs a case for each type that has a codec.
func (g generator) form(t reflect.Type) any {
	switch reflect.Zero(t).Interface().(type) {
	case bool:
		return g.chance(0.5)
	case string, effect.EmitterName:
		return pick(g, "one", "two words")
	case float64, int, int64, effect.TimeStep:
		return g.single()
	case effect.Number:
		return g.number()
	case effect.Vector:
		return g.vector()
	case effect.Scale:
		all := g.number()
		return effect.Scale{X: all, Y: pick(g, all, g.number()), Z: pick(g, all, g.number())}
	case effect.Size:
		size := pick(g, effect.Size{X: g.number()}, effect.Size{X: g.number(), Y: g.number(), PerAxis: true})
		if size.PerAxis && g.chance(0.4) {
			size.Z, size.HasZ = g.number(), true
		}
		return size
	case effect.Color:
		return g.tint()
	case effect.Palette:
		return some(g, 4, g.color)
	case curves.Curve:
		return g.curve()
	case effect.AxisCurves:
		axes := pick(g, effect.AxisCurves{X: g.curve()}, effect.AxisCurves{X: g.curve(), Y: g.curve(), PerAxis: true})
		if axes.PerAxis && g.chance(0.4) {
			axes.Z = g.curve()
		}
		return axes
	case curves.Gradient:
		return g.colored(g.curve())
	case effect.Texture:
		return effect.BuiltinPrefix + pick(g, "ring", "star")
	case effect.Mesh:
		return effect.BuiltinPrefix + pick(g, "ring", "arc", "cone", "sphere", "cube")
	case effect.PaletteFile:
		return effect.PaletteFile("") // Any other would name a file that is not there.
	case effect.ParameterValues:
		tint := g.color()
		return effect.ParameterValues{
			{Name: "one", Type: effect.ParameterNumber, Number: g.number()},
			{Name: "two words", Type: effect.ParameterColor, Color: effect.Color{From: tint, To: tint}},
			{Name: "three", Type: effect.ParameterPoint, Point: effect.Vector{X: effect.Constant(1), Y: g.number()}},
		}[:1+g.IntN(3)]
	case effect.Frames:
		return g.frames()
	case effect.Sequence:
		return some(g, 5, func() int { return int(g.float()) })
	}
	panic(fmt.Sprintf("generate: no case for %v", t))
}
