package viewport

import (
	"image"
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// atGamePixels gives an input layer with 100 pixels to the unit, and the emitter at 400, 200.
func atGamePixels(t *testing.T) testInput {
	p := newTestInput(t)
	p.panel.Resize(p.Size())
	p.panel.paint(800, 400)
	p.panel.workspace.Select(0)
	p.panel.Camera.LookAtGamePixels()
	return p
}

func (p testInput) pressAndDrag(from, to float32) {
	p.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(from, 200)}, Button: desktop.MouseButtonPrimary})
	for _, x := range []float32{(from + to) / 2, to} {
		p.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 200)}})
	}
}

func TestAHandlesDragIsLiveAndOneUndoStep(t *testing.T) {
	p := atGamePixels(t)
	doc := p.panel.workspace.Document()
	p.pressAndDrag(400, 550)
	if doc.Effect().Emitters[0].Position.X != n(1.5) {
		t.Errorf("150 game pixels moved it to %v", doc.Effect().Emitters[0].Position)
	}
	p.DragEnd()
	doc.Undo()
	if doc.CanUndo() || doc.Effect().Emitters[0].Position.X != n(0) {
		t.Errorf("one undo left it at %v", doc.Effect().Emitters[0].Position)
	}
}

func TestEscapeOrUndoEndsADragAndLeavesNothing(t *testing.T) {
	for name, interrupt := range map[string]func(*Panel){
		"Escape": func(p *Panel) { p.workspace.OfferKey(fyne.KeyEscape) },
		"undo":   func(p *Panel) { p.workspace.Document().Undo() },
	} {
		p := atGamePixels(t)
		doc, view := p.panel.workspace.Document(), p.panel.Camera.view
		p.pressAndDrag(400, 550)
		interrupt(p.panel)
		p.Dragged(&fyne.DragEvent{})
		p.DragEnd()
		if doc.CanUndo() || doc.Dirty() || p.panel.Camera.view != view {
			t.Errorf("%s left it at %v, seen through %+v", name, doc.Effect().Emitters[0].Position, p.panel.Camera.view)
		}
	}
}

func TestHiddenHandlesCannotBeGrabbed(t *testing.T) {
	p := atGamePixels(t)
	p.panel.ToggleShapes()
	p.pressAndDrag(400, 550)
	if p.panel.workspace.Document().CanUndo() {
		t.Error("the drag changed the effect")
	}
}

func TestHandlesFollowTheKeyedPose(t *testing.T) {
	panel := atGamePixels(t).panel
	panel.workspace.Document().Set("duration", 2.0)
	panel.workspace.Document().Set("emitters[0].positionOverTime.x", curves.Even(curves.Linear, 0, 4))
	panel.preview.Scrub(0.5)
	if at := panel.gizmos.handleSpots()["emitters[0].position"]; math.Abs(float64(at.X)-500) > 0.01 {
		t.Errorf("a quarter of the way to 4 units, the centre is at %v", at)
	}
}

func TestThePlayheadWrapsInALoopAndAHold(t *testing.T) {
	for want, fx := range map[float64]effect.Effect{
		1: {Duration: 4}, 0.25: {Duration: 4, Loop: true}, 0.5: {Duration: 4, Hold: &effect.Hold{Start: 1, End: 4}},
	} {
		if got := progressAt(&fx, 5); math.Abs(got-want) > 1e-6 {
			t.Errorf("5 s is %g of %+v, want %g", got, fx, want)
		}
	}
}

func TestTheViewBecomesTheCameraAndStaysPut(t *testing.T) {
	for _, flat := range []bool{false, true} {
		panel := atGamePixels(t).panel
		panel.Camera.setFlat(flat)
		panel.Camera.setView(panel.Camera.view.Panned(0.2, 0.1).Turned(0.5, 0.3))
		before := panel.Camera.screen()
		panel.Camera.UseViewAsCamera()
		panel.Camera.LookTop()
		panel.Camera.LookThroughCamera()
		if at := (orbit.Vector{1, 0.5, -1}); before.Project(at).DistanceTo(panel.Camera.screen().Project(at)) > 0.1 {
			t.Errorf("%+v became %+v", before.View, panel.Camera.view)
		}
	}
}

func TestAScreenshotHasTheGamesPixelsIn2DAndFillsTheViewIn3D(t *testing.T) {
	red, picture := color.RGBA{R: 255, A: 255}, image.NewRGBA(image.Rect(0, 0, 20, 20))
	for i := range 400 {
		picture.SetRGBA(i%20, i/20, red)
	}
	panel, around := atGamePixels(t).panel, color.RGBA(style.Well)
	panel.backdrop.setBackground(background{color: style.Well, screenshot: render.NewTexture(picture)})
	for at, want := range map[image.Point]color.RGBA{{390, 190}: red, {409, 209}: red, {389, 200}: around, {410, 200}: around, {400, 210}: around} {
		if got := panel.backdrop.cached.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("in 2D, %v is %v", at, got)
		}
	}
	panel.Camera.setFlat(false)
	if panel.backdrop.cached.RGBAAt(0, 0) != red || panel.backdrop.cached.RGBAAt(799, 399) != red {
		t.Error("in 3D, a corner is bare")
	}
}
