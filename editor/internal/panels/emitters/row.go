package emitters

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const emitterHelp = "An emitter and its live particles. Drag to change the drawing order; double-click to rename; right-click for more."

// row shows the emitter at index, or the effect if that is workspace.WholeEffect.
type row struct {
	widget.BaseWidget
	widgets.Hover
	panel *Panel
	ws    *workspace.Workspace
	index int

	count      *canvas.Text
	warning    *canvas.Text
	mute, solo *widgets.Button
	renamer    *widgets.TextField
	clicks     widgets.DoubleClick
	// dropOn is the emitter whose position this one would take if the drag ended now.
	dropOn int
}

func newRow(p *Panel, index int) *row {
	ws := p.ws
	r := &row{panel: p, ws: ws, index: index, dropOn: index, count: widgets.NewText("", style.TextDim)}
	r.ExtendBaseWidget(r)
	r.warning = widgets.NewText("", style.Warning)
	r.warning.Alignment, r.warning.TextStyle.Bold = fyne.TextAlignCenter, true
	r.count.Alignment, r.count.TextSize = fyne.TextAlignTrailing, style.SmallTextSize+0.5
	r.mute = widgets.NewButton("M", "Mute: hide this emitter in the view. The file does not change. (M)", func() { ws.ToggleMute(index) })
	r.solo = widgets.NewButton("S", "Solo: show this emitter alone. The file does not change. (S)", func() { ws.ToggleSolo(index) })
	r.mute.Style, r.solo.Style = widgets.Quiet, widgets.Quiet
	r.renamer = widgets.NewTextField("", "", r.rename)
	r.renamer.OnEnded = r.renamer.Hide
	r.renamer.Hide()
	if index == workspace.WholeEffect {
		r.Help = "The whole effect: click for its duration, loop, seed and time step; right-click to scale, retime or recolour it."
		r.mute.Hide()
		r.solo.Hide()
		widgets.Name(r, "emitters.effect")
		return r
	}
	r.Help = emitterHelp
	name := fmt.Sprintf("emitters.%d", index)
	widgets.Name(r, name)
	widgets.Name(r.mute, name+".mute")
	widgets.Name(r.solo, name+".solo")
	return r
}

func (r *row) isEmitter() bool {
	return r.index >= 0 && r.index < min(len(r.ws.Effect().Emitters), len(r.panel.tree.Nodes))
}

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
		widgets.SetText(r.count, shortCount(r.ws.Count(r.index)), style.TextDim)
	}
}

// showWarning marks an emitter that has a warning, and makes that its help.
func (r *row) showWarning() {
	mark := ""
	warning := r.ws.EmitterWarning(r.index)
	r.Help = emitterHelp
	if warning != "" {
		mark, r.Help = "!", "Warning: "+warning
	}
	widgets.Place(r.warning, r.inset(), 0, 13, style.RowHeight)
	widgets.SetText(r.warning, mark, style.Warning)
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
	menu := r.panel.EffectMenu
	if r.isEmitter() {
		menu = r.panel.Menu
	}
	if menu != nil {
		widgets.ShowMenu(r, e.AbsolutePosition, menu())
	}
}

func (r *row) Dragged(e *fyne.DragEvent) {
	if !r.isEmitter() {
		return
	}
	tree := r.panel.tree
	r.dropOn = tree.DropTarget(r.index, tree.Nodes[r.index].Line+int(math.Floor(float64(e.Position.Y/rowPitch))))
	line := tree.Nodes[r.dropOn].Line
	left := style.Margin + r.inset()
	if r.dropOn > r.index {
		line = tree.LineAfter(r.dropOn)
	}
	widgets.Place(r.panel.dropLine, left, lineTop(line)-2, r.Size().Width-left, 2)
	widgets.SetVisible(r.panel.dropLine, r.dropOn != r.index)
	canvas.Refresh(r)
}

func (r *row) DragEnd() {
	to := r.dropOn
	r.dropOn = r.index
	r.panel.dropLine.Hide()
	if to != r.index && max(to, r.index) < len(r.ws.Effect().Emitters) {
		r.panel.move(r.index, to)
	}
}

// inset is a child's indent. It stops growing, to leave room for the name.
func (r *row) inset() float32 { return 14 * float32(min(r.panel.tree.Nodes[r.index].Depth, 3)) }

// showName writes the name and then the event or trigger that sets the emitter off, as far as there is room.
func (r *row) showName(name, event *canvas.Text, left, right float32, ink color.NRGBA) {
	text := r.ws.Effect().Emitters[r.index].Name
	caption := string(r.panel.tree.Nodes[r.index].Event)
	caption = cmp.Or(caption, transform.TriggerOf(&r.ws.Effect().Emitters[r.index]))
	width := right - left
	if caption != "" {
		if widgets.TextWidth(text+" on "+caption)+style.Gap <= width {
			caption = "on " + caption
		}
		width = min(widgets.TextWidth(text)+1, max(width-widgets.TextWidth(caption)-style.Gap, width/2))
	}
	widgets.Place(name, left, 0, width, style.RowHeight)
	widgets.SetText(name, text, ink)
	widgets.Place(event, left+width+style.Gap, 0, max(right-left-width-style.Gap, 0), style.RowHeight)
	widgets.SetText(event, caption, style.TextDim)
}

func (r *row) MouseIn(e *desktop.MouseEvent) { r.Hover.MouseIn(e); r.Refresh() }
func (r *row) MouseOut()                     { r.Hover.MouseOut(); r.Refresh() }

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	const switchWidth, countWidth, indent = 19, 28, 29
	plate := widgets.NewPlate(style.Clear)
	name := widgets.NewText("", style.Text)
	event := widgets.NewText("", style.TextDim)
	event.TextSize = style.SmallTextSize + 0.5
	dot := &canvas.Rectangle{CornerRadius: 4}
	name.TextStyle.Bold = r.index == workspace.WholeEffect
	return &widgets.Parts{
		List: []fyne.CanvasObject{plate, dot, r.warning, name, event, r.count, r.mute, r.solo, r.renamer},
		Arrange: func(size fyne.Size) {
			plate.Resize(size)
			switch {
			case r.ws.Selected() == r.index:
				widgets.SetFill(plate, style.Selection)
			case r.Hovered():
				widgets.SetFill(plate, style.Header)
			default:
				widgets.SetFill(plate, style.Clear)
			}
			if !r.isEmitter() {
				widgets.Place(name, 8, 0, size.Width-16, size.Height)
				widgets.SetText(name, cmp.Or(r.ws.Effect().Name, "Effect"), style.Text)
				return
			}
			emitter := &r.ws.Effect().Emitters[r.index]
			ink := style.Text
			tint := r.ws.EmitterColor(r.index)
			if r.ws.EmitterWarning(r.index) != "" {
				ink = style.Warning
			}
			if !emitter.Enabled || !r.ws.IsShown(r.index) {
				ink = style.TextOff
				tint = style.Faded(tint, 0.3)
			}
			switches := size.Width - 2*switchWidth - style.Gap
			widgets.Place(dot, 13+r.inset(), size.Height/2-4, 8, 8)
			widgets.SetFill(dot, tint)
			r.showName(name, event, indent+r.inset(), switches-countWidth-style.Gap, ink)
			widgets.Place(r.count, switches-countWidth-style.Gap, 0, countWidth, size.Height)
			r.showCount()
			r.showWarning()
			widgets.Place(r.mute, switches, 3, switchWidth, size.Height-6)
			widgets.Place(r.solo, switches+switchWidth, 3, switchWidth, size.Height-6)
			r.mute.SetOn(r.ws.IsMuted(r.index))
			r.solo.SetOn(r.ws.IsSolo(r.index))
			widgets.Place(r.renamer, indent-6, 2, size.Width-indent+4, size.Height-4)
		},
	}
}
