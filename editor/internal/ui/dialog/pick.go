package dialog

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A picker is a list of names that a search narrows. It never takes the keyboard, as Fyne's list would
// swallow Escape and all that is typed.
type picker struct {
	widget.List
	all, shown []string
}

// Disabled implements fyne.Disableable, which is how a widget refuses the focus.
func (*picker) Disabled() bool { return true }

// Disable implements fyne.Disableable.
func (*picker) Disable() {}

// Enable implements fyne.Disableable.
func (*picker) Enable() {}

// search keeps the names that have every word.
func (p *picker) search(text string) {
	words := strings.Fields(strings.ToLower(text))
	p.shown = slices.DeleteFunc(slices.Clone(p.all), func(name string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(strings.ToLower(name), word) })
	})
	p.Refresh()
	p.ScrollToTop()
}

// Pick asks for one of many names. A click gives it, and Enter gives the first that the search has left.
// Tests find the search by the name "pick.search".
func Pick(c fyne.Canvas, title string, names []string, picked func(name string)) {
	const width, listHeight = 640, 360
	var modal *widgets.Popover
	list := &picker{all: names, shown: names}
	choose := func(i int) {
		if i < len(list.shown) {
			modal.Close()
			picked(list.shown[i])
		}
	}
	list.ExtendBaseWidget(list)
	list.HideSeparators = true
	list.Length = func() int { return len(list.shown) }
	list.CreateItem = func() fyne.CanvasObject {
		label := widget.NewLabel("")
		label.Truncation = fyne.TextTruncateEllipsis
		return label
	}
	list.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) { row.(*widget.Label).SetText(list.shown[i]) }
	list.OnSelected = choose

	heading := widgets.NewText("", style.Text)
	heading.TextSize, heading.TextStyle.Bold = 13, true
	search := widgets.NewTextField("Search", "Show only the names that have these words.", nil)
	widgets.Name(search, "pick.search")
	search.OnTyped = list.search
	search.OnEntered = func(string) { choose(0) }
	search.OnCancelled = func() { modal.Close() }
	cancel := widgets.NewButton("Cancel", "", func() { modal.Close() })
	widgets.Name(cancel, "answer.Cancel")

	const inner, listTop = width - 2*dialogMargin, dialogMargin + 2*style.RowHeight + 2*style.Gap
	size := fyne.NewSize(width, listTop+listHeight+2*dialogMargin+buttonHeight)
	modal = widgets.ShowModal(c, widgets.Arranged(size, func(size fyne.Size) {
		widgets.Place(heading, dialogMargin, dialogMargin-4, inner, style.RowHeight)
		widgets.SetText(heading, title, style.Text)
		widgets.Place(search, dialogMargin, dialogMargin+style.RowHeight, inner, style.RowHeight)
		widgets.Place(list, dialogMargin, listTop, inner, listHeight)
		widgets.Place(cancel, size.Width-dialogMargin-76, size.Height-dialogMargin-buttonHeight, 76, buttonHeight)
	}, heading, search, list, cancel), size)
	// Typing ends when the window loses the keyboard, as it may to a file chooser or a drop.
	modal.OnKey = func(key fyne.KeyName) {
		if key == fyne.KeyReturn || key == fyne.KeyEnter {
			choose(0)
		} else {
			search.BeginTyping()
		}
	}
	search.BeginTyping()
}
