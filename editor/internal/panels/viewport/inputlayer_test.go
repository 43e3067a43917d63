package viewport

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A testInput is a panel's input layer, with the panel at hand.
type testInput struct {
	*inputLayer
	panel *Panel
}

func newTestInput(t *testing.T) testInput {
	test.NewTempApp(t)
	w := workspace.New(document.New())
	panel := New(w, livepreview.New(w))
	p := testInput{newInputLayer(w, panel.Camera, panel.gizmos, panel.debugger), panel}
	p.Resize(fyne.NewSize(800, 400))
	return p
}

// under gives the point at the target's depth that shows at a place in the 800×400 view.
func under(view orbit.View, x, y float64) orbit.Vector {
	right, up, _ := view.Axes()
	return view.Target.Plus(right.Times((x - 400) / 400 * view.Height())).Plus(up.Times((200 - y) / 400 * view.Height()))
}

func TestDragsOrbitOrPan(t *testing.T) {
	for _, c := range []struct {
		name       string
		button     desktop.MouseButton
		keys       fyne.KeyModifier
		flat, pans bool
	}{
		{"right orbits", desktop.MouseButtonSecondary, 0, false, false},
		{"Alt orbits", desktop.MouseButtonPrimary, fyne.KeyModifierAlt, false, false},
		{"middle pans", desktop.MouseButtonTertiary, 0, false, true},
		{"Shift pans", desktop.MouseButtonPrimary, fyne.KeyModifierShift, false, true},
		{"anything pans in 2D", desktop.MouseButtonSecondary, 0, true, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := newTestInput(t)
			p.panel.Camera.setFlat(c.flat)
			before, to := p.panel.Camera.view, fyne.PointEvent{Position: fyne.NewPos(150, 120)}
			p.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(100, 100)}, Button: c.button, Modifier: c.keys})
			if c.button == desktop.MouseButtonSecondary {
				p.MouseMoved(&desktop.MouseEvent{PointEvent: to, Button: c.button})
			} else {
				p.Dragged(&fyne.DragEvent{PointEvent: to})
			}
			after := p.panel.Camera.view
			followed := under(after, 150, 120).Minus(under(before, 100, 100)).Length() < 1e-6 && after.Yaw == before.Yaw
			turned := after.Yaw < before.Yaw && after.Pitch > before.Pitch && after.Target == before.Target
			if followed != c.pans || turned == c.pans {
				t.Errorf("went from %+v to %+v", before, after)
			}
		})
	}
}

func TestOnlyEditsOfTheCameraOrDimensionsMoveTheView(t *testing.T) {
	panel := newTestInput(t).panel
	doc := panel.workspace.Document()
	panel.Camera.LookTop()
	doc.Set("duration", 9.0)
	if panel.Camera.view.Pitch != math.Pi/2 {
		t.Errorf("a new duration moved the view to %+v", panel.Camera.view)
	}
	doc.Set("dimensions", 2)
	if !panel.Camera.view.Flat || panel.Camera.view.Pitch != 0 {
		t.Errorf("a flat effect is seen through %+v", panel.Camera.view)
	}
	doc.Set("camera", &effect.Camera{Position: effect.Vector{Z: effect.Constant(7)}, FieldOfView: 45})
	if panel.Camera.view.Distance != 7 {
		t.Errorf("a camera 7 away gave the view %+v", panel.Camera.view)
	}
}

func TestTheWheelZoomsToThePointer(t *testing.T) {
	for _, polarPlane := range []fyne.Delta{{DY: 25}, {DX: 25}} {
		p := newTestInput(t)
		before := p.panel.Camera.view
		p.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(700, 50)}, Scrolled: polarPlane})
		after := p.panel.Camera.view
		if drift := under(after, 700, 50).Minus(under(before, 700, 50)).Length(); drift > 1e-6 || after.Distance >= before.Distance {
			t.Errorf("%v: drifted by %g, distance %g to %g", polarPlane, drift, before.Distance, after.Distance)
		}
	}
}
