package settingsform

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

func TestHoldWithLoopSaysWhichRules(t *testing.T) {
	r := newRig(t, tall, "")
	r.w.Select(workspace.WholeEffect)
	for _, step := range []struct {
		tick string
		said bool
	}{{"loop", false}, {"hold", true}, {"loop", false}} {
		r.do(step.tick)
		if r.has("hold.first.label") != step.said {
			t.Errorf("after %s, the note is shown: %v", step.tick, !step.said)
		}
	}
}
