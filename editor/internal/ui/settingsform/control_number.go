package settingsform

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const rangeHint = "Picked at random between the two."

// constantHint names what else a constant can be made into.
func constantHint(at settingRef) string {
	switch {
	case at.canRange() && at.canBind():
		return "Right-click for a random range or a parameter."
	case at.canRange():
		return "Right-click for a random range."
	case at.canBind():
		return "Right-click for a parameter."
	}
	return ""
}

func numberLines(b binding[effect.Number]) []line { return prefixedNumberLines(b, "") }

// prefixedNumberLines gives one field for a constant, two for a range, or the parameter that it is bound to.
func prefixedNumberLines(b binding[effect.Number], prefix string) []line {
	if b.get().Param != "" {
		return boundNumberLines(b)
	}
	format := formatOf(b.setting)
	format.Prefix = prefix
	if math.IsInf(b.get().Min, 1) { // Neither a range nor a parameter can reach it.
		return []line{b.line(fieldCell(constantOf(b), format, dragHint))}
	}
	b, ranged := asRange(bindable(b, numberKind(b.settingRef), ""), lowOnly)
	if !ranged {
		return []line{b.line(fieldCell(constantOf(b), format, constantHint(b.settingRef)))}
	}
	format.Endless, format.Zero = false, ""
	return []line{b.line(fieldCell(lowOf(b), format, rangeHint), fieldCell(highOf(b), format, rangeHint))}
}

// linesByAxis gives each axis of b its own lines, under one label.
func linesByAxis(whole settingRef, each ...binding[effect.Number]) (lines []line) {
	for i, axis := range each {
		own := prefixedNumberLines(axis, axisNames[i])
		own[0].label = ""
		if axis.get().Param != "" {
			own[0].label = axisNames[i]
		}
		own[0].at, own[0].indent = nil, 1
		if i == 0 {
			own[0] = whole.line(own[0].cells()...)
		}
		lines = append(lines, own...)
	}
	return lines
}

func lowOnly(n effect.Number) effect.Number {
	n.Max = n.Min
	return n
}

func constantOf(b binding[effect.Number]) binding[float64] {
	return convert(b, func(n effect.Number) float64 { return n.Min },
		func(_ effect.Number, value float64) effect.Number { return effect.Constant(value) })
}

func lowOf(b binding[effect.Number]) binding[float64] {
	return part(b, "min", func(n *effect.Number) *float64 { return &n.Min })
}

func highOf(b binding[effect.Number]) binding[float64] {
	return part(b, "max", func(n *effect.Number) *float64 { return &n.Max })
}
