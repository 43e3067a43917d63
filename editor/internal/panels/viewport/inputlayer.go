package viewport

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/particledebug"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	turnPerPixel  = 0.008 // radians
	zoomPerScroll = 0.006 // of the magnification's logarithm
	longestScroll = 60    // Fyne speeds up a fast wheel many times over
)

const cameraHelp = "Click a particle to study it. Drag to orbit, Shift+drag or middle-drag to pan, and scroll to zoom. F frames the effect; 1, 3 and 7 look from the front, side and top."

// An inputLayer lies over the picture, and passes the pointer's gestures to a gizmo or else to the camera.
type inputLayer struct {
	widget.BaseWidget
	widgets.Hover

	workspace *workspace.Workspace
	camera    *Camera
	gizmos    *gizmos
	debugger  *particledebug.Debugger

	pressed bool // Fyne also sends the drags that begin on a button over this layer
	panning bool // this drag pans, because of its button or modifier keys
	holding bool // this drag began on a handle, and never moves the view, even once cancelled
	last    fyne.Position
	click   click
}

func newInputLayer(w *workspace.Workspace, camera *Camera, g *gizmos, debugger *particledebug.Debugger) *inputLayer {
	p := &inputLayer{workspace: w, camera: camera, gizmos: g, debugger: debugger}
	p.Help = cameraHelp
	p.ExtendBaseWidget(p)
	widgets.NameSpots(p, "viewport", g.handleSpots)
	return p
}

func (p *inputLayer) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Parts{Arrange: func(fyne.Size) {}}
}

func (p *inputLayer) MouseDown(e *desktop.MouseEvent) {
	p.gizmos.endDrag()
	p.workspace.ClaimKeys(nil)
	p.last, p.pressed = e.Position, true
	p.panning = e.Button == desktop.MouseButtonTertiary || e.Modifier&fyne.KeyModifierShift != 0
	p.holding = e.Button == desktop.MouseButtonPrimary && e.Modifier&(fyne.KeyModifierShift|fyne.KeyModifierAlt) == 0 && p.gizmos.grab(e.Position)
	p.click = click{at: e.Position, possible: e.Button == desktop.MouseButtonPrimary && !p.holding && !p.panning}
}

func (p *inputLayer) MouseUp(e *desktop.MouseEvent) {
	if p.click.release(e.Position) {
		p.debugger.Click(pointOf(e.Position))
	}
	p.DragEnd()
}

func (p *inputLayer) MouseIn(e *desktop.MouseEvent) {
	p.Hover.MouseIn(e)
	p.last = e.Position
	p.gizmos.hover(e.Position)
}

func (p *inputLayer) MouseOut() {
	p.Hover.MouseOut()
	p.gizmos.highlight(nil)
}

// MouseMoved follows the right button, whose drags never reach Dragged.
func (p *inputLayer) MouseMoved(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonSecondary {
		p.dragTo(e.Position)
	} else {
		p.gizmos.hover(e.Position)
	}
}

func (p *inputLayer) Dragged(e *fyne.DragEvent) {
	if !p.pressed {
		return
	}
	p.click.move(e.Position)
	if p.holding {
		p.gizmos.dragHandle(e.Position)
	} else {
		p.dragTo(e.Position)
	}
}

func (p *inputLayer) DragEnd() {
	p.pressed = false
	p.gizmos.endDrag()
}

func (p *inputLayer) dragTo(at fyne.Position) {
	moved := at.Subtract(p.last)
	view := p.camera.view
	p.last = at
	if height := float64(p.Size().Height); p.panning || view.Flat {
		p.camera.setView(view.Panned(float64(moved.X)/height, -float64(moved.Y)/height))
	} else {
		p.camera.setView(view.Turned(-float64(moved.X)*turnPerPixel, float64(moved.Y)*turnPerPixel))
	}
}

// Scrolled zooms to the pointer. Shift turns the wheel sideways, so either axis will do.
func (p *inputLayer) Scrolled(e *fyne.ScrollEvent) {
	if p.gizmos.pointer.held() {
		return
	}
	amount := e.Scrolled.DY
	if amount == 0 {
		amount = e.Scrolled.DX
	}
	size := p.Size()
	x, y := (e.Position.X-size.Width/2)/size.Height, (size.Height/2-e.Position.Y)/size.Height
	magnification := math.Exp(zoomPerScroll * float64(min(max(amount, -longestScroll), longestScroll)))
	p.camera.setView(p.camera.view.Zoomed(magnification, float64(x), float64(y)))
	p.gizmos.hover(e.Position)
}
