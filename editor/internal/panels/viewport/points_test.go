package viewport

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// withPoints shows an effect that has a point called aim, at 100 pixels to the unit and with its origin at 400, 200.
func withPoints(t *testing.T, emitters string, selected int) testInput {
	t.Helper()
	p := atGamePixels(t)
	file, err := effect.Parse("a.fx.yaml", []byte("version: 1\nparameters: [{name: aim, type: point, point: {x: 2, y: 1}}]\nemitters: "+emitters))
	if err != nil {
		t.Fatal(err)
	}
	doc := p.panel.workspace.Document()
	doc.Replace("", file.Effect)
	doc.EndGesture()
	p.panel.workspace.Select(selected)
	p.panel.Camera.LookAtGamePixels()
	return p
}

func (p testInput) dragBy(from fyne.Position, x, y float32) {
	p.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}, Button: desktop.MouseButtonPrimary})
	for _, share := range []float32{0.5, 1} {
		p.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: from.AddXY(x*share, y*share)}})
	}
	p.DragEnd()
}

func TestAPointIsDraggedInItsOwnSpaceAsOneUndoStep(t *testing.T) {
	const aim, end = "parameters[0].point", "emitters[1].render.to"
	inGroup := func(member string) string {
		return "[{name: g, position: {x: -1}, orientation: {z: 90}, scale: 2, emitters: [{name: a, " + member + "}]}]"
	}
	for name, c := range map[string]struct {
		emitters string
		selected int
		// The point stands at x and y in the world, and is dragged one unit to the right.
		x, y  float32
		path  decl.Path
		label string
		want  [2]float64
	}{
		"a beam's end":              {"[{name: a, render: {mode: beam, to: {x: 2}}}]", 0, 2, 0, "emitters[0].render.to", "Beam end", [2]float64{3, 0}},
		"an arrival":                {"[{name: a, arrive: {at: {x: -2, y: 1}}}]", 0, -2, 1, "emitters[0].arrive.at", "Arrival", [2]float64{-1, 1}},
		"a bound end":               {"[{name: a, render: {mode: beam, to: {param: aim}}}]", 0, 2, 1, aim, "aim", [2]float64{3, 1}},
		"a bound position":          {"[{name: a, position: {param: aim}}]", 0, 2, 1, aim, "aim", [2]float64{3, 1}},
		"the effect's parameter":    {"[{name: a}]", workspace.WholeEffect, 2, 1, aim, "aim", [2]float64{3, 1}},
		"an end in a group":         {inGroup("render: {mode: beam, to: {x: 0.5, y: -1}}"), 1, 1, 1, end, "Beam end", [2]float64{0.5, -1.5}},
		"a bound end in a group":    {inGroup("render: {mode: beam, to: {param: aim}}"), 1, 2, 1, aim, "aim", [2]float64{3, 1}},
		"a bound offset in a group": {inGroup("render: {mode: beam, to: {param: aim}, toSpace: particle}"), 1, 1, 1, aim, "aim", [2]float64{3, 1}},
		"an end in the world":       {inGroup("render: {mode: beam, to: {x: 2}, toSpace: world}"), 1, 2, 0, end, "Beam end", [2]float64{3, 0}},
		"an end from each particle": {inGroup("position: {x: 0.5}, orientation: {z: -90}, render: {mode: beam, to: {x: 1}, toSpace: particle}"), 1, 1, 1, end, "Beam end", [2]float64{1.5, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			p := withPoints(t, c.emitters, c.selected)
			doc := p.panel.workspace.Document()
			before := doc.Effect()
			if labels := p.gizmos.labels.labels; len(labels) != 1 || labels[0].text.Text != c.label {
				t.Fatalf("the labels are %v, want %q", labels, c.label)
			}
			for _, h := range p.gizmos.pointer.all {
				if h.BoundTo(before) != "" {
					t.Errorf("%s is shown, but cannot be dragged", h.Label)
				}
			}
			p.dragBy(fyne.NewPos(400+100*c.x, 200-100*c.y), 100, 0)
			if got := decl.Get[effect.Vector](doc.Effect(), c.path); got != (effect.Vector{X: n(c.want[0]), Y: n(c.want[1])}) {
				t.Errorf("it went to %v, want %v", got, c.want)
			}
			doc.Undo()
			if doc.Effect() != before || p.panel.workspace.Selected() != c.selected {
				t.Error("one undo did not take the drag back, and keep the selection")
			}
		})
	}
}

func TestADragOfATriedPointStartsWhereItIsShown(t *testing.T) {
	p := withPoints(t, "[{name: a, render: {mode: beam, to: {param: aim}}}]", 0)
	w := p.panel.workspace
	w.SetRecording(w.Recording().With(inputreplay.Event{
		Kind: inputreplay.SetParameter, Name: "aim", Step: playback.FromStart, Value: playback.Value{Point: engine.Vec3{X: -2, Y: 0.3}},
	}))
	p.dragBy(fyne.NewPos(200, 170), -50, 0)
	if got := w.Effect().Parameters[0].Point; got != (effect.Vector{X: n(-2.5), Y: n(0.3)}) || !w.Recording().Empty() {
		t.Errorf("it went to %v, with the events %v", got, w.Recording().Events())
	}
}

func TestAnEmitterInAGroupIsOutlinedOnItsBoundPoint(t *testing.T) {
	p := withPoints(t, "[{name: g, position: {x: -1}, orientation: {z: 90}, scale: 2, emitters: [{name: a, position: {param: aim}}]}]", 1)
	got := withBoundValues(p.panel.workspace.Effect(), 1).Position
	if math.Hypot(got.X.Max-0.5, got.Y.Max+1.5) > 1e-5 {
		t.Errorf("it stands at %v in its group, want 0.5, -1.5", got)
	}
}
