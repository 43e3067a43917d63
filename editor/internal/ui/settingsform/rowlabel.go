package settingsform

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// overrideEdge is the width of the bar beside what is overridden.
const overrideEdge = 2

// A rowLabel lies behind a line's cells. It names the setting, marks it if changed, and resets it.
type rowLabel struct {
	widget.BaseWidget
	widgets.Hover
	at    *settingRef
	menu  func() []widgets.MenuItem
	state labelState
	list  *list
	item  *listItem // nil unless the line heads one
}

type labelState struct {
	text                      string
	indent                    int
	right                     float32
	changed, inactive, marked bool
	// A bright label heads an item, or is a note.
	bright              bool
	inCard              bool
	overridden, warning bool
}

func labelLeft(indent int, inCard bool) float32 {
	const textLeft, indentWidth = 18, 10
	left := textLeft + indentWidth*float32(indent)
	if inCard {
		left += cardInset
	}
	return left
}

// labelColumn gives where a line's cells start. They give way to a long label, as far as they can spare the room.
func labelColumn(ln line, cells int, width float32) float32 {
	const leastCell, revertButton = 64, 16
	wanted := labelLeft(ln.indent, ln.card != nil) + widgets.TextWidth(ln.label) + style.Gap + 2
	if ln.isOverridden() {
		wanted += revertButton
	}
	return float32(int(max(width*labelShare, min(wanted, width-RightMargin-leastCell*float32(cells)))))
}

func newRowLabel(l *list) *rowLabel {
	r := &rowLabel{list: l}
	r.ExtendBaseWidget(r)
	return r
}

func (r *rowLabel) show(ln line, right float32, marked bool) {
	state := labelState{text: ln.label, indent: ln.indent, right: right, marked: marked, bright: ln.item != nil || ln.cells == nil, inCard: ln.card != nil}
	state.overridden = ln.isOverridden()
	state.warning = ln.warning
	r.at = ln.at
	r.menu = ln.menu
	r.item = ln.item
	if r.at == nil {
		r.SetHelp(ln.help)
	} else {
		state.changed = r.at.isChanged() || ln.twin != nil && ln.twin.isChanged()
		state.inactive = r.at.settings.inactive(r.at.path) != "" && (ln.twin == nil || r.at.settings.inactive(ln.twin.path) != "")
		r.SetHelp(r.at.help())
	}
	if state != r.state {
		r.state = state
		r.Refresh()
	}
}

func (r *rowLabel) TappedSecondary(e *fyne.PointEvent) {
	if r.menu != nil {
		widgets.ShowMenu(r, e.AbsolutePosition, r.menu())
	} else if r.at != nil {
		widgets.ShowMenu(r, e.AbsolutePosition, r.at.labelMenu())
	}
}

func (r *rowLabel) Dragged(e *fyne.DragEvent) {
	if r.item != nil {
		r.list.dragItem(*r.item, e.AbsolutePosition.Y-widgets.PositionOf(r.list.scroll).Y)
	}
}

func (r *rowLabel) DragEnd() { r.list.dropItem() }

func (r *rowLabel) Cursor() desktop.Cursor {
	if r.item != nil {
		return desktop.VResizeCursor
	}
	return desktop.DefaultCursor
}

func (r *rowLabel) CreateRenderer() fyne.WidgetRenderer {
	const dotSide = 4
	plate := canvas.NewRectangle(style.Card)
	mark := canvas.NewRectangle(style.Selection)
	text := widgets.NewText("", style.Text)
	dot := &canvas.Rectangle{FillColor: style.Accent, CornerRadius: dotSide / 2}
	edge := canvas.NewRectangle(style.Override)
	return &widgets.Parts{List: []fyne.CanvasObject{plate, mark, edge, dot, text}, Arrange: func(size fyne.Size) {
		ink, dotInk := style.TextDim, style.Accent
		if r.state.inactive {
			ink, dotInk = style.TextOff, style.TextOff
		} else if r.state.changed || r.state.bright {
			ink = style.Text
		}
		if r.state.overridden {
			ink = style.Override
		} else if r.state.warning {
			ink = style.Warning
		}
		widgets.Place(edge, 0, 0, overrideEdge, size.Height)
		widgets.SetVisible(edge, r.state.overridden)
		left := labelLeft(r.state.indent, r.state.inCard)
		widgets.Place(plate, cardInset, 0, size.Width-2*cardInset, size.Height)
		widgets.SetVisible(plate, r.state.inCard)
		mark.Resize(size)
		widgets.SetVisible(mark, r.state.marked)
		widgets.Place(dot, left-11, (size.Height-dotSide)/2, dotSide, dotSide)
		widgets.SetFill(dot, dotInk)
		widgets.SetVisible(dot, r.state.changed)
		widgets.Place(text, left, 0, r.state.right-left, size.Height)
		widgets.SetText(text, r.state.text, ink)
	}}
}
