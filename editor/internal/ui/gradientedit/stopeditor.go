package gradientedit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	trackHeight float32 = 28
	rowTop              = style.Margin + trackHeight + style.Gap + 2
	pickerTop           = rowTop + 2*style.ControlHeight + style.Gap
)

// blends are the ways from one stop to the next that the editor offers.
var (
	blends     = []curves.Ease{curves.Linear, curves.EaseInOut, curves.EaseIn, curves.EaseOut, curves.Step}
	blendNames = []string{"Linear", "Smooth", "Ease in", "Ease out", "Step"}
)

// stopEditor is the content of the popover: the gradient, and all about its selected stop.
type stopEditor struct {
	content fyne.CanvasObject
	model   *model
	track   *track
	time    *widgets.NumberField
	blend   *widgets.Choice
	bind    *widgets.Button
	picker  *colorpick.Picker
}

func newStopEditor(m *model, bindItems func() []widgets.MenuItem) *stopEditor {
	e := &stopEditor{model: m, track: &track{}}
	e.track.ExtendBaseWidget(e.track)
	e.track.init(m)
	e.time = widgets.NewNumberField(widgets.NumberFormat{Prefix: "at", Max: 1}, "Where the stop lies, from 0 at the start to 1 at the end.",
		func(time float64) { m.change(m.stops.orWhite().moved(m.selected, time)) }, m.ended)
	e.blend = widgets.NewChoice(blendNames, "How this stop's colour turns into the next.", func(index int) {
		e.changeStop(func(stop *curves.Stop) { stop.Ease, stop.Handles = blends[index], [4]float64{} })
		m.ended()
	})
	e.picker = colorpick.NewPicker(m.stops.orWhite()[m.selected].Color,
		func(c color.NRGBA) { e.changeStop(func(stop *curves.Stop) { stop.Color = c }) }, m.ended)
	remove := widgets.NewButton("Remove", "Take this stop out. So does Delete.", func() { e.key(fyne.KeyDelete) })
	e.bind = widgets.NewButton("", "Let the game set this stop's colour, through a parameter. The picker then edits that parameter's own colour.",
		func() { widgets.ShowOptionsBelow(e.bind, bindItems()) })
	e.bind.OpensMenu = true
	widgets.Name(e.bind, "gradient.parameter")
	widgets.NameSpots(e.track, "gradient.stops", e.track.Spots)
	widgets.Name(e.time, "gradient.time")
	widgets.Name(e.blend, "gradient.blend")
	widgets.Name(remove, "gradient.remove")

	row := []fyne.CanvasObject{e.time, e.blend, remove}
	e.content = widgets.Arranged(e.picker.Content.MinSize().AddWidthHeight(0, pickerTop), func(size fyne.Size) {
		width := size.Width - 2*style.Margin
		widgets.Place(e.track, style.Margin, style.Margin, width, trackHeight)
		pitch := (width + style.Gap) / float32(len(row))
		for i, control := range row {
			widgets.Place(control, style.Margin+float32(i)*pitch, rowTop, pitch-style.Gap, style.ControlHeight)
		}
		widgets.Place(e.bind, style.Margin, pickerTop-style.ControlHeight, width, style.ControlHeight)
		widgets.Place(e.picker.Content, 0, pickerTop, size.Width, size.Height-pickerTop)
	}, e.track, e.time, e.blend, remove, e.bind, e.picker.Content)
	e.show()
	return e
}

func (e *stopEditor) changeStop(change func(*curves.Stop)) {
	e.model.change(e.model.stops.orWhite().with(e.model.selected, change), e.model.selected)
}

func (e *stopEditor) show() {
	e.track.repaint()
	if e.model.selected < 0 {
		return
	}
	stop := e.model.stops.orWhite()[e.model.selected]
	e.time.SetValue(stop.Time)
	binding := "A fixed colour"
	if stop.Param != "" {
		binding = "= " + stop.Param
	}
	e.bind.SetText(binding)
	e.picker.SetColor(stop.Color)
	e.blend.SetSelected(slices.Index(blends, stop.Ease))
	if e.blend.Selected() < 0 {
		e.blend.SetText("Custom")
	}
}

func (e *stopEditor) key(key fyne.KeyName) {
	if (key == fyne.KeyDelete || key == fyne.KeyBackspace) && e.track.drag == nil && len(e.model.stops) > 0 {
		e.model.remove(e.model.selected)
	}
}
