package curveedit

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// The room for the labels of the axes.
const (
	gutterWidth  float32 = 36
	gutterHeight float32 = 22
)

// plot shows the editor's curves with their axes, and passes it the pointer and keys.
type plot struct {
	widget.BaseWidget
	editor  *graph.Editor
	pressed func()

	// strands say what each of the editor's curves is.
	strands []strand

	axis        axis
	settingHelp string
	note        string // why the setting has no effect, if it has none

	raster      *canvas.Raster
	hovered     graph.Target // under the pointer
	doubleClick widgets.DoubleClick
	panning     bool
	// typeOnRelease holds a key's fields back until the click that would close them is over.
	typeOnRelease bool
}

func newPlot(editor *graph.Editor, pressed func()) *plot {
	p := &plot{editor: editor, pressed: pressed}
	p.raster = curveplot.NewRaster(p.paint)
	p.ExtendBaseWidget(p)
	return p
}

func pointOf(at fyne.Position) graph.Point {
	return graph.Point{X: float64(at.X - gutterWidth), Y: float64(at.Y)}
}

func positionOf(point graph.Point) fyne.Position {
	return fyne.NewPos(float32(point.X)+gutterWidth, float32(point.Y))
}

func (p *plot) keyPosition(index int) fyne.Position {
	key := p.editor.Keys()[index]
	return positionOf(p.editor.View.Place(key.Time, key.Value))
}

func (p *plot) spots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for i := range p.editor.Keys() {
		spots["key"+strconv.Itoa(i)] = p.keyPosition(i)
	}
	for i, handle := range p.editor.Handles() {
		spots["handle"+strconv.Itoa(i)] = positionOf(handle.Place)
	}
	return spots
}

func (p *plot) repaint() {
	p.raster.Refresh()
	p.Refresh()
}

func (p *plot) fit() {
	p.editor.Fit()
	p.repaint()
}

func modifiersOf(keys fyne.KeyModifier) graph.Modifiers {
	return graph.Modifiers{Shift: keys&fyne.KeyModifierShift != 0, Snap: widgets.HasCtrl(keys)}
}

func (p *plot) MouseDown(e *desktop.MouseEvent) {
	widgets.CanvasOf(p).Unfocus()
	at := pointOf(e.Position)
	switch {
	case e.Button == desktop.MouseButtonTertiary || e.Modifier&fyne.KeyModifierAlt != 0:
		p.panning = true
	case e.Button == desktop.MouseButtonSecondary:
		p.editor.SelectForMenu(at)
	case !p.doubleClick.Press(e.Position):
		p.editor.Press(at, modifiersOf(e.Modifier))
	case p.editor.TargetAt(at).Kind == graph.OnKey:
		p.editor.Press(at, modifiersOf(e.Modifier))
		p.typeOnRelease = true
	default:
		p.editor.AddKey(at)
	}
	p.pressed()
	p.repaint()
}

func (p *plot) Dragged(e *fyne.DragEvent) {
	p.typeOnRelease = false
	p.doubleClick = widgets.DoubleClick{}
	p.hovered = graph.Target{}
	if p.panning {
		p.editor.Pan(float64(e.Dragged.DX), float64(e.Dragged.DY))
	} else {
		p.editor.DragTo(pointOf(e.Position), modifiersOf(widgets.Modifiers()))
	}
	p.repaint()
}

func (p *plot) MouseUp(*desktop.MouseEvent) { p.DragEnd() }

func (p *plot) DragEnd() {
	p.panning = false
	p.editor.Release()
	p.repaint()
}

func (p *plot) Tapped(*fyne.PointEvent) {
	if p.typeOnRelease {
		p.typeOnRelease = false
		p.typeKey()
	}
}

func (p *plot) TappedSecondary(e *fyne.PointEvent) {
	widgets.ShowMenu(p, e.AbsolutePosition, p.menu())
}

func (p *plot) Scrolled(e *fyne.ScrollEvent) {
	// Shift turns the wheel sideways, so either axis may carry it.
	factor := math.Exp(min(max(float64(e.Scrolled.DX+e.Scrolled.DY)/150, -0.5), 0.5))
	timeFactor, valueFactor := factor, factor
	switch keys := modifiersOf(widgets.Modifiers()); {
	case keys.Shift:
		valueFactor = 1
	case keys.Snap:
		timeFactor = 1
	}
	p.editor.Zoom(pointOf(e.Position), timeFactor, valueFactor)
	p.repaint()
}

// key takes a plain key, and reports whether it was the plot's.
func (p *plot) key(key fyne.KeyName) bool {
	if !p.Visible() {
		return false
	}
	switch key {
	case fyne.KeyDelete, fyne.KeyBackspace:
		// Taken even with nothing selected, or one press too many would delete the emitter.
		p.editor.DeleteSelected()
	case fyne.KeyReturn, fyne.KeyEnter:
		p.typeKey()
	case fyne.KeyEscape:
		if !p.editor.Cancel() {
			p.editor.Select()
		}
	default:
		return false
	}
	p.hovered = graph.Target{}
	p.repaint()
	return true
}

func (p *plot) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

func (p *plot) MouseMoved(e *desktop.MouseEvent) {
	p.setHovered(p.editor.TargetAt(pointOf(e.Position)))
	switch {
	case p.hovered.Kind == graph.OnKey:
		widgets.ShowHelp("Drag the key: Shift locks an axis, Ctrl snaps. Enter types its place, Delete removes it, and right-click eases it.")
	case p.hovered.Kind == graph.OnHandle:
		widgets.ShowHelp("Drag the handle to bend the curve: Shift locks an axis, Ctrl snaps.")
	case e.Position.Y > p.Size().Height-gutterHeight:
		widgets.ShowHelp("The curve runs along " + p.axis.help + ".")
	default:
		widgets.ShowHelp(p.settingHelp + " Double-click adds a key, a drag selects several, and right-click has easings.")
	}
}

func (p *plot) MouseOut() {
	p.setHovered(graph.Target{})
	widgets.ShowHelp("")
}

func (p *plot) setHovered(target graph.Target) {
	if target != p.hovered {
		p.hovered = target
		p.repaint()
	}
}

func (p *plot) Cursor() desktop.Cursor {
	if p.hovered.Kind != graph.Nothing {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
