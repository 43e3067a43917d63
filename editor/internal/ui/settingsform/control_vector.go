package settingsform

import (
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

type axes = [3]effect.Number

var axisNames = []string{"x", "y", "z"}

func vectorLines(b binding[effect.Vector]) []line {
	v := b.get()
	if !hasBoundAxis(axes{v.X, v.Y, v.Z}) {
		b = bindable(b, pointKind, v.Param)
	}
	if v.Param != "" {
		return []line{b.line(parameterCell(b.settingRef, v.Param))}
	}
	return axesLines(convert(b, func(v effect.Vector) axes { return axes{v.X, v.Y, v.Z} },
		func(_ effect.Vector, a axes) effect.Vector { return effect.Vector{X: a[0], Y: a[1], Z: a[2]} }))
}

// scaleLines binds all three axes to one number.
func scaleLines(b binding[effect.Scale]) []line {
	all := convert(b, func(s effect.Scale) effect.Number { return s.X },
		func(_ effect.Scale, n effect.Number) effect.Scale { return effect.Scale{X: n, Y: n, Z: n} })
	switch s := b.get(); {
	case s.X.Param != "" && s.X == s.Y && s.Y == s.Z:
		return boundNumberLines(all)
	case groupRowAt(b.settings, b.path.Parent()) != nil:
		return numberLines(all)
	case !hasBoundAxis(axes{s.X, s.Y, s.Z}):
		b.settingRef = bindable(all, numberKind(b.settingRef), "").settingRef
	}
	return axesLines(convert(b, func(s effect.Scale) axes { return axes{s.X, s.Y, s.Z} },
		func(_ effect.Scale, a axes) effect.Scale { return effect.Scale{X: a[0], Y: a[1], Z: a[2]} }))
}

func hasBoundAxis(a axes) bool { return a[0].Param != "" || a[1].Param != "" || a[2].Param != "" }

func axisOf(b binding[axes], i int) binding[effect.Number] {
	return part(b, axisNames[i], func(a *axes) *effect.Number { return &a[i] })
}

// bindableAxis adds the items that bind one axis, and names it in them, as they follow those for all three.
func bindableAxis(b binding[effect.Number], name string) binding[effect.Number] {
	whole := len(b.menu)
	b = bindable(b, numberKind(b.settingRef), "")
	naming := strings.NewReplacer("Bind to ", "Bind "+name+" to ", "from this value", "from "+name)
	for i := whole; i < len(b.menu); i++ {
		b.menu[i].Label = naming.Replace(b.menu[i].Label)
	}
	return b
}

// axesLines gives a line of x, y and z, and a second for the other ends if any is a range.
func axesLines(b binding[axes]) []line {
	if hasBoundAxis(b.get()) {
		return linesByAxis(b.settingRef, axisOf(b, 0), axisOf(b, 1), axisOf(b, 2))
	}
	ranged, hint := false, dragHint
	if !b.setting.Single {
		b, ranged = asRange(b, func(a axes) axes { return axes{lowOnly(a[0]), lowOnly(a[1]), lowOnly(a[2])} })
		hint = constantHint(b.settingRef)
	}
	fields := func(end func(binding[effect.Number]) binding[float64], hint string) []cell {
		var cells []cell
		for i, name := range axisNames {
			format := formatOf(b.setting)
			format.Prefix, format.Unit = name, "" // Three units in a row are clutter, and the help has it.
			cells = append(cells, fieldCell(end(bindableAxis(axisOf(b, i), name)), format, hint))
		}
		return cells
	}
	if !ranged {
		return []line{b.line(fields(constantOf, hint)...)}
	}
	return []line{b.line(fields(lowOf, rangeHint)...), b.nextLine("to", "to", fields(highOf, rangeHint)...)}
}
