package emitters

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/model/emittertree"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A rowDrag is a row on its way to another place in the list.
type rowDrag struct {
	// from is the effect when the drag began. After any edit, its rows may be others.
	from      *effect.Effect
	drop      emittertree.Drop
	cancelled bool
}

// dropMarks show where a dragged row would go: a line between rows, or a frame round one.
type dropMarks struct{ line, start, frame *canvas.Rectangle }

func newDropMarks() dropMarks {
	m := dropMarks{
		line:  canvas.NewRectangle(style.Accent),
		start: &canvas.Rectangle{FillColor: style.Accent, CornerRadius: 3},
		frame: &canvas.Rectangle{FillColor: style.Faded(style.Accent, 0.12), StrokeColor: style.Accent, StrokeWidth: 1.5, CornerRadius: style.Radius},
	}
	m.show(emittertree.Drop{}, 0, 0)
	return m
}

func (m dropMarks) show(drop emittertree.Drop, targetTop, width float32) {
	left, y := style.Gap+markLeft+insetOf(drop.Depth), lineTop(drop.Line)-1
	widgets.Place(m.line, left, y-1, width-style.Gap-left, 2)
	widgets.Place(m.start, left, y-3, 6, 6)
	widgets.Place(m.frame, style.Gap, targetTop, width-2*style.Gap, style.RowHeight)
	widgets.SetVisible(m.line, drop.Kind == emittertree.Between)
	widgets.SetVisible(m.start, drop.Kind == emittertree.Between)
	widgets.SetVisible(m.frame, drop.Kind == emittertree.Into || drop.Kind == emittertree.Onto)
}

// dragRow takes the row at index to a height in the list.
func (p *Panel) dragRow(index int, y float32) {
	if p.drag.from == nil {
		p.drag.from = p.ws.Effect()
		p.ws.ClaimKeys(p.keyWhileDragging)
	}
	if p.drag.cancelled || p.drag.from != p.ws.Effect() {
		p.showDrop(emittertree.Drop{})
		return
	}
	p.scrollToShow(y-rowPitch/2, y+rowPitch/2)
	p.showDrop(p.dropAt(index, float64((y+1)/rowPitch)-1))
}

func (p *Panel) showDrop(drop emittertree.Drop) {
	p.drag.drop = drop
	top := float32(0)
	if drop.Kind != emittertree.Nowhere {
		top = p.rowTop(drop.Target)
	}
	p.marks.show(drop, top, p.scroll.Size().Width)
	widgets.ShowHelp(drop.Words)
	canvas.Refresh(p.list)
}

func (p *Panel) keyWhileDragging(key fyne.KeyName) bool {
	if p.drag.from != nil && key == fyne.KeyEscape {
		p.drag.cancelled = true
		p.showDrop(emittertree.Drop{})
	}
	return p.drag.from != nil && key != fyne.KeySpace
}

func (p *Panel) dropRow() {
	drag := p.drag
	p.showDrop(emittertree.Drop{})
	p.drag = rowDrag{}
	switch drop := drag.drop; {
	case drag.from != p.ws.Effect():
	case drop.Kind == emittertree.Onto:
		p.group(drop.Rows)
	case drop.Kind != emittertree.Nowhere:
		index, err := p.ws.Document().MoveEmitters(drop.Rows, drop.Slot)
		if err != nil {
			p.ws.Report(workspace.Failure, "Not moved: "+err.Error()+".")
			return
		}
		if !p.ws.HasSeveral() {
			p.ws.Select(index)
		}
		if e := &p.ws.Effect().Emitters[index]; e.Group != "" && e.Group != drag.from.Emitters[drop.Rows[0]].Group {
			p.ws.Report(workspace.Notice, fmt.Sprintf("%s now takes its place, size and timing from %s.", e.OwnName(), e.Group))
		}
	case drop.Words != "":
		p.ws.Report(workspace.Failure, "Not moved: "+drop.Words)
	}
}
