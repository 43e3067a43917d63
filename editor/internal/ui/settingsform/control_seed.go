package settingsform

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// seedLines edits a seed that may be left out. It then shows the one in use, to change from there.
func seedLines(b binding[*int64]) []line {
	format, inUse := formatOf(b.setting), int64(0)
	format.Step = 0.2
	if b.get() == nil {
		format.Prefix = "auto"
		if _, owner, ok := b.settings.find(b.path.Parent()); ok {
			if emitter, ok := owner.Interface().(effect.Emitter); ok {
				inUse = emitter.OwnSeed()
			}
		}
	}
	seed := convert(b, func(seed *int64) float64 { return float64(*cmp.Or(seed, &inUse)) },
		func(_ *int64, seed float64) *int64 { return new(int64(seed)) })
	field := fieldCell(seed, format, dragHint)
	show := field.show
	field.show = func(object fyne.CanvasObject) {
		show(object)
		object.(*widgets.NumberField).OnReset = b.resetItem().Action
	}
	return []line{b.line(field)}
}
