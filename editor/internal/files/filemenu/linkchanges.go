package filemenu

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// linkChanges are what "Add with changes" gives a new link.
type linkChanges struct {
	trigger    string
	scale, hue float64
	centred    bool
}

func (c linkChanges) appliedTo(fx *effect.Effect, link int) *effect.Effect {
	row, scale := fx.Emitters[link], effect.Constant(c.scale)
	row.Trigger = c.trigger
	row.Scale = effect.Scale{X: scale, Y: scale, Z: scale}
	if c.centred {
		row.Position = transform.Centred(row.Source, c.scale)
	}
	return transform.ShiftHueOf(decl.With(fx, effect.EmitterPath(link), row), link, c.hue)
}

// askChanges shows the changes to a link that has just been begun, and ends or cancels that gesture. It opens on
// the changes last made, so that undoing and trying again is quick.
func (c *Controller) askChanges(link int, dropped func()) {
	doc, plain, changes := c.ws.Document(), c.ws.Effect(), &c.changes
	apply := func(changes linkChanges) bool {
		return doc.Replace(effect.EmitterPath(link), changes.appliedTo(plain, link))
	}
	preview := func() {
		shown := *changes
		shown.trigger = "" // A link that waits would show nothing.
		apply(shown)
	}
	preview()
	c.ws.SelectAndSeek(link)

	var popover *widgets.Popover
	trigger, controls := changes.controls(preview)
	content, size := changesForm(plain.Emitters[link].Name, controls, func() { popover.Cancel() }, func() { popover.Close() })
	popover = widgets.ShowPopover(c.canvas, content, c.ChangesAt(), size)
	popover.OnKey = func(key fyne.KeyName) {
		if key == fyne.KeyReturn || key == fyne.KeyEnter {
			popover.Close()
		}
	}
	cancelled := false
	popover.OnCancelled = func() { cancelled = true }
	// A click elsewhere keeps the link, since it is most likely to scrub or to drag the link's handles.
	popover.OnClosed = func() {
		if cancelled || !apply(*changes) {
			doc.CancelGesture()
			dropped()
			return
		}
		doc.EndGesture()
		c.reportLinked(link)
	}
	trigger.OnCancelled = popover.Cancel
	trigger.BeginTyping()
}

// controls gives one for each of changeLabels.
func (c *linkChanges) controls(changed func()) (trigger *widgets.TextField, all []fyne.CanvasObject) {
	number := func(value *float64, format widgets.NumberFormat, help string) *widgets.NumberField {
		field := widgets.NewNumberField(format, help, func(typed float64) {
			*value = typed
			changed()
		}, nil)
		field.SetValue(*value)
		return field
	}
	trigger = widgets.NewTextField("none", "The link waits for the game to fire this name. With none, it plays from the start, as it does while you choose.",
		func(text string) { c.trigger = strings.TrimSpace(text) })
	trigger.SetText(c.trigger)
	scale := number(&c.scale, widgets.NumberFormat{Prefix: "×", Min: 0.001, Max: 1000, Step: 0.01, UsualMin: 0.1, UsualMax: 4},
		"Make it larger or smaller: at 2, twice the size.")
	hue := number(&c.hue, widgets.NumberFormat{Unit: "°", Min: -180, Max: 180, Step: 1, Whole: true}, "Turn its colours round the colour wheel, in degrees.")
	centred := widgets.NewCheckbox("Move it so that most of its emitters stand at this effect's origin.", func(on bool) {
		c.centred = on
		changed()
	})
	centred.SetChecked(c.centred)
	widgets.Name(trigger, "changes.trigger")
	widgets.Name(scale, "changes.scale")
	widgets.Name(hue, "changes.hue")
	widgets.Name(centred, "changes.centred")
	return trigger, []fyne.CanvasObject{trigger, scale, hue, centred}
}

var changeLabels = []string{"On trigger", "Scale", "Shift hue", "At the origin"}

func changesForm(name string, controls []fyne.CanvasObject, cancelled, added func()) (fyne.CanvasObject, fyne.Size) {
	const width, labelWidth, pitch = 214, 84, style.RowHeight + style.Gap
	const left, room = style.Margin + labelWidth, width - labelWidth - 2*style.Margin
	title := widgets.NewText("", style.Text)
	title.TextStyle.Bold = true
	cancel := widgets.NewButton("Cancel", "Leave the effect as it was.", cancelled)
	add := widgets.NewButton("Add", "Add the link with these changes, as one undo step.", added)
	add.Style = widgets.Primary
	widgets.Name(cancel, "changes.cancel")
	widgets.Name(add, "changes.add")
	var labels []fyne.CanvasObject
	for _, text := range changeLabels {
		labels = append(labels, widgets.NewText(text, style.Text))
	}
	last := style.Margin + float32(len(controls)+1)*pitch
	size := fyne.NewSize(width, last+style.ControlHeight+style.Margin)
	return widgets.Arranged(size, func(fyne.Size) {
		widgets.Place(title, style.Margin, style.Margin, width-2*style.Margin, style.ControlHeight)
		widgets.SetText(title, "Link to "+name, style.Text)
		for i := range controls {
			y := style.Margin + float32(i+1)*pitch
			widgets.Place(labels[i], style.Margin, y, labelWidth, style.ControlHeight)
			widgets.Place(controls[i], left, y, room, style.ControlHeight)
		}
		const half = (room - style.Gap) / 2
		widgets.Place(cancel, left, last, half, style.ControlHeight)
		widgets.Place(add, left+half+style.Gap, last, half, style.ControlHeight)
	}, slices.Concat([]fyne.CanvasObject{title, cancel, add}, labels, controls)...), size
}
