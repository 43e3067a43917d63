package emitters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
)

const rowPitch = look.RowHeight + 2

// Panel is the emitter list.
type Panel struct {
	// Content is what goes in the window.
	Content fyne.CanvasObject
	// Menu gives the items of an emitter's right-click menu.
	Menu func() []widgets.MenuItem

	ws *workspace.Workspace
	// rows holds the effect's row, and then one for each emitter.
	rows     []*row
	list     *fyne.Container
	scroll   *container.Scroll
	dropLine *canvas.Rectangle
}

// New returns the emitter list of ws.
func New(ws *workspace.Workspace) *Panel {
	p := &Panel{ws: ws, dropLine: canvas.NewRectangle(look.Accent)}
	p.dropLine.Hide()
	p.list = container.New(stack{p})
	p.scroll = container.NewVScroll(p.list)
	caption := widgets.NewCaption("EMITTERS")
	add := widgets.NewIconButton(theme.ContentAddIcon(), "Add an emitter.", p.Add)
	widgets.Name(add, "emitters.add")
	p.Content = widgets.Arranged(fyne.NewSize(170, 110), func(size fyne.Size) {
		widgets.Place(caption, look.Margin+2, 0, size.Width/2, look.BarHeight)
		widgets.Place(add, size.Width-look.RowHeight-6, look.Gap, look.RowHeight, look.RowHeight)
		widgets.Place(p.scroll, 0, look.BarHeight-2, size.Width, size.Height-look.BarHeight+2)
	}, caption, add, p.scroll)

	ws.Subscribe(workspace.Edited|workspace.Selected|workspace.Muted, p.refresh)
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
	if want := len(p.ws.Effect().Emitters) + 1; want != len(p.rows) {
		p.rows = p.rows[:min(want, len(p.rows))]
		for len(p.rows) < want {
			p.rows = append(p.rows, newRow(p, len(p.rows)-1))
		}
		p.list.Objects = nil
		for _, r := range p.rows {
			p.list.Objects = append(p.list.Objects, r)
		}
		p.list.Add(p.dropLine)
		p.scroll.Refresh()
	}
	for _, r := range p.rows {
		r.Refresh()
	}
}

func (p *Panel) revealSelected() {
	top := rowTop(p.ws.Selected())
	if y := min(max(p.scroll.Offset.Y, top+rowPitch-p.scroll.Size().Height), top); y != p.scroll.Offset.Y {
		p.scroll.ScrollToOffset(fyne.NewPos(0, y))
	}
}

func rowTop(index int) float32 { return float32(index+1) * rowPitch }

// stack lays the rows out, one under another.
type stack struct{ panel *Panel }

func (s stack) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, float32(len(s.panel.rows))*rowPitch)
}

func (s stack) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	for _, r := range s.panel.rows {
		widgets.Place(r, look.Gap, rowTop(r.index), size.Width-2*look.Gap, look.RowHeight)
	}
}
