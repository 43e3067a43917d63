package inspector

import "github.com/fxeditor/fxeditor/effect"

type axes = [3]effect.Number

func vectorLines(b binding[effect.Vector]) []line {
	return axesLines(convert(b, func(v effect.Vector) axes { return axes{v.X, v.Y, v.Z} },
		func(_ effect.Vector, a axes) effect.Vector { return effect.Vector{X: a[0], Y: a[1], Z: a[2]} }))
}

func scaleLines(b binding[effect.Scale]) []line {
	return axesLines(convert(b, func(s effect.Scale) axes { return axes{s.X, s.Y, s.Z} },
		func(_ effect.Scale, a axes) effect.Scale { return effect.Scale{X: a[0], Y: a[1], Z: a[2]} }))
}

// axesLines gives a line of x, y and z, and a second for the other ends if any is a range.
func axesLines(b binding[axes]) []line {
	b, ranged := asRange(b, func(a axes) axes { return axes{lowOnly(a[0]), lowOnly(a[1]), lowOnly(a[2])} })
	fields := func(end func(binding[effect.Number]) binding[float64], hint string) []cell {
		var cells []cell
		for i, name := range []string{"x", "y", "z"} {
			format := formatOf(b.setting)
			format.Prefix, format.Unit = name, "" // Three units in a row are clutter, and the help has it.
			cells = append(cells, fieldCell(end(part(b, name, func(a *axes) *effect.Number { return &a[i] })), format, hint))
		}
		return cells
	}
	if !ranged {
		return []line{b.line(fields(constantOf, constantHint)...)}
	}
	return []line{b.line(fields(lowOf, rangeHint)...), b.nextLine("to", "to", fields(highOf, rangeHint)...)}
}
