package curveedit

import (
	"fmt"
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

var easings = []struct {
	ease        curves.Ease
	label, help string
}{
	{curves.Linear, "Linear", "Go straight to the next key."},
	{curves.EaseInOut, "Smooth", "Leave this key gently, and reach the next gently."},
	{curves.EaseIn, "Ease in", "Leave this key slowly, and gather pace."},
	{curves.EaseOut, "Ease out", "Leave this key quickly, and slow down."},
	{curves.EaseInOutStrong, "Smooth, strong", "Wait, change quickly halfway, and settle."},
	{curves.EaseInStrong, "Ease in, strong", "Hardly change until just before the next key."},
	{curves.EaseOutStrong, "Ease out, strong", "Make most of the change at once."},
	{curves.Step, "Step", "Hold this value until the next key."},
}

// menu gives what can be done to the selected keys.
func (p *plot) menu() (items []widgets.MenuItem) {
	press := func(key fyne.KeyName) func() { return func() { p.key(key) } }
	for _, easing := range easings {
		checked := true
		for _, i := range p.editor.Selected() {
			checked = checked && p.editor.Keys()[i].Ease == easing.ease
		}
		items = append(items, widgets.MenuItem{Label: easing.label, Help: easing.help, Checked: checked, Action: func() { p.editor.SetEase(easing.ease) }})
	}
	return append(items, widgets.MenuItem{},
		widgets.MenuItem{Label: "Type its place…", Keys: "Enter", Help: "Type the key's time and value.", Action: press(fyne.KeyReturn)},
		widgets.MenuItem{Label: "Delete key", Keys: "Delete", Help: "Remove the selected keys.", Action: press(fyne.KeyDelete)})
}

// typeKey opens fields for the time and value of the selected keys, with the value ready to type over.
func (p *plot) typeKey() {
	if len(p.editor.Selected()) == 0 {
		return
	}
	const fieldWidth, margin float32 = 76, 6
	first := p.editor.Selected()[0]
	key := p.editor.Keys()[first]
	size := fyne.NewSize(2*fieldWidth+3*margin, 2*margin+labelHeight+style.ControlHeight)
	timeLabel, valueLabel := widgets.NewText(p.axis.name, style.TextDim), widgets.NewText("value", style.TextDim)
	timeLabel.TextSize, valueLabel.TextSize = style.SmallTextSize, style.SmallTextSize
	time := numberEntry("curve.time", "Where the key lies along "+p.axis.help+".", key.Time, p.editor.SetTime)
	value := numberEntry("curve.value", "The curve's value at the key. Tab goes to its time.", key.Value, p.editor.SetValue)
	content := widgets.Arranged(size, func(fyne.Size) {
		for i, column := range [][2]fyne.CanvasObject{{timeLabel, time}, {valueLabel, value}} {
			x := margin + float32(i)*(fieldWidth+margin)
			widgets.Place(column[0], x+2, margin-2, fieldWidth, labelHeight)
			widgets.Place(column[1], x, margin+labelHeight, fieldWidth, style.ControlHeight)
		}
	}, timeLabel, valueLabel, time, value)

	at := widgets.PositionOf(p).Add(p.keyPosition(first)).SubtractXY(size.Width/2, size.Height+style.Margin)
	popover := widgets.ShowPopover(widgets.CanvasOf(p), content, at, size)
	for _, field := range []*widgets.TextField{time, value} {
		field.OnEntered = func(string) { popover.Close() }
		field.OnCancelled = popover.Close
	}
	value.BeginTyping()
}

// numberEntry is a text field, not a number field, so that Enter and Escape can close the popover.
func numberEntry(name, help string, start float64, set func(float64)) *widgets.TextField {
	field := widgets.NewTextField("", help, func(text string) {
		if number, err := widgets.ParseNumber(text); err == nil && !math.IsInf(number, 0) {
			set(number)
		} else {
			widgets.ShowHelp(fmt.Sprintf("%q is not a number. Type one such as 0.5, or a sum such as 2*0.3.", text))
		}
	})
	field.SetText(strconv.FormatFloat(start, 'f', -1, 64))
	widgets.Name(field, name)
	return field
}
