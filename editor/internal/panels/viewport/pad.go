package viewport

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	turnPerPixel  = 0.008 // radians
	zoomPerScroll = 0.006 // of the magnification's logarithm
	longestScroll = 60    // Fyne speeds up a fast wheel many times over
)

const cameraHelp = "Click a particle to study it. Drag to orbit, Shift+drag or middle-drag to pan, and scroll to zoom. F frames the effect; 1, 3 and 7 look from the front, side and top."

// A pad lies over the picture. It gives the pointer's gestures to a handle, or else to the view.
type pad struct {
	widget.BaseWidget
	widgets.Hover

	panel   *Panel
	pressed bool // Fyne also sends the drags that begin on a button over the pad
	panning bool // the button or keys of this drag ask for it
	holding bool // this drag began on a handle, and never moves the view, even once cancelled
	last    fyne.Position
	click   click
}

func newPad(panel *Panel) *pad {
	p := &pad{panel: panel}
	p.Help = cameraHelp
	p.ExtendBaseWidget(p)
	widgets.NameSpots(p, "viewport", panel.handleSpots)
	return p
}

func (p *pad) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Parts{Arrange: func(fyne.Size) {}}
}

func (p *pad) MouseDown(e *desktop.MouseEvent) {
	p.panel.letGo()
	p.panel.workspace.ClaimKeys(nil)
	p.last, p.pressed = e.Position, true
	p.panning = e.Button == desktop.MouseButtonTertiary || e.Modifier&fyne.KeyModifierShift != 0
	p.holding = e.Button == desktop.MouseButtonPrimary && e.Modifier&(fyne.KeyModifierShift|fyne.KeyModifierAlt) == 0 && p.panel.grab(e.Position)
	p.click = click{at: e.Position, possible: e.Button == desktop.MouseButtonPrimary && !p.holding && !p.panning}
}

func (p *pad) MouseUp(e *desktop.MouseEvent) {
	if p.click.release(e.Position) {
		p.panel.study.Click(pointOf(e.Position))
	}
	p.DragEnd()
}

func (p *pad) MouseIn(e *desktop.MouseEvent) {
	p.Hover.MouseIn(e)
	p.last = e.Position
	p.panel.hover(e.Position)
}

func (p *pad) MouseOut() {
	p.Hover.MouseOut()
	p.panel.light(nil)
}

// MouseMoved follows the right button, whose drags never reach Dragged.
func (p *pad) MouseMoved(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonSecondary {
		p.dragTo(e.Position)
	} else {
		p.panel.hover(e.Position)
	}
}

func (p *pad) Dragged(e *fyne.DragEvent) {
	if !p.pressed {
		return
	}
	p.click.move(e.Position)
	if p.holding {
		p.panel.dragHandle(e.Position)
	} else {
		p.dragTo(e.Position)
	}
}

func (p *pad) DragEnd() {
	p.pressed = false
	p.panel.letGo()
}

func (p *pad) dragTo(at fyne.Position) {
	moved, view := at.Subtract(p.last), p.panel.view
	p.last = at
	if height := float64(p.Size().Height); p.panning || view.Flat {
		p.panel.look(view.Panned(float64(moved.X)/height, -float64(moved.Y)/height))
	} else {
		p.panel.look(view.Turned(-float64(moved.X)*turnPerPixel, float64(moved.Y)*turnPerPixel))
	}
}

// Scrolled zooms to the pointer. Shift turns the wheel sideways, so either axis will do.
func (p *pad) Scrolled(e *fyne.ScrollEvent) {
	if p.panel.grip.held() {
		return
	}
	amount := e.Scrolled.DY
	if amount == 0 {
		amount = e.Scrolled.DX
	}
	size := p.Size()
	x, y := (e.Position.X-size.Width/2)/size.Height, (size.Height/2-e.Position.Y)/size.Height
	magnification := math.Exp(zoomPerScroll * float64(min(max(amount, -longestScroll), longestScroll)))
	p.panel.look(p.panel.view.Zoomed(magnification, float64(x), float64(y)))
	p.panel.hover(e.Position)
}
