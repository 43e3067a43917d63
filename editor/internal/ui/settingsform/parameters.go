package settingsform

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A parameterKind says how values of one type are bound to parameters.
type parameterKind[T any] struct {
	// name is the parameter's Type.
	name effect.ParameterType
	// bound gives value, bound to a parameter that already exists.
	bound func(value T, parameter string) T
	// fill gives a new parameter the value, and gives the value bound to it.
	fill func(p *effect.Parameter, value T) T
	// unbound gives the constant that value has while it is bound to p.
	unbound func(value T, p effect.Parameter) T
}

var colorKind = parameterKind[effect.Color]{
	name:  effect.ParameterColor,
	bound: func(_ effect.Color, name string) effect.Color { return effect.Color{Param: name} },
	fill: func(p *effect.Parameter, c effect.Color) effect.Color {
		p.Color = effect.Color{From: c.From, To: c.From}
		return effect.Color{Param: p.Name}
	},
	unbound: func(_ effect.Color, p effect.Parameter) effect.Color { return p.Color },
}

var pointKind = parameterKind[effect.Vector]{
	name:  effect.ParameterPoint,
	bound: func(_ effect.Vector, name string) effect.Vector { return effect.Vector{Param: name} },
	fill: func(p *effect.Parameter, v effect.Vector) effect.Vector {
		p.Point = effect.Vector{X: effect.Constant(middle(v.X)), Y: effect.Constant(middle(v.Y)), Z: effect.Constant(middle(v.Z))}
		return effect.Vector{Param: p.Name}
	},
	unbound: func(_ effect.Vector, p effect.Parameter) effect.Vector { return p.Point },
}

func middle(n effect.Number) float64 { return (n.Min + n.Max) / 2 }

func numberKind(at settingRef) parameterKind[effect.Number] {
	format := formatOf(at.setting)
	allowed := func(x float64) float64 { return min(max(x, format.Min), format.Max) }
	return parameterKind[effect.Number]{
		name: effect.ParameterNumber,
		// A parameter's own span seldom suits a second setting, so it is mapped onto what the setting was.
		bound: func(n effect.Number, name string) effect.Number {
			if n.Param == "" && n.Min == n.Max {
				n.Min = allowed(0)
				if n.Min == n.Max {
					n.Max = allowed(1)
				}
			}
			n.Param = name
			return n
		},
		fill: func(p *effect.Parameter, n effect.Number) effect.Number {
			p.Value = middle(n)
			if format.Whole {
				p.Value = math.Round(p.Value)
			}
			low := min(2*p.Value, 0)
			high := max(2*p.Value, 1)
			if format.UsualMin != format.UsualMax {
				low, high = format.UsualMin, format.UsualMax
			}
			p.Min = min(allowed(low), p.Value)
			p.Max = max(allowed(high), p.Value)
			return effect.Number{Param: p.Name}
		},
		unbound: func(n effect.Number, p effect.Parameter) effect.Number { return document.Unbound(n, p, at.setting) },
	}
}

// bindable offers the parameters that b can be bound to. current names the one that it is bound to, if any.
func bindable[T any](b binding[T], kind parameterKind[T], current string) binding[T] {
	if !b.canBind() {
		return b
	}
	var items []widgets.MenuItem
	for _, p := range b.form.w.Effect().Parameters {
		if p.Type == kind.name {
			items = append(items, widgets.MenuItem{
				Label: "Bind to " + p.Name, Help: "Take the value from this parameter, which the game sets.", Checked: p.Name == current,
				Action: func() { b.applyEach(func(own T) T { return kind.bound(own, p.Name) }) },
			})
		}
	}
	last := widgets.MenuItem{Label: "New parameter from this value", Help: "Let the game set this. The parameter is among the effect's own settings.", Action: func() {
		fx := b.form.w.Effect()
		p := document.NewParameter(fx, parameterName(b.settingRef))
		p.Type = kind.name
		value := kind.fill(&p, b.get())
		b.settings.change(edit{document.ParametersPath, append(slices.Clone(fx.Parameters), p)})
		b.apply(value)
	}}
	if current != "" {
		last = widgets.MenuItem{Label: "Unbind", Help: "Keep the value that the parameter now gives.", Action: func() {
			fx := b.form.w.Effect()
			if index := fx.ParameterIndex(current); index >= 0 {
				b.applyEach(func(own T) T { return kind.unbound(own, fx.Parameters[index]) })
			}
		}}
	}
	b.menu = slices.Concat(b.menu, items, []widgets.MenuItem{last})
	return b
}

// parameterName suggests a name. In a material, a ring or the bloom, where keys recur, it says whose the
// setting is: fresnelColor, flowScrollX.
func parameterName(at settingRef) string {
	keys := strings.Split(string(at.path), ".")
	if slices.Contains(keys, "arrive") {
		return "target" + strings.ToUpper(axisNameOf(at))
	}
	first := slices.IndexFunc(keys, func(key string) bool { return key == "material" || key == "ring" || key == "bloom" })
	if first < 0 {
		return at.setting.Key + strings.ToUpper(axisNameOf(at))
	}
	keys = slices.DeleteFunc(keys[first:], func(key string) bool { return key == "material" || key == "uv" })
	name := keys[0]
	for _, key := range keys[1:] {
		name += strings.ToUpper(key[:1]) + key[1:]
	}
	return name
}

// axisNameOf gives the axis that a control stands for, or "" if it is not one of a vector's.
func axisNameOf(at settingRef) string {
	_, axis, _ := strings.Cut(at.name, at.setting.Key+".")
	if at.setting.Type == reflect.TypeFor[effect.Vector]() && slices.Contains(axisNames, axis) {
		return axis
	}
	return ""
}

// parameterCell stands for a value that is bound.
func parameterCell(at settingRef, name string) cell {
	at = at.named("parameter")
	rename := widgets.MenuItem{Label: "Rename parameter…", Help: "Change its name wherever it is used.", Action: func() { askParameterName(at, name) }}
	c := menuCell(at, "= "+name, func() []widgets.MenuItem { return append(slices.Clip(at.menu), rename) })
	c.hint = "The game sets it, through this parameter."
	return c
}

// askParameterName lays a text field over a control, to rename a parameter.
func askParameterName(at settingRef, name string) {
	anchor := at.form.control(at.name)
	index := at.form.w.Effect().ParameterIndex(name)
	if anchor == nil || index < 0 {
		return
	}
	field := widgets.NewTextField("", "Type the parameter's new name.", func(typed string) {
		at.settings.change(edit{document.ParametersPath.Index(index).Key("name"), typed})
		at.end()
	})
	field.SetText(name)
	field.OnEnded = widgets.ShowPopover(widgets.CanvasOf(anchor), field, widgets.PositionOf(anchor), anchor.Size()).Close
	field.BeginTyping()
}

func boundNumberLines(b binding[effect.Number]) []line {
	n, kind := b.get(), numberKind(b.settingRef)
	b = bindable(b, kind, n.Param)
	mapping := widgets.MenuItem{
		Label: "Map with from and to", Help: "Give the setting its own values at the parameter's least and most.", Checked: n.Maps(),
		Action: func() {
			fx := b.form.w.Effect()
			if index := fx.ParameterIndex(n.Param); index >= 0 && !n.Maps() {
				b.apply(mappedOnto(fx.Parameters[index], b.setting.Whole))
			} else {
				b.apply(effect.Number{Param: n.Param})
			}
		},
	}
	b.menu = append(b.menu, mapping)
	lines := []line{b.line(parameterCell(b.settingRef, n.Param))}
	if !n.Maps() {
		return lines
	}
	// With both ends at 0 it would stop being mapped, and the field being dragged would vanish.
	ends := convert(b, func(n effect.Number) effect.Number { return n }, func(old, n effect.Number) effect.Number {
		if n.Maps() {
			return n
		}
		return old
	})
	format := formatOf(b.setting)
	format.Endless = false
	return append(lines, b.nextLine("map", "from, to",
		fieldCell(lowOf(ends), format, "This is its value at the parameter's least."),
		fieldCell(highOf(ends), format, "This is its value at the parameter's most.")))
}

// mappedOnto gives the mapping that leaves a parameter's values as they are.
func mappedOnto(p effect.Parameter, whole bool) effect.Number {
	if whole {
		p.Min, p.Max = math.Round(p.Min), math.Round(p.Max)
	}
	return effect.Number{Min: p.Min, Max: p.Max, Param: p.Name}
}

// canBind reports whether a parameter may give the setting its value.
func (at settingRef) canBind() bool {
	_, inEmitter := document.EmitterIndex(at.path)
	return (inEmitter || at.path.Within(bloomPath)) && !at.setting.Unbound
}
