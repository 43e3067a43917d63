package projectpanel

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A browser is the scrolling list of items. Only those in view have cells, so its cost does not grow with the project.
type browser struct {
	widget.BaseWidget
	widgets.Hover
	panel  *Panel
	scroll *container.Scroll
	parts  *widgets.Parts

	items, inView []item
	height        float32
	// cells are by their items' names.
	cells map[string]*cell
	spare []*cell
	// pointer is its last place in the window, and under the name of the item there.
	pointer fyne.Position
	under   string
	// dragged is what the last press was on, and dragging is set once that has moved.
	dragged  *item
	dragging bool
}

func newBrowser(p *Panel) *browser {
	b := &browser{panel: p, cells: map[string]*cell{}}
	b.parts = &widgets.Parts{Min: func() fyne.Size { return fyne.NewSize(0, b.height) }, Arrange: func(fyne.Size) {}}
	b.ExtendBaseWidget(b)
	b.OnCrossed = b.draw
	b.scroll = container.NewVScroll(b)
	b.scroll.OnScrolled = func(fyne.Position) { b.draw() }
	widgets.NameSpots(b, "project.item", b.spots)
	return b
}

func (b *browser) CreateRenderer() fyne.WidgetRenderer { return b.parts }

func (b *browser) spots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for _, it := range b.inView {
		centre := it.area.Position.AddXY(it.area.Size.Width/2, it.area.Size.Height/2)
		if y := centre.Y - b.scroll.Offset.Y; y > 0 && y < b.scroll.Size().Height {
			spots[it.name] = centre
		}
	}
	return spots
}

func (b *browser) setItems(items []item) {
	b.items = items
	b.height = place(items, b.scroll.Size())
	b.scroll.Refresh()
	b.draw()
}

// itemAt gives the item at a place in the window, or nil.
func (b *browser) itemAt(at fyne.Position) *item {
	view := widgets.Rect{Position: widgets.PositionOf(b.scroll), Size: b.scroll.Size()}
	inner := at.Subtract(view.Position).Add(b.scroll.Offset)
	if i := slices.IndexFunc(b.inView, func(it item) bool { return it.area.Contains(inner) }); i >= 0 && view.Contains(at) {
		return new(b.inView[i])
	}
	return nil
}

// draw brings the cells, the help and the thumbnails in line with what is in view.
func (b *browser) draw() {
	b.inView = nil
	if b.panel.shown {
		b.inView = between(b.items, b.scroll.Offset.Y, b.scroll.Offset.Y+b.scroll.Size().Height)
	}
	b.followPointer()
	for name, c := range b.cells {
		if !slices.ContainsFunc(b.inView, func(it item) bool { return it.name == name }) {
			b.spare = append(b.spare, c)
			delete(b.cells, name)
		}
	}
	var files []*projectindex.File
	b.parts.List = nil
	for _, it := range b.inView {
		c := b.cellFor(it.name)
		c.show(look{item: it, picture: b.panel.thumbnails.pictureOf(it.file), hovered: it.name == b.under, open: it.path == b.panel.open})
		b.parts.List = append(b.parts.List, c.content)
		if it.file != nil {
			files = append(files, it.file)
		}
	}
	b.showPreview()
	b.panel.thumbnails.want(files)
	canvas.Refresh(b)
}

// showPreview puts a full-size picture beside the row under the pointer, whose own is too small to judge by.
func (b *browser) showPreview() {
	var picture *image.RGBA
	at := slices.IndexFunc(b.inView, func(it item) bool { return it.name == b.under && it.asRow && it.path != b.panel.open })
	if at >= 0 {
		picture = b.panel.thumbnails.pictureOf(b.inView[at].file)
	}
	preview := b.panel.preview
	widgets.SetVisible(b.panel.Preview, picture != nil)
	if picture == nil {
		return
	}
	corner := widgets.PositionOf(b.scroll).Add(b.scroll.Size())
	widgets.Place(b.panel.Preview, corner.X+margin, corner.Y-pictureHeight, pictureWidth, pictureHeight)
	if preview.Image != image.Image(picture) {
		preview.Image = picture
		preview.Refresh()
	}
}

func (b *browser) cellFor(name string) *cell {
	if last := len(b.spare) - 1; b.cells[name] == nil && last >= 0 {
		b.cells[name] = b.spare[last]
		b.spare = b.spare[:last]
	} else if b.cells[name] == nil {
		b.cells[name] = newCell()
	}
	return b.cells[name]
}

func (b *browser) followPointer() {
	var it *item
	if b.Hovered() || b.dragging {
		it = b.itemAt(b.pointer)
	}
	b.under = ""
	var playing *projectindex.File
	if it != nil && (!b.dragging || it.file == nil) {
		b.under = it.name
		if it.isEffect() {
			playing = it.file
		}
	}
	if !b.dragging {
		b.SetHelp(b.panel.helpFor(it))
	}
	b.panel.thumbnails.play(playing)
}

func (b *browser) MouseIn(e *desktop.MouseEvent) {
	b.pointer = e.AbsolutePosition
	b.Hover.MouseIn(e)
}

func (b *browser) MouseMoved(e *desktop.MouseEvent) {
	b.pointer = e.AbsolutePosition
	b.Hover.MouseMoved(e)
	if it := b.itemAt(b.pointer); it == nil && b.under != "" || it != nil && it.name != b.under {
		b.draw()
	}
}

func (b *browser) MouseDown(e *desktop.MouseEvent) {
	if !b.dragging {
		b.dragged = b.itemAt(e.AbsolutePosition)
	}
}

func (b *browser) MouseUp(*desktop.MouseEvent) {}

func (b *browser) Tapped(e *fyne.PointEvent) {
	if it := b.itemAt(e.AbsolutePosition); it != nil {
		b.panel.tapped(it)
	}
}

func (b *browser) TappedSecondary(e *fyne.PointEvent) {
	items := b.panel.menuFor(b.itemAt(e.AbsolutePosition))
	b.MouseOut()
	widgets.ShowMenu(b, e.AbsolutePosition, items)
}

func (b *browser) Dragged(e *fyne.DragEvent) {
	if b.dragged == nil || b.dragged.name == "." {
		return
	}
	b.dragging = true
	b.pointer = e.AbsolutePosition
	b.panel.showDrag(b.dragged, b.pointer)
	b.draw()
}

func (b *browser) DragEnd() {
	if b.dragging {
		b.dragging = false
		b.panel.drop(b.dragged, b.pointer)
		b.draw()
	}
}
