package settingsform

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A headerBar opens and closes a group, and sums it up while it is closed.
type headerBar struct {
	widget.BaseWidget
	widgets.Hover
	title string
	header
}

func newHeaderBar(title string) *headerBar {
	h := &headerBar{title: title}
	h.Help = "Click to show or hide these settings."
	h.ExtendBaseWidget(h)
	return h
}

func (h *headerBar) show(now header) {
	same := now.open == h.open && now.summary == h.summary
	h.header = now
	if !same {
		h.Refresh()
	}
}

func (h *headerBar) Tapped(*fyne.PointEvent) {
	if h.toggle != nil {
		h.toggle()
	}
}

func (h *headerBar) CreateRenderer() fyne.WidgetRenderer {
	h.OnCrossed = h.Refresh
	const titleLeft = 26
	plate := canvas.NewRectangle(style.Header)
	down := canvas.NewImageFromResource(theme.NewColoredResource(theme.MenuDropDownIcon(), theme.ColorNamePlaceHolder))
	right := canvas.NewImageFromResource(theme.NewColoredResource(theme.MenuExpandIcon(), theme.ColorNamePlaceHolder))
	title, words := widgets.NewText(h.title, style.Text), widgets.NewText("", style.TextDim)
	title.TextStyle.Bold, words.Alignment = true, fyne.TextAlignTrailing
	return &widgets.Parts{List: []fyne.CanvasObject{plate, down, right, title, words}, Arrange: func(size fyne.Size) {
		fill := style.Header
		if h.Hovered() {
			fill = style.Field
		}
		plate.Resize(size)
		widgets.SetFill(plate, fill)
		for _, arrow := range []*canvas.Image{down, right} {
			widgets.Place(arrow, 4, 2, 20, 20)
			widgets.SetVisible(arrow, h.open == (arrow == down))
		}
		titleWidth := title.MinSize().Width
		widgets.Place(title, titleLeft, 0, titleWidth, size.Height)
		left := titleLeft + titleWidth + 2*style.Margin
		widgets.Place(words, left, 0, size.Width-left-style.Margin, size.Height)
		widgets.SetText(words, h.summary, style.TextDim)
		widgets.SetVisible(words, !h.open)
	}}
}
