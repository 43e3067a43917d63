package settingsform

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// RightMargin is the room to the right of the controls.
const RightMargin float32 = 8

const (
	labelShare float32 = 0.37
	wideLabel  float32 = 76
	groupGap   float32 = 3
	// tabReach is how far beyond the view lines are built during typing, so that Tab can reach them.
	tabReach = 20 * style.RowHeight
)

// A list scrolls through lines, and holds widgets only for those in view.
type list struct {
	widget.BaseWidget
	scroll *container.Scroll
	parts  *widgets.Parts
	// owner starts the names by which tests find the controls.
	owner string

	lines []line
	tops  []float32 // of each line, and then the bottom of the last
	// marked names the line that undo or redo changed.
	marked string
	built  map[string]fyne.CanvasObject
	// stale is set while widgets of another emitter or document remain.
	stale bool
	drag  *itemDrag // nil unless an item is being dragged
}

func newList(owner string) *list {
	l := &list{owner: owner, tops: []float32{0}}
	l.ExtendBaseWidget(l)
	l.parts = &widgets.Parts{
		Min:     func() fyne.Size { return fyne.NewSize(0, l.tops[len(l.lines)]+style.Gap) },
		Arrange: func(fyne.Size) { l.arrange() },
	}
	l.scroll = container.NewVScroll(l)
	l.scroll.OnScrolled = func(fyne.Position) {
		l.arrange()
		widgets.HoverAfterScroll(l.scroll, l.parts.List)
	}
	return l
}

// content returns the object that a panel places to show the list.
func (l *list) content() fyne.CanvasObject {
	return widgets.Arranged(fyne.Size{}, func(size fyne.Size) {
		l.scroll.Resize(size)
		l.arrange()
	}, l.scroll)
}

func (l *list) CreateRenderer() fyne.WidgetRenderer { return l.parts }

// forget makes the next lines build their widgets anew.
func (l *list) forget() {
	l.stale = true
	l.marked = ""
	l.drag = nil
}

func (l *list) setLines(lines []line) {
	before := l.tops[len(l.lines)]
	l.lines, l.tops = lines, l.tops[:1]
	y := float32(0)
	for i, ln := range lines {
		y += cmp.Or(ln.height, style.RowHeight)
		if next := i + 1; next < len(lines) && hasGap(ln, lines[next]) {
			y += groupGap
		}
		l.tops = append(l.tops, y)
	}
	if y != before {
		l.scroll.Refresh()
	}
}

// hasGap reports whether there is room between two lines: at the edges of a group's body, and round a card.
func hasGap(above, below line) bool {
	if above.card != nil {
		return above.card != below.card
	}
	return (above.header == nil) != (below.header == nil)
}

// showGroup scrolls just far enough to show a group, or its start if it is too long.
func (l *list) showGroup(name string) {
	first := slices.IndexFunc(l.lines, func(ln line) bool { return ln.name == "group."+name })
	if first < 0 {
		return
	}
	end := first + 1
	for end < len(l.lines) && l.lines[end].header == nil {
		end++
	}
	l.showLines(first, end)
}

// showSetting scrolls just far enough to show all the lines of a setting or item, or the first if they are too many.
func (l *list) showSetting(path decl.Path) {
	first, end := -1, 0
	for i, ln := range l.lines {
		if ln.path.Within(path) {
			if first < 0 {
				first = i
			}
			end = i + 1
		}
	}
	if first >= 0 {
		l.showLines(first, end)
	}
}

func (l *list) showLines(first, end int) {
	offset := min(max(l.scroll.Offset.Y, l.tops[end]+style.Gap-l.scroll.Size().Height), l.tops[first])
	l.scroll.ScrollToOffset(fyne.NewPos(0, offset))
	l.arrange()
}

// lineAt gives the line at a place in the window, if any.
func (l *list) lineAt(at fyne.Position) (line, bool) {
	view := widgets.Rect{Position: widgets.PositionOf(l.scroll), Size: l.scroll.Size()}
	i, _ := slices.BinarySearch(l.tops[1:], at.Y-view.Position.Y+l.scroll.Offset.Y)
	if !view.Contains(at) || i == len(l.lines) {
		return line{}, false
	}
	return l.lines[i], true
}

func (l *list) bringIntoView(name string) {
	i := slices.IndexFunc(l.lines, func(ln line) bool { return ln.name == name })
	if i < 0 {
		return
	}
	view := l.scroll.Size().Height
	offset := l.scroll.Offset.Y
	if l.tops[i] < offset {
		offset = l.tops[i] - style.RowHeight
	} else if l.tops[i+1] > offset+view {
		offset = min(l.tops[i+1]+view/2, l.tops[len(l.lines)]+style.RowHeight) - view // An item has its settings below it.
	}
	l.scroll.ScrollToOffset(fyne.NewPos(0, max(offset, 0)))
	l.arrange()
}

func (l *list) control(name string) fyne.CanvasObject {
	l.bringIntoView(name)
	return l.built[name]
}

// arrange brings the widgets in view up to date, and lets go of the rest.
func (l *list) arrange() {
	before, kept := l.built, l.built
	if l.stale {
		kept, l.stale = nil, false
	}
	l.built = make(map[string]fyne.CanvasObject, len(before))
	var objects []fyne.CanvasObject
	obtain := func(name string, build func() fyne.CanvasObject) fyne.CanvasObject {
		object := kept[name]
		if object == nil {
			object = build()
			widgets.Name(object, l.owner+"."+name)
		}
		l.built[name] = object
		objects = append(objects, object)
		return object
	}
	defer releaseStrips(before, l.built)
	top, overscan := l.scroll.Offset.Y, float32(0)
	for _, object := range before {
		if isTyping(object) {
			overscan = tabReach
		}
	}
	first, _ := slices.BinarySearch(l.tops[1:], top-overscan)
	for i := first; i < len(l.lines) && l.tops[i] < top+l.scroll.Size().Height+overscan; i++ {
		l.arrangeLine(l.lines[i], l.tops[i], obtain)
	}
	l.arrangeDropLine(obtain)
	if slices.Equal(objects, l.parts.List) {
		return
	}
	l.parts.List = objects
	canvas.Refresh(l)
	for name, object := range before {
		if isTyping(object) && l.built[name] != object {
			widgets.CanvasOf(l).Unfocus() // Or it would keep the keys, unseen.
		}
	}
}

func isTyping(object fyne.CanvasObject) bool {
	field, ok := object.(interface{ Typing() bool })
	return ok && field.Typing()
}

func (l *list) arrangeLine(ln line, y float32, obtain func(string, func() fyne.CanvasObject) fyne.CanvasObject) {
	width := l.scroll.Size().Width
	height := cmp.Or(ln.height, style.RowHeight)
	if ln.header != nil {
		l.arrangeHeader(ln, y, obtain)
		return
	}
	var cells []cell
	if ln.cells != nil {
		cells = ln.cells()
	}
	left := labelColumn(ln, len(cells), width)
	if ln.wide {
		left = wideLabel
	} else if ln.bare {
		left = RightMargin + style.Gap
	}
	edges := cellEdges(cells, left, width-RightMargin)
	label := obtain(ln.name+".label", func() fyne.CanvasObject { return newRowLabel(l) }).(*rowLabel)
	widgets.Place(label, 0, y, width, height)
	labelEnd := edges[0] - style.Gap
	if ln.isOverridden() {
		const side = 16
		labelEnd -= side
		revert := obtain(ln.name+".revert", newRevertButton).(*widgets.Button)
		revert.OnTapped = ln.revert
		widgets.Place(revert, labelEnd+2, y+(min(height, style.RowHeight)-side)/2, side, side)
	}
	label.show(ln, labelEnd, ln.name == l.marked || l.drag.carries(ln))

	follow := func() { l.bringIntoView(ln.name) }
	const inset = (style.RowHeight - style.ControlHeight) / 2
	for i, c := range cells {
		object := obtain(c.at.name, c.build)
		widgets.Place(object, edges[i], y+inset, edges[i+1]-edges[i]-style.Gap, height-2*inset)
		c.show(object)
		applyHelp(object, c)
		if c.at.mixed {
			outline := obtain(c.at.name+".mixed", newMixedOutline)
			outline.Move(object.Position())
			outline.Resize(object.Size())
		}
		switch field := object.(type) {
		case *widgets.NumberField:
			field.OnBegan = follow
		case *widgets.TextField:
			field.OnBegan = follow
		}
	}
}

func (l *list) arrangeHeader(ln line, y float32, obtain func(string, func() fyne.CanvasObject) fyne.CanvasObject) {
	right := l.scroll.Size().Width
	bar := obtain(ln.name, func() fyne.CanvasObject { return newHeaderBar(ln.label) }).(*headerBar)
	if ln.card == nil {
		widgets.Place(bar, 0, y, right, style.RowHeight-1)
	} else {
		widgets.Place(bar, cardInset, y, right-2*cardInset, cardHeaderHeight)
		right = arrangeCardButtons(ln.card, right-RightMargin, y, obtain)
		y += (cardHeaderHeight - style.RowHeight) / 2
	}
	bar.show(*ln.header, ln.card)
	if fold := ln.header.fold; fold != nil {
		fold.show(obtain(ln.name+".more", newFoldButton).(*widgets.Button), right, y, style.RowHeight-1)
	}
}

// cellEdges gives where each cell starts, and where one more would. Cells that all have fixed
// widths stand at the right.
func cellEdges(cells []cell, left, right float32) []float32 {
	room, shares := right+style.Gap-left, float32(0)
	for _, c := range cells {
		shares += c.share
		if c.share == 0 {
			room -= c.width + style.Gap
		}
	}
	if shares == 0 {
		left += room
	}
	edges := []float32{left}
	for _, c := range cells {
		if c.share == 0 {
			left += c.width + style.Gap
		} else {
			left += room * c.share / shares
		}
		edges = append(edges, float32(int(left+0.5)))
	}
	return edges
}

// applyHelp gives a control its help, and dims it if its setting has no effect.
func applyHelp(object fyne.CanvasObject, c cell) {
	if control, ok := object.(interface{ SetHelp(string) }); ok {
		help := strings.TrimSpace(c.at.help() + " " + c.hint)
		if c.at.mixed {
			help = mixedHint(object) + " " + c.at.help()
		}
		control.SetHelp(cmp.Or(c.help, help))
	}
	if control, ok := object.(interface{ SetDimmed(bool) }); ok {
		control.SetDimmed(c.dimmed || c.at.settings.inactive(c.at.path) != "")
	}
}
