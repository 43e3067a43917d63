package settingsform

import (
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

const dragHint = "Drag, or click to type."

func floatLines(b binding[float64]) []line {
	return []line{b.line(fieldCell(b, formatOf(b.setting), dragHint))}
}

func wholeLines[T int | int64](b binding[T]) []line {
	if len(b.setting.Choices) == 0 {
		return floatLines(asFloat(b))
	}
	return choiceLines(convert(b, func(n T) string { return strconv.FormatInt(int64(n), 10) }, func(old T, choice string) T {
		if n, err := strconv.ParseInt(choice, 10, 64); err == nil {
			return T(n)
		}
		return old
	}))
}

func asFloat[T int | int64](b binding[T]) binding[float64] {
	return convert(b, func(n T) float64 { return float64(n) }, func(_ T, x float64) T { return T(x) })
}

// formatOf gives the format of a field that holds only what the setting allows.
func formatOf(s *decl.Setting) widgets.NumberFormat {
	format := widgets.NumberFormat{
		Label: s.Label, Unit: s.Unit, Zero: s.Zero, Min: s.Min, Max: s.Max, UsualMin: s.SliderMin, UsualMax: s.SliderMax,
		Whole: s.Whole || s.Type.Kind() == reflect.Int64, Endless: s.Infinite,
	}
	switch {
	case s.AboveMin && format.Whole:
		format.Min++
	case s.AboveMin:
		format.Min += 0.001
	}
	if strings.HasPrefix(s.Unit, "°") && s.SliderMin == s.SliderMax {
		format.Step = 1
	}
	return format
}

// frameLength is the effect's time step, by which the timeline counts, or else that of a usual game.
func (f *form) frameLength() float64 {
	if f.w == nil || f.w.Effect().FixedTimeStep == 0 {
		return 1.0 / 60
	}
	return float64(f.w.Effect().FixedTimeStep)
}

func fieldCell(b binding[float64], format widgets.NumberFormat, hint string) cell {
	if format.Unit == "s" {
		format.Frame = b.form.frameLength()
		hint = hint + " Type 6f for six frames."
	}
	if format.Endless {
		b = b.withMenuItems(widgets.MenuItem{Label: "Infinite", Help: "Never end.", Action: func() { b.apply(math.Inf(1)) }})
	}
	return newCell(b.settingRef, hint, func() *widgets.NumberField { return widgets.NewNumberField(format, "", nil, nil) },
		func(field *widgets.NumberField) {
			field.OnChanged = func(value float64) { changeNumber(b, field, value) }
			field.OnEnded = b.end
			field.OnReset = func() { b.apply(b.fallback) }
			field.MoreItems = func() []widgets.MenuItem { return b.menu }
			field.SetMixed(b.mixed)
			field.SetFormat(format)
			field.SetValue(b.get())
		})
}
