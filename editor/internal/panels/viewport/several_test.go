package viewport

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestADragMovesEverySelectedRowTheSameWayInTheView(t *testing.T) {
	// In the group, a unit is twice as long, and Y points left.
	p := withGroup(t, `{name: a, subEmitters: [{emitter: child}]}, {name: child}, {name: b, position: {x: [1, 2], y: 3}},
		{name: g, orientation: {z: 90}, scale: 2, emitters: [{name: c, position: {x: 1}}]}`, 0)
	w := p.panel.workspace
	w.SelectRows(0, 1, 2, 4)
	before := w.Effect()
	p.pull(fyne.NewPos(400, 200), fyne.NewPos(500, 200))
	for row, want := range []effect.Vector{{X: n(1)}, {}, {X: effect.Number{Min: 2, Max: 3}, Y: n(3)}, {}, {X: n(1), Y: n(-0.5)}} {
		if e := w.Effect().Emitters[row]; e.Position != want {
			t.Errorf("%s is at %v, want %v", e.Name, e.Position, want)
		}
	}
	if w.Document().Undo(); w.Effect() != before || len(w.SelectedRows()) != 4 {
		t.Errorf("one undo did not take it all back, or left %v selected", w.SelectedRows())
	}
}
