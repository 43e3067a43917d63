package viewport

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestHandlesAreDraggedInTheirGroupsFrame(t *testing.T) {
	// A unit is 100 pixels. In the group it is 200, with X up the screen and Y to the left.
	const group = `{name: g, position: {x: 1}, orientation: {z: 90}, scale: 2, emitters: [{name: a, position: {y: 1},
		colliders: [{type: sphere, position: {x: 0.5}}, {type: sphere, space: world, position: {x: 2}}]}]}`
	for _, c := range []struct {
		row      int
		from, to fyne.Position
		path     decl.Path
		want     effect.Vector
	}{
		{0, fyne.NewPos(500, 200), fyne.NewPos(550, 200), "emitters[0].position", effect.Vector{X: n(1.5)}},
		{1, fyne.NewPos(300, 200), fyne.NewPos(400, 150), "emitters[1].position", effect.Vector{X: n(0.25), Y: n(0.5)}},
		{1, fyne.NewPos(500, 100), fyne.NewPos(400, 100), "emitters[1].colliders[0].position", effect.Vector{X: n(0.5), Y: n(0.5)}},
		{1, fyne.NewPos(600, 200), fyne.NewPos(650, 200), "emitters[1].colliders[1].position", effect.Vector{X: n(2.5)}},
	} {
		p := withGroup(t, group, c.row)
		p.pull(c.from, c.to)
		if got := decl.Get[effect.Vector](p.panel.workspace.Effect(), c.path); got != c.want {
			t.Errorf("%s is %v, want %v", c.path, got, c.want)
		}
	}

	p := withGroup(t, group, 0)
	grip := p.panel.gizmos.handleSpots()["emitters[0].scale.x"]
	p.pull(grip, grip.Add(grip.SubtractXY(500, 200)))
	if got := p.panel.workspace.Effect().Emitters[0].Scale; got != (effect.Scale{X: n(4), Y: n(4), Z: n(4)}) {
		t.Errorf("pulled twice as far, the scale is %v", got)
	}
}

func withGroup(t *testing.T, group string, selected int) testInput {
	p := atGamePixels(t)
	w := p.panel.workspace
	w.Document().DeleteEmitter(0)
	if _, err := w.Document().Paste(document.EmittersPath, "["+group+"]"); err != nil {
		t.Fatal(err)
	}
	w.Select(selected)
	p.panel.Camera.LookAtGamePixels()
	return p
}

func (p testInput) pull(from, to fyne.Position) {
	p.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}, Button: desktop.MouseButtonPrimary})
	p.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}})
	p.DragEnd()
}
