package inspector

import (
	"math"

	"github.com/fxeditor/fxeditor/effect"
)

const (
	constantHint = "Right-click for a random range."
	rangeHint    = "Picked at random between the two."
)

func numberLines(b binding[effect.Number]) []line {
	at, cells := numberCells(b, "")
	return []line{at.line(cells...)}
}

// numberCells gives one field for a constant or two for a range, and the place with their menu.
func numberCells(b binding[effect.Number], prefix string) (place, []cell) {
	format := formatOf(b.setting)
	format.Prefix = prefix
	if math.IsInf(b.get().Min, 1) { // A range cannot reach it.
		return b.place, []cell{fieldCell(constantOf(b), format, dragHint)}
	}
	b, ranged := asRange(b, lowOnly)
	if !ranged {
		return b.place, []cell{fieldCell(constantOf(b), format, constantHint)}
	}
	format.Endless = false
	return b.place, []cell{fieldCell(lowOf(b), format, rangeHint), fieldCell(highOf(b), format, rangeHint)}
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
