package viewport

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestOnlyAFirstBladeInAStillEffectStartsASwing(t *testing.T) {
	const blade = "{name: b, rate: 60, render: {mode: ribbon, axis: {y: 1}}}"
	for name, c := range map[string]struct {
		emitter      string
		before, want playback.Course
	}{
		"a blade":              {blade, playback.Still, playback.Swing},
		"already moving":       {blade, playback.Line, playback.Line},
		"a plain ribbon":       {"{name: b, rate: 60, render: {mode: ribbon}}", playback.Still, playback.Still},
		"one that turns alone": {"{orientationOverTime: {z: [0, 90]}, " + blade[1:], playback.Still, playback.Still},
	} {
		p := newTestPad(t).panel
		add := func() playback.Course {
			if _, err := p.workspace.Document().Paste(document.EmittersPath, c.emitter); err != nil {
				t.Fatal(err)
			}
			return p.workspace.Recording().Route().Course
		}
		p.moveOn(c.before)
		if add() != c.want {
			t.Errorf("%s: the route is %+v, want course %v", name, p.workspace.Recording().Route(), c.want)
		}
		p.moveOn(playback.Still)
		if add() != playback.Still {
			t.Errorf("%s: a second one overrode Stay still", name)
		}
	}
}
