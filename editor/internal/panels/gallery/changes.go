package gallery

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/source"
)

// changes are made to a preset's emitters as they are added, and so leave the effect's own alone.
type changes struct {
	trigger    string
	scale, hue float64
	centred    bool
}

func (c changes) appliedTo(preset *source.Source) *source.Source {
	changed, file := *preset, *preset.File
	fx := file.Effect
	if c.centred {
		fx = transform.Centre(fx)
	}
	if c.scale != 1 {
		fx, _ = transform.Scale(fx, c.scale)
	}
	if c.hue != 0 {
		fx = transform.ShiftHue(fx, c.hue)
	}
	if c.trigger != "" {
		waiting := *fx
		waiting.Emitters = slices.Clone(fx.Emitters)
		for i, e := range fx.Emitters {
			waiting.Emitters[i] = transform.WithTrigger(fx, e, c.trigger)
		}
		fx = &waiting
	}
	changed.File, file.Effect = &file, fx
	return &changed
}

// askChanges opens on the changes last made, so that undoing and trying again is quick.
func (t *tile) askChanges() {
	const width, labelWidth, pitch = 214, 84, style.RowHeight + style.Gap
	c := &t.panel.changes
	trigger := widgets.NewTextField("none", "The added emitters wait for the game to fire this name. With none, they play from the start.",
		func(text string) { c.trigger = strings.TrimSpace(text) })
	scale := widgets.NewNumberField(widgets.NumberFormat{Prefix: "×", Min: 0.001, Max: 1000, Step: 0.01, UsualMin: 0.1, UsualMax: 4},
		"Make the added emitters larger or smaller: at 2, twice the size.", func(value float64) { c.scale = value }, nil)
	hue := widgets.NewNumberField(widgets.NumberFormat{Unit: "°", Min: -180, Max: 180, Step: 1, Whole: true},
		"Turn their colours round the colour wheel, in degrees.", func(value float64) { c.hue = value }, nil)
	centred := widgets.NewCheckbox("Move them to the effect's origin. Their colliders and forces keep their own settings.", func(on bool) { c.centred = on })
	trigger.SetText(c.trigger)
	scale.SetValue(c.scale)
	hue.SetValue(c.hue)
	centred.SetChecked(c.centred)

	var popover *widgets.Popover
	add := widgets.NewButton("Add", "Add the preset's emitters with these changes, as one undo step.", func() {
		popover.Close()
		t.panel.actions.AddChanged(t.preset, c.appliedTo)
	})
	add.Style = widgets.Primary
	controls := []fyne.CanvasObject{trigger, scale, hue, centred, add}
	var labels []fyne.CanvasObject
	for _, text := range []string{"On trigger", "Scale", "Shift hue", "At the origin", ""} {
		labels = append(labels, widgets.NewText(text, style.Text))
	}
	size := fyne.NewSize(width, 2*style.Margin+float32(len(controls)-1)*pitch+style.ControlHeight)
	popover = widgets.ShowPopoverBelow(t, widgets.Arranged(size, func(fyne.Size) {
		for i := range controls {
			y := style.Margin + float32(i)*pitch
			widgets.Place(labels[i], style.Margin, y, labelWidth, style.ControlHeight)
			widgets.Place(controls[i], style.Margin+labelWidth, y, width-labelWidth-2*style.Margin, style.ControlHeight)
		}
	}, slices.Concat(labels, controls)...), size)
	popover.OnKey = func(key fyne.KeyName) {
		if key == fyne.KeyReturn || key == fyne.KeyEnter {
			add.OnTapped()
		}
	}
	trigger.OnCancelled = popover.Close
	trigger.BeginTyping()
}
