package inspector

import (
	"image/color"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/effect"
)

// optionalSizeLines starts at 0, so that ticking it visibly shrinks the particles away.
func optionalSizeLines(b binding[*effect.Size]) []line {
	return optionalLines(b, effect.Size{}, sizeLines)
}

func optionalColorLines(b binding[*effect.Color]) []line {
	ember := color.NRGBA{R: 0xff, G: 0x50, B: 0x20, A: 0xff}
	return optionalLines(b, effect.Color{From: ember, To: ember}, colorLines)
}

// optionalLines gives a tick that turns a value on at starter, and then the value's own lines.
func optionalLines[T any](b binding[*T], starter T, inner func(binding[T]) []line) []line {
	tick := checkCell(b.named("on"), b.get() != nil, func(on bool) {
		if on {
			b.apply(&starter)
		} else {
			b.apply(nil)
		}
	})
	if b.get() == nil {
		return []line{b.line(tick)}
	}
	lines := inner(convert(b, func(value *T) T {
		if value == nil {
			return starter
		}
		return *value
	}, func(_ *T, value T) *T { return &value }))
	tick.width, tick.share = look.ControlHeight, 0
	cells := append([]cell{tick}, lines[0].cells()...)
	lines[0].cells = func() []cell { return cells }
	return lines
}

func optionalNumberLines(b binding[*effect.Number]) []line {
	return optionalLines(b, effect.Number{}, numberLines)
}
