package dialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// Answer is a button of a dialog. Tests find it by the name "answer." + Label.
type Answer struct {
	Label  string
	Action func() // nil only closes the dialog
}

const (
	dialogWidth   = 480
	dialogMargin  = 16
	maxTextHeight = 360
	buttonHeight  = 26
)

// Tell shows a message with a button that closes it.
func Tell(c fyne.Canvas, title, text string) { Ask(c, title, text, Answer{Label: "OK"}) }

// Ask shows a question. The last answer stands out, and Enter gives it; Escape
// gives none.
func Ask(c fyne.Canvas, title, text string, answers ...Answer) *widgets.Popover {
	heading := widgets.NewText("", style.Text)
	heading.TextSize, heading.TextStyle.Bold = 13, true
	body := widget.NewLabel(text) // not a literal, which would ignore Resize until it is shown
	body.Wrapping = fyne.TextWrapWord
	body.Resize(fyne.NewSize(dialogWidth-2*dialogMargin, 0)) // its height follows from its width
	textHeight := min(body.MinSize().Height, maxTextHeight)
	scroll := container.NewVScroll(body)

	var modal *widgets.Popover
	objects := []fyne.CanvasObject{heading, scroll}
	buttons := make([]*widgets.Button, len(answers))
	for i, answer := range answers {
		buttons[i] = widgets.NewButton(answer.Label, "", func() {
			modal.Close()
			if answer.Action != nil {
				answer.Action()
			}
		})
		widgets.Name(buttons[i], "answer."+answer.Label)
		objects = append(objects, buttons[i])
	}
	preferred := buttons[len(buttons)-1]
	preferred.Style = widgets.Primary

	size := fyne.NewSize(dialogWidth, 3*dialogMargin+style.RowHeight+textHeight+buttonHeight)
	modal = widgets.ShowModal(c, widgets.Arranged(size, func(size fyne.Size) {
		widgets.Place(heading, dialogMargin, dialogMargin-4, size.Width-2*dialogMargin, style.RowHeight)
		widgets.SetText(heading, title, style.Text)
		widgets.Place(scroll, dialogMargin-3, dialogMargin+style.RowHeight, size.Width-2*dialogMargin, textHeight)
		x := size.Width - dialogMargin
		for i := len(buttons) - 1; i >= 0; i-- {
			width := max(buttons[i].MinSize().Width, 76)
			widgets.Place(buttons[i], x-width, size.Height-dialogMargin-buttonHeight, width, buttonHeight)
			x -= width + 2*style.Gap
		}
	}, objects...), size)
	modal.OnKey = func(key fyne.KeyName) {
		if key == fyne.KeyReturn || key == fyne.KeyEnter {
			preferred.OnTapped()
		}
	}
	return modal
}
