package emitters

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/model/emittertree"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const rowPitch = style.RowHeight + 2

// Panel is the emitter list.
type Panel struct {
	// Content is what goes in the window.
	Content fyne.CanvasObject
	// Menu and EffectMenu give the right-click menus of an emitter and of the effect.
	Menu, EffectMenu func() []widgets.MenuItem
	// MoreToAdd, if set, gives what is offered after the templates.
	MoreToAdd func() []widgets.MenuItem

	ws   *workspace.Workspace
	tree emittertree.Tree
	// rows holds, by index, only the rows in view and the selected one, which may be in a gesture.
	rows   map[int]*row
	add    *widgets.Button
	list   *fyne.Container
	scroll *container.Scroll
	marks  dropMarks
	drag   rowDrag
}

// New returns the emitter list of ws.
func New(ws *workspace.Workspace) *Panel {
	p := &Panel{ws: ws, marks: newDropMarks()}
	p.list = container.New(stack{p})
	p.scroll = container.NewVScroll(p.list)
	p.scroll.OnScrolled = func(fyne.Position) { p.showRows() }
	caption := widgets.NewCaption("EMITTERS")
	add := widgets.NewIconButton(theme.ContentAddIcon(), "Add an emitter from a template.", p.Add)
	p.add = add
	widgets.Name(add, "emitters.add")
	p.Content = widgets.Arranged(fyne.NewSize(170, 110), func(size fyne.Size) {
		widgets.Place(caption, style.Margin+2, 0, size.Width/2, style.BarHeight)
		widgets.Place(add, size.Width-style.RowHeight-6, style.Gap, style.RowHeight, style.RowHeight)
		widgets.Place(p.scroll, 0, style.BarHeight-2, size.Width, size.Height-style.BarHeight+2)
		p.showRows()
	}, caption, add, p.scroll)

	ws.Subscribe(workspace.Edited|workspace.Selected|workspace.Muted|workspace.Folded|workspace.Diagnosed, p.refresh)
	ws.Subscribe(workspace.Selected, p.revealSelected)
	ws.Subscribe(workspace.Counted, func() {
		for _, r := range p.rows {
			r.showCount()
		}
	})
	p.refresh()
	return p
}

func (p *Panel) refresh() {
	before := len(p.tree.Order)
	p.tree = p.ws.Tree()
	p.showRows()
	if before != len(p.tree.Order) {
		p.scroll.Refresh()
		p.showRows() // A shorter list may have scrolled.
	}
	for _, r := range p.rows {
		r.Refresh()
	}
}

// showRows makes and places the rows in view, and lets go of the rest.
func (p *Panel) showRows() {
	old := p.rows
	p.rows = make(map[int]*row, len(old))
	var objects []fyne.CanvasObject
	top := p.scroll.Offset.Y
	for _, index := range append([]int{workspace.WholeEffect}, p.tree.Order...) {
		y := p.rowTop(index)
		if index != p.ws.Selected() && (y+rowPitch < top || y > top+p.scroll.Size().Height) {
			continue
		}
		r := old[index]
		if r == nil {
			r = newRow(p, index)
		}
		p.rows[index], objects = r, append(objects, r)
		widgets.Place(r, style.Gap, y, p.scroll.Size().Width-2*style.Gap, style.RowHeight)
	}
	objects = append(objects, p.marks.frame, p.marks.line, p.marks.start)
	if !slices.Equal(objects, p.list.Objects) {
		p.list.Objects = objects
		canvas.Refresh(p.list)
	}
}

func (p *Panel) revealSelected() {
	top := p.rowTop(p.ws.Selected())
	p.scrollToShow(top, top+rowPitch)
}

func (p *Panel) scrollToShow(top, bottom float32) {
	bottom = min(bottom, lineTop(len(p.tree.Order)))
	if y := max(min(max(p.scroll.Offset.Y, bottom-p.scroll.Size().Height), top), 0); y != p.scroll.Offset.Y {
		p.scroll.ScrollToOffset(fyne.NewPos(0, y))
		p.showRows()
	}
}

func (p *Panel) rowTop(index int) float32 {
	if index == workspace.WholeEffect {
		return 0
	}
	return lineTop(p.tree.Nodes[index].Line)
}

func lineTop(line int) float32 { return float32(line+1) * rowPitch }

// stack gives the list the height of all its rows. The panel places those in view.
type stack struct{ panel *Panel }

func (s stack) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, lineTop(len(s.panel.tree.Order)))
}

func (stack) Layout([]fyne.CanvasObject, fyne.Size) {}
