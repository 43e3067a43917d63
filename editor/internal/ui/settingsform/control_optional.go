package settingsform

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// optionalSizeLines starts at 0, so that ticking it visibly shrinks the particles away.
func optionalSizeLines(b binding[*effect.Size]) []line {
	return optionalLines(b, effect.Size{}, sizeLines)
}

func optionalColorLines(b binding[*effect.Color]) []line {
	initialValue := color.NRGBA{R: 0xff, G: 0x50, B: 0x20, A: 0xff}
	if strings.HasSuffix(b.setting.Key, "Variance") {
		// A variance is how far each channel strays, so it starts small.
		initialValue = color.NRGBA{R: 0x20, G: 0x20, B: 0x20}
	} else if b.setting.Key == "background" || b.setting.Key == "outline" {
		initialValue = color.NRGBA{A: 0xff}
	}
	return optionalLines(b, effect.Color{From: initialValue, To: initialValue}, colorLines)
}

// optionalLines gives a tick that turns a value on at starter, and then the value's own lines.
func optionalLines[T any](b binding[*T], initialValue T, inner func(binding[T]) []line) []line {
	isOn := convert(b, func(value *T) bool { return value != nil }, func(own *T, on bool) *T {
		if !on {
			return nil
		}
		return cmp.Or(own, &initialValue)
	})
	isOn.name += ".on"
	tick := checkCell(isOn.settingRef, isOn.get(), isOn.apply)
	if !isOn.get() || isOn.mixed {
		return []line{b.line(tick)}
	}
	lines := inner(convert(b, func(value *T) T {
		if value == nil {
			return initialValue
		}
		return *value
	}, func(_ *T, value T) *T { return &value }))
	tick.width, tick.share = style.ControlHeight, 0
	cells := append([]cell{tick}, lines[0].cells()...)
	lines[0].cells = func() []cell { return cells }
	return lines
}

func optionalNumberLines(b binding[*effect.Number]) []line {
	return optionalLines(b, effect.Number{}, numberLines)
}
