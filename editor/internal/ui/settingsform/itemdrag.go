package settingsform

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A listItem is one force, burst or the like.
type listItem struct {
	list  settingRef
	index int
}

// moveTo gives the item another place in its list, as one undo step.
func (it listItem) moveTo(to int) {
	if to == it.index || max(to, it.index) >= it.list.value().Len() {
		return
	}
	editItems(it.list, func(items []reflect.Value, own func(int) int) []reflect.Value {
		from := own(it.index)
		moved := items[from]
		return slices.Insert(slices.Delete(items, from, from+1), own(to), moved)
	})
}

// An itemDrag changes nothing until the drop, so that the rows keep still under the pointer.
type itemDrag struct {
	item listItem
	to   int
	// edge is where the item would land, down the list.
	edge float32
}

func (d *itemDrag) carries(ln line) bool {
	return d != nil && ln.item != nil && ln.path == d.item.list.path.Index(d.item.index)
}

// dragItem picks the drop position for an item dragged to y, measured from the top of the view. Beyond the
// view it scrolls.
func (l *list) dragItem(item listItem, y float32) {
	inView := min(max(y, 0), l.scroll.Size().Height)
	if y != inView {
		l.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: inView - y}})
	}
	y = inView + l.scroll.Offset.Y
	l.drag = nil
	for i, ln := range l.lines {
		if ln.item != nil && ln.item.list.path == item.list.path && (l.drag == nil || l.tops[i] <= y) {
			l.drag = &itemDrag{item: item, to: ln.item.index, edge: l.tops[i]}
		}
		if l.drag != nil && l.drag.to > item.index && ln.path.Within(item.list.path.Index(l.drag.to)) {
			l.drag.edge = l.tops[i+1]
		}
	}
	l.arrange()
}

func (l *list) dropItem() {
	if drag := l.drag; drag != nil {
		l.drag = nil
		drag.item.moveTo(drag.to)
		l.arrange()
	}
}

func (l *list) arrangeDropLine(obtain func(string, func() fyne.CanvasObject) fyne.CanvasObject) {
	if l.drag != nil && l.drag.to != l.drag.item.index {
		mark := obtain("dropLine", func() fyne.CanvasObject { return canvas.NewRectangle(style.Accent) })
		widgets.Place(mark, style.Margin, l.drag.edge-1, l.scroll.Size().Width-style.Margin-RightMargin, 2)
	}
}
