package emitters

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
)

// row shows the emitter at index, or the effect if that is workspace.WholeEffect.
type row struct {
	widget.BaseWidget
	widgets.Hover
	panel *Panel
	ws    *workspace.Workspace
	index int

	count      *canvas.Text
	mute, solo *widgets.Button
	renamer    *widgets.TextField
	clicks     widgets.DoubleClick
	// movedBy is how many places the drag in progress would move the emitter.
	movedBy int
}

func newRow(p *Panel, index int) *row {
	ws := p.ws
	r := &row{panel: p, ws: ws, index: index, count: widgets.NewText("", look.TextDim)}
	r.ExtendBaseWidget(r)
	r.count.Alignment, r.count.TextSize = fyne.TextAlignTrailing, look.SmallTextSize+0.5
	r.mute = widgets.NewButton("M", "Mute: hide this emitter in the view. The file does not change. (M)", func() { ws.ToggleMute(index) })
	r.solo = widgets.NewButton("S", "Solo: show this emitter alone. The file does not change. (S)", func() { ws.ToggleSolo(index) })
	r.mute.Style, r.solo.Style = widgets.Quiet, widgets.Quiet
	r.renamer = widgets.NewTextField("", "", r.rename)
	r.renamer.OnEnded = r.renamer.Hide
	r.renamer.Hide()
	if index == workspace.WholeEffect {
		r.Help = "The whole effect: click for its duration, loop, seed and time step."
		r.mute.Hide()
		r.solo.Hide()
		widgets.Name(r, "emitters.effect")
		return r
	}
	r.Help = "An emitter and its live particles. Drag to change the drawing order; double-click to rename; right-click for more."
	name := fmt.Sprintf("emitters.%d", index)
	widgets.Name(r, name)
	widgets.Name(r.mute, name+".mute")
	widgets.Name(r.solo, name+".solo")
	return r
}

func (r *row) isEmitter() bool { return r.index >= 0 && r.index < len(r.ws.Effect().Emitters) }

func (r *row) beginRenaming() {
	r.renamer.SetText(r.ws.Effect().Emitters[r.index].Name)
	widgets.SetVisible(r.renamer, true)
	r.renamer.BeginTyping()
	canvas.Refresh(r) // Fyne does not repaint for an object that it has never shown.
}

func (r *row) rename(name string) {
	if !r.isEmitter() {
		return
	}
	if err := r.ws.Document().RenameEmitter(r.index, name); err != nil {
		r.ws.Report(workspace.Failure, "Not renamed: "+err.Error()+".")
	}
}

func (r *row) showCount() {
	if r.isEmitter() {
		widgets.SetText(r.count, shortCount(r.ws.Count(r.index)), look.TextDim)
	}
}

func shortCount(n int) string {
	switch {
	case n >= 1_000_000:
		return fmt.Sprintf("%.1fM", float64(n)/1e6)
	case n >= 10_000:
		return fmt.Sprintf("%dk", n/1000)
	}
	return strconv.Itoa(n)
}

func (r *row) MouseDown(*desktop.MouseEvent) {
	widgets.CanvasOf(r).Unfocus() // What is being typed belongs to the old selection.
	r.ws.ClaimKeys(nil)
	r.ws.Select(r.index)
}

func (r *row) MouseUp(*desktop.MouseEvent) {}

func (r *row) Tapped(e *fyne.PointEvent) {
	if r.clicks.Press(e.AbsolutePosition) && r.isEmitter() {
		r.beginRenaming()
	}
}

func (r *row) TappedSecondary(e *fyne.PointEvent) {
	if r.panel.Menu != nil {
		widgets.ShowMenu(r, e.AbsolutePosition, r.panel.Menu())
	}
}

func (r *row) Dragged(e *fyne.DragEvent) {
	if !r.isEmitter() {
		return
	}
	to := r.index + int(math.Floor(float64(e.Position.Y/rowPitch)))
	to = max(0, min(to, len(r.ws.Effect().Emitters)-1))
	r.movedBy = to - r.index
	y := rowTop(to) - 2
	if r.movedBy > 0 {
		y += rowPitch
	}
	widgets.Place(r.panel.dropLine, look.Margin, y, r.Size().Width-look.Margin, 2)
	widgets.SetVisible(r.panel.dropLine, r.movedBy != 0)
	canvas.Refresh(r)
}

func (r *row) DragEnd() {
	by := r.movedBy
	r.movedBy = 0
	r.panel.dropLine.Hide()
	r.panel.Move(by)
}

func (r *row) MouseIn(e *desktop.MouseEvent) { r.Hover.MouseIn(e); r.Refresh() }
func (r *row) MouseOut()                     { r.Hover.MouseOut(); r.Refresh() }

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	const switchWidth, countWidth, indent = 19, 34, 29
	plate, name := widgets.NewPlate(look.Clear), widgets.NewText("", look.Text)
	dot := &canvas.Rectangle{CornerRadius: 4}
	name.TextStyle.Bold = r.index == workspace.WholeEffect
	return &widgets.Parts{
		List: []fyne.CanvasObject{plate, dot, name, r.count, r.mute, r.solo, r.renamer},
		Arrange: func(size fyne.Size) {
			plate.Resize(size)
			switch {
			case r.ws.Selected() == r.index:
				widgets.SetFill(plate, look.Selection)
			case r.Hovered():
				widgets.SetFill(plate, look.Header)
			default:
				widgets.SetFill(plate, look.Clear)
			}
			if !r.isEmitter() {
				widgets.Place(name, 8, 0, size.Width-16, size.Height)
				widgets.SetText(name, cmp.Or(r.ws.Effect().Name, "Effect"), look.Text)
				return
			}
			emitter, ink, tint := &r.ws.Effect().Emitters[r.index], look.Text, look.EmitterColor(r.index)
			if !emitter.Enabled || !r.ws.IsShown(r.index) {
				ink, tint = look.TextOff, look.Faded(tint, 0.3)
			}
			switches := size.Width - 2*switchWidth - look.Gap
			widgets.Place(dot, 13, size.Height/2-4, 8, 8)
			widgets.SetFill(dot, tint)
			widgets.Place(name, indent, 0, switches-countWidth-indent-look.Gap, size.Height)
			widgets.SetText(name, emitter.Name, ink)
			widgets.Place(r.count, switches-countWidth-look.Gap, 0, countWidth, size.Height)
			r.showCount()
			widgets.Place(r.mute, switches, 3, switchWidth, size.Height-6)
			widgets.Place(r.solo, switches+switchWidth, 3, switchWidth, size.Height-6)
			r.mute.SetOn(r.ws.IsMuted(r.index))
			r.solo.SetOn(r.ws.IsSolo(r.index))
			widgets.Place(r.renamer, indent-6, 2, size.Width-indent+4, size.Height-4)
		},
	}
}
