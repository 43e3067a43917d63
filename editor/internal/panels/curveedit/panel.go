package curveedit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// panel joins the plot and its tool bar to the workspace.
type panel struct {
	workspace *workspace.Workspace
	current   curveSetting // with no curves when there is nothing to edit
	editor    *graph.Editor
	// titleText is the whole title, which the tools make room for.
	titleText string

	content              *fyne.Container
	plot                 *plot
	title, absent        *canvas.Text
	axisButtons          [3]*widgets.Button
	perAxis, shapes, fit *widgets.Button
	between              *widgets.Button
	strandButtons        [2]*widgets.Button
	multiplier           *widgets.NumberField
}

// NewPanel returns the panel that edits the curve at w.CurvePath().
//
// Tests find its keys as "curve.plot.key0" and so on, and the selected key's
// handles as "curve.plot.handle0" and "curve.plot.handle1".
func NewPanel(w *workspace.Workspace) fyne.CanvasObject { return newPanel(w).content }

func newPanel(w *workspace.Workspace) *panel {
	p := &panel{workspace: w, title: widgets.NewText("", style.Text), absent: widgets.NewText("", style.TextDim)}
	p.title.TextStyle.Bold, p.absent.Alignment = true, fyne.TextAlignCenter
	p.editor = graph.NewEditor(p.change, func() { w.Document().EndGesture() })
	p.plot = newPlot(p.editor, func() {
		w.ClaimKeys(func(key fyne.KeyName) bool { return p.clipboardKey(key) || p.plot.key(key) })
		p.showActive()
	})
	p.addMultiplier()
	p.addButtons()
	objects := []fyne.CanvasObject{p.title, p.absent, p.plot}
	for _, group := range p.tools() {
		objects = append(objects, group.controls...)
	}
	widgets.NameSpots(p.plot, "curve.plot", p.plot.spots)
	p.content = widgets.Arranged(fyne.NewSize(260, 120), p.arrange, objects...)

	w.Subscribe(workspace.Opened, func() { p.current = curveSetting{} })
	w.Subscribe(workspace.Edited|workspace.CurveChosen, p.load)
	w.Subscribe(workspace.Edited|workspace.Selected, p.showTitle)
	p.load()
	return p
}

func (p *panel) addButtons() {
	for i, name := range []string{"X", "Y", "Z"} {
		p.axisButtons[i] = widgets.NewButton(name, "Edit the curve of the "+[]string{"width (orange).", "height (blue).", "depth (green). Until it is edited, it follows the width."}[i], func() {
			p.activate(strand{axis: i})
		})
		widgets.Name(p.axisButtons[i], "curve.axis"+name)
	}
	p.perAxis = widgets.NewButton("Per axis", "Give the width, the height and a mesh's depth a curve each. Joined again, they keep the one being edited.", p.togglePerAxis)
	p.shapes = widgets.NewButton("Shapes", "Start from a ready shape.", func() { showShapes(p.shapes, p.replace) })
	p.fit = widgets.NewButton("Fit", "Show the whole curve. The wheel zooms (with Shift, only sideways), and a middle-drag pans.", p.plot.fit)
	widgets.Name(p.perAxis, "curve.perAxis")
	widgets.Name(p.shapes, "curve.shapes")
	widgets.Name(p.fit, "curve.fit")
	p.addBetweenButtons()
}

func (p *panel) change(shapes []curves.Curve) {
	p.put(p.current.reshaped(p.active(), shapes[p.editor.Active()]))
}

// put gives the setting these curves, if it allows them.
func (p *panel) put(all []curves.Curve) {
	fx := p.workspace.Effect()
	edited := p.workspace.SelectedRows().KeptAlike(p.workspace.Document().Settled(), p.current.with(fx, all), p.current.path)
	if !p.workspace.Document().Replace(p.current.path, edited) {
		p.editor.Show(p.current.shapes()...)
	}
}

// replace applies a preset shape. It is scaled to the setting's usual range, unless the curve has a
// multiplier.
func (p *panel) replace(curve curves.Curve) {
	if p.current.inEffect(p.active().axis).Multiplier == 0 {
		curve.Multiplier = p.editor.UsualRange.High
		curve = curveplot.ApplyMultiplier(curve)
	}
	p.editor.Replace(curve)
	p.plot.fit()
}

func (p *panel) togglePerAxis() {
	all := []curves.Curve{p.current.inEffect(p.active().axis)}
	if len(p.current.curves) == 1 {
		all = append(all, all[0])
	}
	p.put(all)
	p.workspace.Document().EndGesture()
	p.activate(strand{})
}

// load brings the panel up to date. Most edits are of other settings, and cost it no repaint.
func (p *panel) load() {
	path, _ := p.workspace.CurvePath()
	before, active := p.current, p.active()
	now, ok := curveSettingAt(p.workspace.Effect(), path)
	p.current = now
	note := decl.Inactive(p.workspace.Effect(), path)
	switch {
	case !ok:
	case now.path != before.path:
		p.editor.Unset = now.unset
		p.editor.UsualRange = curveplot.UsualRange(now.setting)
		p.editor.Open(now.shapes()...)
		p.plot.axis = now.axis()
		p.plot.settingHelp = now.setting.Help
	case graph.Same(now.shapes(), before.shapes()) && note == p.plot.note && slices.Equal(now.strands(), before.strands()):
		p.showMultiplier()
		return
	default:
		p.editor.Unset = now.unset
		p.editor.Show(now.shapes()...)
		p.editor.Activate(now.indexNearest(active))
	}
	p.plot.strands = now.strands()
	p.plot.note = note
	p.plot.repaint()
	p.showActive()
}

// showTitle names the curve, and its emitter too if that is not the one selected.
func (p *panel) showTitle() {
	title := "Curve"
	if len(p.current.curves) > 0 {
		title = p.current.title()
	}
	path, _ := p.workspace.CurvePath()
	if owner, ok := document.EmitterIndex(path); ok && owner != p.workspace.Selected() {
		title = p.workspace.Effect().Emitters[owner].Name + ": " + title
	}
	if title != p.titleText {
		p.titleText = title
		p.arrange(p.content.Size())
	}
}

func (p *panel) showActive() {
	p.showTitle()
	p.showMultiplier()
	p.perAxis.SetOn(len(p.current.curves) > 1)
	for i, button := range p.axisButtons {
		button.SetOn(i == p.active().axis)
	}
	p.between.SetOn(p.isBetween())
	p.strandButtons[0].SetOn(!p.active().second)
	p.strandButtons[1].SetOn(p.active().second)
	p.arrange(p.content.Size())
}

func (p *panel) arrange(size fyne.Size) {
	count := len(p.current.curves)
	room, plotTop := p.placeTools(size.Width)
	widgets.Place(p.title, style.Margin, 0, room, style.BarHeight)
	widgets.SetText(p.title, p.titleText, style.Text)
	widgets.Place(p.plot, 0, plotTop, size.Width, size.Height-plotTop)
	widgets.SetVisible(p.plot, count > 0)
	widgets.Place(p.absent, style.Margin, 0, size.Width-2*style.Margin, size.Height)
	widgets.SetText(p.absent, "Select an emitter to edit its curves.", style.TextDim)
	widgets.SetVisible(p.absent, count == 0)
}
