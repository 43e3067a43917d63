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
	// thumbnail is shown if the group is a card. alone is set while the view shows only its layer.
	thumbnail     *cardThumbnail
	isCard, alone bool
}

func newHeaderBar(title string) *headerBar {
	h := &headerBar{title: title, thumbnail: newCardThumbnail()}
	h.Help = "Click to show or hide these settings."
	h.ExtendBaseWidget(h)
	return h
}

func (h *headerBar) show(now header, c *card) {
	alone := c != nil && c.isAlone()
	same := now.open == h.open && now.summary == h.summary && now.overridden == h.overridden && alone == h.alone && (c != nil) == h.isCard
	h.header = now
	h.isCard = c != nil
	h.alone = alone
	if h.isCard {
		h.thumbnail.show(c)
		h.SetHelp(c.at.help())
	}
	if !same {
		h.Refresh()
	}
}

func (h *headerBar) Tapped(*fyne.PointEvent) {
	if h.toggle != nil {
		h.toggle()
	}
}

func (h *headerBar) TappedSecondary(e *fyne.PointEvent) {
	if h.menu != nil {
		widgets.ShowMenu(h, e.AbsolutePosition, h.menu())
	}
}

func (h *headerBar) CreateRenderer() fyne.WidgetRenderer {
	h.OnCrossed = h.Refresh
	plate := canvas.NewRectangle(style.Header)
	down := canvas.NewImageFromResource(theme.NewColoredResource(theme.MenuDropDownIcon(), theme.ColorNamePlaceHolder))
	right := canvas.NewImageFromResource(theme.NewColoredResource(theme.MenuExpandIcon(), theme.ColorNamePlaceHolder))
	title, words := widgets.NewText(h.title, style.Text), widgets.NewText("", style.TextDim)
	title.TextStyle.Bold, words.Alignment = true, fyne.TextAlignTrailing
	edge := canvas.NewRectangle(style.Override)
	return &widgets.Parts{List: []fyne.CanvasObject{plate, edge, down, right, h.thumbnail.Image, title, words}, Arrange: func(size fyne.Size) {
		fill := style.Header
		if h.alone {
			fill = style.AccentFill
		} else if h.Hovered() {
			fill = style.Field
		}
		titleLeft, summaryEnd := float32(26), size.Width-style.Margin
		widgets.SetVisible(h.thumbnail.Image, h.isCard)
		if h.isCard {
			widgets.Place(h.thumbnail.Image, titleLeft, (size.Height-cardThumbnailSide)/2, cardThumbnailSide, cardThumbnailSide)
			titleLeft += cardThumbnailSide + 2*style.Gap
			summaryEnd -= 2 * style.RowHeight // its buttons
		}
		plate.Resize(size)
		widgets.SetFill(plate, fill)
		widgets.Place(edge, 0, 0, overrideEdge, size.Height)
		widgets.SetVisible(edge, h.overridden)
		for _, arrow := range []*canvas.Image{down, right} {
			widgets.Place(arrow, 4, float32(int(size.Height-19)/2), 20, 20)
			widgets.SetVisible(arrow, h.open == (arrow == down))
		}
		titleWidth := title.MinSize().Width
		widgets.Place(title, titleLeft, 0, titleWidth, size.Height)
		left := titleLeft + titleWidth + 2*style.Margin
		widgets.Place(words, left, 0, summaryEnd-left, size.Height)
		widgets.SetText(words, h.summary, style.TextDim)
		widgets.SetVisible(words, !h.open)
	}}
}
