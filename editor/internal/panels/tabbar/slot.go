package tabbar

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/files/filemenu"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const labelInset, closeWidth = 10, 22

// A slot shows whichever tab is at its index.
type slot struct {
	widget.BaseWidget
	widgets.Hover
	bar   *Bar
	index int
	close *widgets.Hotspot
	// dragged is the present index of the tab that was last pressed here.
	dragged int
}

func newSlot(b *Bar, index int) *slot {
	s := &slot{bar: b, index: index}
	s.close = widgets.NewHotspot("Close this tab. (Ctrl+W)", func() { s.do(b.actions.Close) })
	s.ExtendBaseWidget(s)
	widgets.Name(s, fmt.Sprint("tabs.", index))
	widgets.Name(s.close, fmt.Sprint("tabs.", index, ".close"))
	return s
}

// do passes over an event that comes just after the slot's tab has closed.
func (s *slot) do(action func(index int)) {
	if s.index < len(s.bar.tabs) {
		action(s.index)
	}
}

// MouseDown implements desktop.Mouseable.
func (s *slot) MouseDown(e *desktop.MouseEvent) {
	s.dragged = s.index
	switch e.Button {
	case desktop.MouseButtonPrimary:
		s.do(s.bar.actions.Show)
	case desktop.MouseButtonTertiary:
		s.do(s.bar.actions.Close)
	case desktop.MouseButtonSecondary:
		s.do(func(int) { s.showMenu(e.AbsolutePosition) })
	}
}

// MouseUp implements desktop.Mouseable.
func (*slot) MouseUp(*desktop.MouseEvent) {}

func (s *slot) showMenu(at fyne.Position) {
	b := s.bar
	others := widgets.MenuItem{Label: "Close the other tabs", Help: "Keep only this tab. You are asked about any unsaved changes."}
	if len(b.tabs) > 1 {
		others.Action = b.on(s.index, b.actions.CloseOthers)
	}
	widgets.ShowMenu(s, at, []widgets.MenuItem{{Label: "Close", Help: "Close this tab.", Action: b.on(s.index, b.actions.Close)}, others})
}

// Dragged implements fyne.Draggable.
func (s *slot) Dragged(e *fyne.DragEvent) {
	if s.dragged < len(s.bar.tabs) {
		s.dragged = s.bar.dragTo(s.dragged, e.AbsolutePosition.X-widgets.PositionOf(s.bar.Content).X)
	}
}

// DragEnd implements fyne.Draggable.
func (s *slot) DragEnd() { s.dragged = s.index }

// Scrolled implements fyne.Scrollable.
func (s *slot) Scrolled(e *fyne.ScrollEvent) {
	s.bar.scroll(cmp.Compare(0, e.Scrolled.DX+e.Scrolled.DY))
}

func helpFor(t filemenu.Tab) string {
	name := cmp.Or(t.Path, t.Title)
	switch {
	case t.Temporary:
		return name + " gives way to the next effect that you open, unless you change it."
	case t.Unsaved:
		name += " has unsaved changes"
	}
	return name + ". Drag to reorder; middle-click closes."
}

// CreateRenderer implements fyne.Widget.
func (s *slot) CreateRenderer() fyne.WidgetRenderer {
	s.OnCrossed, s.close.OnCrossed = s.Refresh, s.Refresh
	plate, underline, divider := canvas.NewRectangle(style.Clear), canvas.NewRectangle(style.Accent), canvas.NewRectangle(style.Grid)
	label, cross, dot := widgets.NewText("", style.Text), widgets.NewText("", style.TextDim), canvas.NewCircle(style.Accent)
	cross.Alignment, cross.TextSize = fyne.TextAlignCenter, 15
	return &widgets.Parts{List: []fyne.CanvasObject{plate, divider, underline, label, cross, dot, s.close}, Arrange: func(size fyne.Size) {
		if s.index >= len(s.bar.tabs) {
			return
		}
		t, shown := s.bar.tabs[s.index], s.index == s.bar.shown
		s.SetHelp(helpFor(t))
		fill, ink, crossInk := style.Clear, style.TextDim, style.TextOff
		switch {
		case shown:
			fill, ink, crossInk = style.Field, style.Text, style.TextDim
		case s.Hovered() || s.close.Hovered():
			fill, ink = style.Header, style.Text
		}
		if s.close.Hovered() {
			crossInk = style.Text
		}
		plate.Resize(size)
		widgets.SetFill(plate, fill)
		widgets.Place(divider, size.Width-1, 7, 1, size.Height-14)
		widgets.SetVisible(divider, !shown)
		widgets.Place(underline, 0, size.Height-2, size.Width, 2)
		widgets.SetVisible(underline, shown)

		left := size.Width - closeWidth
		widgets.Place(label, labelInset, 0, left-labelInset, size.Height)
		if label.TextStyle.Italic != t.Temporary {
			label.TextStyle.Italic = t.Temporary
			label.Refresh()
		}
		widgets.SetText(label, widgets.ShortenMiddle(s.bar.labels[s.index], left-labelInset, style.TextSize), ink)

		marked := t.Unsaved && !s.close.Hovered()
		widgets.Place(s.close, left, 0, closeWidth-2, size.Height)
		widgets.Place(cross, left, -1, closeWidth-2, size.Height)
		widgets.SetText(cross, "×", crossInk)
		widgets.SetVisible(cross, !marked)
		widgets.Place(dot, left+closeWidth/2-5, size.Height/2-4, 8, 8)
		widgets.SetVisible(dot, marked)
	}}
}
