package settingsform

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestDraggingAHeadingMovesItsItem(t *testing.T) {
	const forces, bursts = "forces: [{type: wind}, {type: vortex}, {}]", "bursts: [{time: 1}, {time: 2}, {time: 3}]"
	for name, c := range map[string]struct{ from, heading, onto, want string }{
		"down two":       {forces, "forces[0].heading", "forces[2].strength", "forces: [{type: vortex}, {}, {type: wind}]"},
		"up one":         {forces, "forces[2].heading", "forces[1].strength", "forces: [{type: wind}, {}, {type: vortex}]"},
		"above the list": {bursts, "bursts[2]", "rate", "bursts: [{time: 3}, {time: 1}, {time: 2}]"},
		"onto a list":    {bursts + ", " + forces, "bursts[1]", "forces[0].heading", "bursts: [{time: 1}, {time: 3}, {time: 2}], " + forces},
		"onto itself":    {forces, "forces[1].heading", "forces[1].strength", forces},
		"no heading":     {forces, "forces[0].strength", "forces[2].strength", forces},
	} {
		t.Run(name, func(t *testing.T) {
			want := newRig(t, 100, c.want).w.Effect()
			r := newRig(t, tall, c.from)
			heading, moves := r.control(c.heading+".label").(fyne.Draggable), c.want != c.from
			for _, over := range []string{"blend", c.onto} {
				heading.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: widgets.PositionOf(r.control(over+".label")).AddXY(30, 9)}})
			}
			if r.has("dropLine") != moves || r.w.Document().Dirty() {
				t.Errorf("before the drop: line shown %v, changed %v", r.has("dropLine"), r.w.Document().Dirty())
			}
			heading.DragEnd()
			if !sameEffect(r.w.Effect(), want) || r.has("dropLine") || r.w.Document().CanUndo() != moves {
				t.Errorf("got\n%s\nwant %s", new(effect.File).Bytes(r.w.Effect()), c.want)
			}
			r.w.Document().Undo()
			if r.w.Document().Dirty() {
				t.Error("one undo did not take it back")
			}
		})
	}
}
