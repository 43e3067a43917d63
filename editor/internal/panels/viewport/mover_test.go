package viewport

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
)

func TestOnlyAFirstBladeInAStillEffectStartsASwing(t *testing.T) {
	const blade = "{name: b, rate: 60, render: {mode: ribbon, axis: {y: 1}}}"
	for name, c := range map[string]struct {
		emitter      string
		before, want inputreplay.Course
	}{
		"a blade":              {blade, inputreplay.Still, inputreplay.Swing},
		"already moving":       {blade, inputreplay.Line, inputreplay.Line},
		"a plain ribbon":       {"{name: b, rate: 60, render: {mode: ribbon}}", inputreplay.Still, inputreplay.Still},
		"one that turns alone": {"{orientationOverTime: {z: [0, 90]}, " + blade[1:], inputreplay.Still, inputreplay.Still},
	} {
		p := newTestInput(t).panel
		add := func() inputreplay.Course {
			if _, err := p.workspace.Document().Paste(document.EmittersPath, c.emitter); err != nil {
				t.Fatal(err)
			}
			return p.workspace.Recording().Route().Course
		}
		p.mover.moveOn(c.before)
		if add() != c.want {
			t.Errorf("%s: the route is %+v, want course %v", name, p.workspace.Recording().Route(), c.want)
		}
		p.mover.moveOn(inputreplay.Still)
		if add() != inputreplay.Still {
			t.Errorf("%s: a second one overrode Stay still", name)
		}
	}
}
