package colorpick

import (
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// An Intensity multiplies a colour past white. It is a setting of its own, which the picker edits too.
type Intensity struct {
	Value  float64
	Format widgets.NumberFormat
	// Set changes the value, as part of a gesture.
	Set func(float64)
	// Blooms is set if light past white glows. SetBloom changes that, as a gesture of its own.
	Blooms   bool
	SetBloom func(on bool)
}

// text is what a swatch says of an intensity that is past white.
func (i Intensity) text() string {
	if i.Value <= 1 {
		return ""
	}
	return "×" + strconv.FormatFloat(i.Value, 'g', 4, 64)
}

// An intensityRow is a picker's field for the intensity, and its switch for bloom.
type intensityRow struct {
	field *widgets.NumberField
	bloom *widgets.Button
}

func newIntensityRow(start Intensity, ended func()) *intensityRow {
	start.Format.Prefix = "Intensity"
	r := &intensityRow{
		field: widgets.NewNumberField(start.Format, "Intensity: multiplies the colour. Past 1 it is brighter than white, and glows if the effect has bloom.", start.Set, ended),
		bloom: widgets.NewButton("", "Bloom is the glow round light past white. It is a setting of the whole effect.", nil),
	}
	widgets.Name(r.field, "color.intensity")
	widgets.Name(r.bloom, "color.bloom")
	r.show(start)
	return r
}

func (r *intensityRow) show(now Intensity) {
	if now.Set == nil { // Undo has bound it to a parameter.
		return
	}
	r.field.SetValue(now.Value)
	r.bloom.OnTapped = func() { now.SetBloom(!now.Blooms) }
	r.bloom.SetOn(now.Blooms)
	r.bloom.SetUrgent(!now.Blooms && now.Value > 1)
	if now.Blooms {
		r.bloom.SetText("Bloom is on")
	} else {
		r.bloom.SetText("Add bloom")
	}
}

// under gives the picker with the row below it.
func (r *intensityRow) under(picker fyne.CanvasObject) fyne.CanvasObject {
	const bloomWidth = 88
	height := picker.MinSize().Height
	top := height - style.Margin + style.Gap
	return widgets.Arranged(fyne.NewSize(PickerWidth, height+style.RowHeight), func(size fyne.Size) {
		left := size.Width - style.Margin - bloomWidth
		widgets.Place(picker, 0, 0, size.Width, height)
		widgets.Place(r.field, style.Margin, top, left-style.Gap-style.Margin, style.ControlHeight)
		widgets.Place(r.bloom, left, top, bloomWidth, style.ControlHeight)
	}, picker, r.field, r.bloom)
}
