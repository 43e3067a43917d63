package emitters

import (
	"cmp"
	"fmt"
	"image/color"
	"path"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var rowHelp = map[effect.Kind]string{
	effect.KindEmitter: "An emitter and its live particles. Ctrl or Shift selects several. Drag to reorder or group; double-click to rename; right-click for more.",
	effect.KindGroup:   "A group, which moves, scales and retimes its members as one. Drag emitters onto it; double-click to rename; right-click for more.",
	effect.KindLink:    "A link, which plays another file's effect. Drag to reorder; double-click to rename; right-click for more.",
}

// row shows the emitter, group or link at index, or the effect if that is workspace.WholeEffect.
type row struct {
	widget.BaseWidget
	widgets.Hover
	panel *Panel
	ws    *workspace.Workspace
	index int

	count      *canvas.Text
	warning    *canvas.Text
	mute, solo *widgets.Button
	fold       *widgets.Button
	renamer    *widgets.TextField
	clicks     widgets.DoubleClick
	// extending is set if Ctrl or Shift was held at the last press.
	extending bool
}

func newRow(p *Panel, index int) *row {
	ws := p.ws
	r := &row{panel: p, ws: ws, index: index, count: widgets.NewText("", style.TextDim)}
	r.ExtendBaseWidget(r)
	r.warning = widgets.NewText("", style.Warning)
	r.warning.Alignment, r.warning.TextStyle.Bold = fyne.TextAlignCenter, true
	r.count.Alignment, r.count.TextSize = fyne.TextAlignTrailing, style.SmallTextSize+0.5
	r.mute = widgets.NewButton("M", "Mute: hide this in the view. The file does not change. (M)", func() { ws.ToggleMute(index) })
	r.solo = widgets.NewButton("S", "Solo: show this alone. The file does not change. (S)", func() { ws.ToggleSolo(index) })
	r.mute.Style, r.solo.Style = widgets.Quiet, widgets.Quiet
	r.fold = widgets.NewIconButton(theme.MenuDropDownIcon(), "Hide or show its members, here and on the timeline.", func() { ws.ToggleFold(index) })
	r.fold.Style = widgets.Quiet
	r.fold.Hide()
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
	name := fmt.Sprintf("emitters.%d", index)
	widgets.Name(r, name)
	widgets.Name(r.mute, name+".mute")
	widgets.Name(r.fold, name+".fold")
	widgets.Name(r.solo, name+".solo")
	return r
}

// isRow is false for the effect, and for a row that has just gone.
func (r *row) isRow() bool {
	return r.index >= 0 && r.index < min(len(r.ws.Effect().Emitters), len(r.panel.tree.Nodes))
}

func (r *row) beginRenaming() {
	fx := r.ws.Effect()
	if e := &fx.Emitters[r.index]; e.Linked {
		r.ws.Report(workspace.Failure, fmt.Sprintf("%s comes from %s, and can be renamed only there.", e.OwnName(), document.FileOf(fx, r.index)))
		return
	}
	r.renamer.SetText(fx.Emitters[r.index].OwnName())
	widgets.SetVisible(r.renamer, true)
	r.renamer.BeginTyping()
	canvas.Refresh(r) // Fyne does not repaint for an object that it has never shown.
}

func (r *row) rename(name string) {
	if !r.isRow() {
		return
	}
	if err := r.ws.Document().RenameEmitter(r.index, name); err != nil {
		r.ws.Report(workspace.Failure, "Not renamed: "+err.Error()+".")
	}
}

func (r *row) showCount() {
	if r.isRow() {
		widgets.SetText(r.count, shortCount(r.ws.CountWithin(r.index)), style.TextDim)
	}
}

// showWarning marks an emitter that has a warning, and makes that its help.
func (r *row) showWarning() {
	mark := ""
	warning := r.ws.EmitterWarning(r.index)
	r.Help = r.help()
	if warning != "" {
		mark, r.Help = "!", "Warning: "+warning
	}
	widgets.Place(r.warning, r.inset(), 0, 13, style.RowHeight)
	widgets.SetText(r.warning, mark, style.Warning)
	widgets.SetVisible(r.warning, !r.fold.Visible()) // A group's name turns yellow all the same.
}

func (r *row) help() string {
	fx, node := r.ws.Effect(), r.panel.tree.Nodes[r.index]
	help := rowHelp[fx.Emitters[r.index].Kind]
	if fx.Emitters[r.index].Linked {
		help = fmt.Sprintf("From %s. Changes to its settings are kept here, as overrides.", document.FileOf(fx, r.index))
	}
	if node.Spawner >= 0 && node.Spawner != node.Parent && node.Spawner < len(fx.Emitters) {
		help = fmt.Sprintf("Set off by %s. %s", fx.Emitters[node.Spawner].Name, help)
	}
	return help
}

// isOverridden reports whether this file changes the row, or what the link or variant brings in.
func (r *row) isOverridden() bool {
	fx, doc := r.ws.Effect(), r.ws.Document()
	switch {
	case r.index == workspace.WholeEffect:
		return fx.Extends != "" && doc.CanRevertAll(document.Base)
	case !r.isRow():
		return false
	case fx.Emitters[r.index].Linked:
		return doc.Overridden(effect.EmitterPath(r.index))
	}
	return len(fx.Emitters[r.index].Overrides) > 0
}

// effectTitle names the effect, and what it is a variant of.
func effectTitle(fx *effect.Effect) (name, caption string) {
	if fx.Extends != "" {
		caption = "variant of " + effect.Stem(path.Base(string(fx.Extends)))
	}
	return cmp.Or(fx.Name, "Effect"), caption
}

// showFold gives a group or link the arrow that folds it.
func (r *row) showFold(e *effect.Emitter) {
	icon := theme.MenuDropDownIcon()
	if r.ws.IsFolded(r.index) {
		icon = theme.MenuExpandIcon()
	}
	r.fold.SetIcon(icon)
	widgets.Place(r.fold, r.inset()-3, 3, 16, style.RowHeight-6)
	widgets.SetVisible(r.fold, !e.IsEmitter())
}

// showGuides draws a line down from each group that holds the row, which tells members from sub-emitters.
func (r *row) showGuides(guides []fyne.CanvasObject) {
	groups := slices.Collect(r.ws.Effect().Ancestors(r.index))
	for i, guide := range guides {
		shown := i < len(groups) && insetOf(r.panel.tree.Nodes[groups[i]].Depth) < r.inset()
		if shown {
			widgets.Place(guide, insetOf(r.panel.tree.Nodes[groups[i]].Depth)+4.5, -2, 1, rowPitch)
		}
		widgets.SetVisible(guide, shown)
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

func (r *row) MouseDown(e *desktop.MouseEvent) {
	widgets.CanvasOf(r).Unfocus() // What is being typed belongs to the old selection.
	r.ws.ClaimKeys(nil)
	ctrl, shift := widgets.HasCtrl(e.Modifier), e.Modifier&fyne.KeyModifierShift != 0
	r.extending = ctrl || shift
	r.ws.Click(r.index, ctrl, shift)
}

func (r *row) MouseUp(*desktop.MouseEvent) {}

// Tapped selects the row alone. The press could not, as it may have begun a drag of several.
func (r *row) Tapped(e *fyne.PointEvent) {
	if r.extending {
		return
	}
	r.ws.Select(r.index)
	if r.clicks.Press(e.AbsolutePosition) && r.isRow() {
		r.beginRenaming()
	}
}

func (r *row) TappedSecondary(e *fyne.PointEvent) {
	menu := r.panel.EffectMenu
	if r.isRow() {
		menu = r.panel.Menu
	}
	if menu != nil {
		widgets.ShowMenu(r, e.AbsolutePosition, menu())
	}
}

func (r *row) Dragged(e *fyne.DragEvent) {
	if r.isRow() && (r.ws.IsSelected(r.index) || !r.extending) {
		r.panel.dragRow(r.index, r.Position().Y+e.Position.Y)
	}
}

func (r *row) DragEnd() { r.panel.dropRow() }

func (r *row) inset() float32 { return insetOf(r.panel.tree.Nodes[r.index].Depth) }

// showName writes the name and then, in what room is left, the event or trigger that sets the emitter off.
func (r *row) showName(name, event *canvas.Text, left, right float32, ink color.NRGBA) {
	text := r.ws.Effect().Emitters[r.index].OwnName()
	caption := string(r.panel.tree.Nodes[r.index].Event)
	caption = cmp.Or(caption, transform.TriggerOf(&r.ws.Effect().Emitters[r.index]))
	width := right - left
	if caption != "" {
		if widgets.TextWidth(text+" on "+caption)+style.Gap <= width {
			caption = "on " + caption
		}
		width = min(widgets.TextWidth(text)+1, width)
	}
	widgets.Place(name, left, 0, width, style.RowHeight)
	widgets.SetText(name, text, ink)
	widgets.Place(event, left+width+style.Gap, 0, max(right-left-width-style.Gap, 0), style.RowHeight)
	widgets.SetText(event, caption, style.TextDim)
}

func (r *row) MouseIn(e *desktop.MouseEvent) { r.Hover.MouseIn(e); r.Refresh() }
func (r *row) MouseOut()                     { r.Hover.MouseOut(); r.Refresh() }

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	const switchWidth, countWidth, indent = 19, 28, 31
	plate := widgets.NewPlate(style.Clear)
	name := widgets.NewText("", style.Text)
	event := widgets.NewText("", style.TextDim)
	event.TextSize = style.SmallTextSize + 0.5
	var sign mark
	overridden := &canvas.Rectangle{FillColor: style.Override, CornerRadius: 1}
	guides := make([]fyne.CanvasObject, mostInsets)
	for i := range guides {
		guides[i] = canvas.NewRectangle(style.FieldOn)
	}
	name.TextStyle.Bold = r.index == workspace.WholeEffect
	return &widgets.Parts{
		List: slices.Concat([]fyne.CanvasObject{plate}, guides,
			[]fyne.CanvasObject{overridden, &sign[0], &sign[1], r.warning, r.fold, name, event, r.count, r.mute, r.solo, r.renamer}),
		Arrange: func(size fyne.Size) {
			plate.Resize(size)
			switch {
			case r.ws.Selected() == r.index:
				widgets.SetFill(plate, style.Selection)
			case r.ws.IsSelected(r.index):
				widgets.SetFill(plate, style.Faded(style.Selection, 0.6))
			case r.Hovered():
				widgets.SetFill(plate, style.Header)
			default:
				widgets.SetFill(plate, style.Clear)
			}
			widgets.Place(overridden, -3, 4, 2, size.Height-8)
			widgets.SetVisible(overridden, r.isOverridden())
			if !r.isRow() {
				title, caption := effectTitle(r.ws.Effect())
				width := min(fyne.MeasureText(title, name.TextSize, name.TextStyle).Width+1, size.Width-16)
				widgets.Place(name, 8, 0, width, size.Height)
				widgets.SetText(name, title, style.Text)
				widgets.Place(event, 8+width+2*style.Gap, 0, max(size.Width-16-width-2*style.Gap, 0), size.Height)
				widgets.SetText(event, caption, style.TextDim)
				return
			}
			emitter := &r.ws.Effect().Emitters[r.index]
			ink := style.Text
			tint := r.ws.EmitterColor(r.index)
			if emitter.Linked && r.isOverridden() {
				ink = style.Override
			} else if emitter.Linked {
				ink = style.TextDim
			}
			if r.ws.EmitterWarning(r.index) != "" {
				ink = style.Warning
			}
			if !r.ws.Effect().IsEnabled(r.index) || !r.ws.IsShown(r.index) {
				ink = style.TextOff
				tint = style.Faded(tint, 0.3)
			}
			switches := size.Width - 2*switchWidth - style.Gap
			sign.show(emitter, markLeft+r.inset(), tint)
			r.showFold(emitter)
			r.showGuides(guides)
			// A long name takes the count's place.
			left, right := indent+r.inset(), switches-countWidth-style.Gap
			long := left+widgets.TextWidth(emitter.OwnName())+1 > right
			if long {
				right = switches
			}
			widgets.SetVisible(r.count, !long)
			r.showName(name, event, left, right, ink)
			widgets.Place(r.count, switches-countWidth-style.Gap, 0, countWidth, size.Height)
			r.showCount()
			r.showWarning()
			widgets.Place(r.mute, switches, 3, switchWidth, size.Height-6)
			widgets.Place(r.solo, switches+switchWidth, 3, switchWidth, size.Height-6)
			r.mute.SetOn(r.ws.IsMuted(r.index))
			r.solo.SetOn(r.ws.IsSolo(r.index))
			widgets.Place(r.renamer, indent-6+r.inset(), 2, size.Width-indent+4-r.inset(), size.Height-4)
		},
	}
}
