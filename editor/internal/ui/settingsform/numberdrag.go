package settingsform

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A numberDrag is the drag of a number field, in every selected row.
type numberDrag struct {
	field *widgets.NumberField
	// from has each row's value when it began, the main one's first.
	from        []float64
	releaseKeys func()
}

// changeNumber takes a field's new value. A typed one goes to every row, and a drag moves each as far.
func changeNumber(b binding[float64], field *widgets.NumberField, value float64) {
	f := b.form
	if !field.Dragging() || f.w == nil {
		b.set(value)
		return
	}
	if f.drag == nil || f.drag.field != field {
		f.endNumberDrag()
		f.drag = &numberDrag{field: field, from: b.each()}
		f.drag.releaseKeys = f.w.BorrowKeys(func(key fyne.KeyName) bool {
			if key == fyne.KeyEscape {
				field.StopDrag()
				b.settings.cancelGesture()
				f.endNumberDrag()
			}
			return key == fyne.KeyEscape
		})
	}
	moved := shifted(f.drag.from, value, field.Format, b.setting.Key == "start")
	b.update(func(nth int, own float64) float64 {
		if nth < len(moved) {
			return moved[nth]
		}
		return own
	})
}

func (f *form) endNumberDrag() {
	if f.drag != nil {
		f.drag.releaseKeys()
		f.drag = nil
	}
}

// shifted moves each value as far as the first goes to reach to. Each stops at the format's bounds or, with
// keepSpacing, all stop when one does. A value that is no amount, being infinite or "auto", stays.
func shifted(from []float64, to float64, format widgets.NumberFormat, keepSpacing bool) []float64 {
	least, most := math.Inf(-1), math.Inf(1)
	if format.Min < format.Max {
		least, most = format.Min, format.Max
	}
	by := to - from[0]
	for _, own := range from {
		if keepSpacing {
			by = min(max(by, least-own), most-own)
		}
	}
	moved := make([]float64, len(from))
	for i, own := range from {
		const precision = 1e9 // Sums are rounded, so that the file gets short numbers.
		switch {
		case own == from[0] && by == to-from[0]:
			moved[i] = to
		case math.IsInf(own, 0) || math.IsInf(by, 0) || own == 0 && format.Zero != "":
			moved[i] = own
		default:
			moved[i] = min(max(math.Round((own+by)*precision)/precision, least), most)
		}
	}
	return moved
}
