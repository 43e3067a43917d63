package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// MenuItem is a line of a menu. The zero MenuItem is a separator, and an item
// with no Action is greyed. Tests find it by the name "menu." + Label.
type MenuItem struct {
	Label   string
	Keys    string // the shortcut, as shown
	Help    string
	Checked bool
	Action  func()
}

// ShowMenu shows a menu at a position in the window of owner.
func ShowMenu(owner fyne.CanvasObject, at fyne.Position, items []MenuItem) *Popover {
	m := newMenu(items)
	return m.shownIn(ShowPopover(CanvasOf(owner), m.content, at, m.size))
}

// ShowMenuBelow shows a menu under anchor, and at least as wide.
func ShowMenuBelow(anchor fyne.CanvasObject, items []MenuItem) *Popover {
	return newMenu(items).showBelow(anchor)
}

// ShowOptionsBelow is ShowMenuBelow for options of which one is checked. The
// arrow keys go on from that one.
func ShowOptionsBelow(anchor fyne.CanvasObject, options []MenuItem) *Popover {
	m := newMenu(options)
	m.highlighted = slices.IndexFunc(m.rows, func(row *menuRow) bool { return row.item.Checked })
	return m.showBelow(anchor)
}

func (m *menu) showBelow(anchor fyne.CanvasObject) *Popover {
	m.size.Width = max(m.size.Width, anchor.Size().Width)
	return m.shownIn(ShowPopoverBelow(anchor, m.content, m.size))
}

const (
	menuIndent      = 22
	separatorHeight = 7
	maxMenuHeight   = 22 * style.RowHeight
)

type menu struct {
	content     fyne.CanvasObject
	size        fyne.Size
	popover     *Popover
	rows        []*menuRow
	highlighted int
}

func newMenu(items []MenuItem) *menu {
	m := &menu{highlighted: -1, size: fyne.NewSize(120, 2*style.Gap)}
	objects := make([]fyne.CanvasObject, len(items))
	for i, item := range items {
		if item.Label == "" {
			objects[i] = canvas.NewRectangle(style.FieldHover)
			m.size.Height += separatorHeight
			continue
		}
		row := &menuRow{menu: m, index: len(m.rows), item: item, Hover: Hover{Help: item.Help}}
		row.ExtendBaseWidget(row)
		Name(row, "menu."+item.Label)
		m.rows, objects[i] = append(m.rows, row), row
		m.size.Width = max(m.size.Width, TextWidth(item.Label)+TextWidth(item.Keys)+3*menuIndent)
		m.size.Height += style.RowHeight
	}
	m.content = Arranged(m.size, func(size fyne.Size) {
		y := style.Gap
		for i, object := range objects {
			if items[i].Label == "" {
				Place(object, style.Margin, y+separatorHeight/2, size.Width-2*style.Margin, 1)
				y += separatorHeight
			} else {
				Place(object, style.Gap, y, size.Width-2*style.Gap, style.RowHeight)
				y += style.RowHeight
			}
		}
	}, objects...)
	if m.size.Height > maxMenuHeight {
		m.content = container.NewVScroll(m.content)
		m.size.Height = maxMenuHeight
	}
	return m
}

func (m *menu) shownIn(p *Popover) *Popover {
	m.popover = p
	p.OnKey = m.key
	return p
}

func (m *menu) key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyDown:
		m.highlightNext(m.highlighted, 1)
	case key == fyne.KeyUp:
		m.highlightNext(max(m.highlighted, 0), -1)
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && m.highlighted >= 0:
		m.rows[m.highlighted].Tapped(nil)
	}
}

// highlightNext highlights the nearest enabled row in a direction.
func (m *menu) highlightNext(index, direction int) {
	for range m.rows {
		index = (index + direction + len(m.rows)) % len(m.rows)
		if m.rows[index].item.Action != nil {
			m.highlight(index)
			return
		}
	}
}

func (m *menu) highlight(index int) {
	m.highlighted = index
	for _, row := range m.rows {
		row.Refresh()
	}
}

type menuRow struct {
	widget.BaseWidget
	Hover
	menu  *menu
	index int
	item  MenuItem
}

func (r *menuRow) Tapped(*fyne.PointEvent) {
	if r.item.Action != nil {
		r.menu.popover.Close()
		r.item.Action()
	}
}

func (r *menuRow) MouseIn(e *desktop.MouseEvent) { r.Hover.MouseIn(e); r.menu.highlight(r.index) }
func (r *menuRow) MouseOut()                     { r.Hover.MouseOut(); r.menu.highlight(-1) }

func (r *menuRow) CreateRenderer() fyne.WidgetRenderer {
	plate := NewPlate(style.FieldHover)
	mark := canvas.NewCircle(style.Accent)
	label, keys := NewText("", style.Text), NewText(r.item.Keys, style.TextDim)
	keys.Alignment = fyne.TextAlignTrailing
	mark.Hidden = !r.item.Checked
	return &Parts{List: []fyne.CanvasObject{plate, mark, label, keys}, Arrange: func(size fyne.Size) {
		ink := style.Text
		if r.item.Action == nil {
			ink = style.TextOff
		}
		plate.Resize(size)
		SetVisible(plate, r.menu.highlighted == r.index && r.item.Action != nil)
		Place(mark, 8, size.Height/2-3, 6, 6)
		Place(label, menuIndent, 0, size.Width-menuIndent, size.Height)
		SetText(label, r.item.Label, ink)
		Place(keys, 0, 0, size.Width-style.Margin, size.Height)
	}}
}
