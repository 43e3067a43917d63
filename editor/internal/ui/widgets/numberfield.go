package widgets

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// NumberField is a number that is dragged to change (Shift is fine, Ctrl snaps)
// or clicked to type. It leaves the wheel to the panel around it.
type NumberField struct {
	widget.BaseWidget
	Hover
	textInput
	Format NumberFormat
	// OnChanged gets each new value: many during a drag, one when typed or pasted.
	OnChanged func(value float64)
	// OnEnded follows the last OnChanged of a gesture. It may be nil.
	OnEnded func()
	// OnReset, if set, is offered in the right-click menu.
	OnReset func()
	// MoreItems, if set, adds to the right-click menu.
	MoreItems func() []MenuItem

	value  float64
	dimmed bool
	mixed  bool
	drag   *numberDrag
}

type numberDrag struct {
	value   float64 // before rounding, so that slow movements add up
	step    float64
	within  NumberFormat
	stopped bool
}

// NewNumberField returns a field that holds 0.
func NewNumberField(format NumberFormat, help string, changed func(value float64), ended func()) *NumberField {
	f := &NumberField{Hover: Hover{Help: help}, Format: format, OnChanged: changed, OnEnded: ended}
	f.field = f
	f.ExtendBaseWidget(f)
	return f
}

// Value returns the number shown.
func (f *NumberField) Value() float64 { return f.value }

// SetValue shows a number without calling back.
func (f *NumberField) SetValue(value float64) { update(f, &f.value, value) }

// SetFormat changes the format.
func (f *NumberField) SetFormat(format NumberFormat) { update(f, &f.Format, format) }

// SetDimmed greys the number. It can still be edited.
func (f *NumberField) SetDimmed(dimmed bool) { update(f, &f.dimmed, dimmed) }

// SetMixed says that the field stands for several numbers which differ. Typing then starts from no text, so that
// even the number on show can be given to them all.
func (f *NumberField) SetMixed(mixed bool) { f.mixed = mixed }

// Dragging reports whether a change comes from a drag.
func (f *NumberField) Dragging() bool { return f.drag != nil }

// StopDrag has the rest of a drag change nothing.
func (f *NumberField) StopDrag() {
	if f.drag != nil {
		f.drag.stopped = true
	}
}

// BeginTyping gives the field the keyboard, with all its text selected.
func (f *NumberField) BeginTyping() {
	before := exactText(f.value)
	if f.mixed {
		before = ""
	}
	f.begin(before, nil, func(text string, how ending) {
		if how != cancelled && text != before {
			f.commit(text)
		}
	})
}

func (f *NumberField) commit(text string) {
	value, err := f.Format.read(text)
	if err != nil || (math.IsInf(value, 0) && !f.Format.Endless) {
		ShowHelp(fmt.Sprintf("%q is not a number. Type one such as 0.5, or a sum such as 2*0.3.", text))
		return
	}
	passed := f.Format.passed(value)
	bound := f.Format.limit(value)
	f.change(value)
	f.endGesture()
	// An edit clears the status line, so this comes after. One that was refused has its own reason there.
	if passed != "" && f.value == bound && noticeListener != nil {
		noticeListener(passed)
	}
}

func (f *NumberField) change(value float64) {
	value = f.Format.limit(value)
	if value != f.value || f.mixed && f.drag == nil {
		f.SetValue(value)
		f.OnChanged(value)
	}
}

func (f *NumberField) endGesture() {
	if f.OnEnded != nil {
		f.OnEnded()
	}
}

// Dragged implements fyne.Draggable.
func (f *NumberField) Dragged(e *fyne.DragEvent) { f.dragBy(float64(e.Dragged.DX), Modifiers()) }

func (f *NumberField) dragBy(pixels float64, held fyne.KeyModifier) {
	if f.drag == nil {
		from := f.value
		if math.IsInf(from, 0) {
			from = f.Format.limit(0)
		}
		f.drag = &numberDrag{value: from, step: f.Format.stepFrom(from), within: f.Format.forDragFrom(from)}
	}
	if f.drag.stopped {
		return
	}
	// The step grows with the value, so that one drag can go from 0 to hundreds.
	step := max(f.drag.step, f.Format.stepFrom(f.drag.value))
	rounding := step
	if held&fyne.KeyModifierShift != 0 {
		step, rounding = step/10, rounding/10
	}
	if HasCtrl(held) {
		rounding *= 20
	}
	f.drag.value += pixels * step
	if within := f.drag.within; within.Min < within.Max {
		f.drag.value = min(max(f.drag.value, within.Min), within.Max)
	}
	f.change(f.drag.within.limit(roundTo(f.drag.value, rounding)))
}

// DragEnd implements fyne.Draggable.
func (f *NumberField) DragEnd() {
	f.drag = nil
	f.endGesture()
}

// Tapped implements fyne.Tappable.
func (f *NumberField) Tapped(*fyne.PointEvent) { f.BeginTyping() }

// FocusGained implements fyne.Focusable.
func (f *NumberField) FocusGained() { f.BeginTyping() }

// TappedSecondary implements fyne.SecondaryTappable.
func (f *NumberField) TappedSecondary(e *fyne.PointEvent) {
	clipboard := fyne.CurrentApp().Clipboard()
	items := []MenuItem{
		{Label: "Reset", Help: "Go back to the default value.", Action: f.OnReset},
		{Label: "Copy", Help: "Copy this number.", Action: func() { clipboard.SetContent(exactText(f.value)) }},
		{Label: "Paste", Help: "Take the number from the clipboard.", Action: func() { f.commit(clipboard.Content()) }},
	}
	if f.MoreItems != nil {
		if more := f.MoreItems(); len(more) > 0 {
			items = append(append(items, MenuItem{}), more...)
		}
	}
	ShowMenu(f, e.AbsolutePosition, items)
}

// Cursor implements desktop.Cursorable.
func (f *NumberField) Cursor() desktop.Cursor { return desktop.HResizeCursor }

// CreateRenderer implements fyne.Widget.
func (f *NumberField) CreateRenderer() fyne.WidgetRenderer {
	f.OnCrossed = f.Refresh
	plate := NewPlate(style.Field)
	bar := NewPlate(style.AccentFill)
	label := NewText("", style.Text)
	label.Alignment = fyne.TextAlignCenter
	resting := []fyne.CanvasObject{plate, bar, label}
	parts := &Parts{Min: func() fyne.Size { return fyne.NewSize(44, style.ControlHeight) }}
	parts.List = f.objects(f.Size(), resting)
	parts.Arrange = func(size fyne.Size) {
		parts.List = f.objects(size, resting)
		fill := style.Field
		ink := style.Text
		format := f.Format
		if f.Hovered() {
			fill = style.FieldHover
		}
		if f.dimmed {
			ink = style.TextOff
		}
		plate.Resize(size)
		SetFill(plate, fill)
		low, high, hasBar := format.bar()
		SetVisible(bar, hasBar && f.value > low && !f.dimmed)
		if bar.Visible() {
			Place(bar, 0, 0, size.Width*float32(min((f.value-low)/(high-low), 1)), size.Height)
		}
		Place(label, 1, 0, size.Width-2, size.Height)
		SetText(label, format.showWithin(f.value, size.Width-4), ink)
	}
	return parts
}
