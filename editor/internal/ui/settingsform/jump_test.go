package settingsform

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func TestAJumpToTheLastGroupMakesItTheCurrentOne(t *testing.T) {
	r := newRig(t, 500, "rate: 5")
	var current string
	r.OnUpdated = func() { current = r.CurrentGroup() } // As the inspector does.
	r.JumpTo("Events")
	if current != "Events" {
		t.Errorf("the current group is %q", current)
	}
}

func TestAnAddedItemIsScrolledIntoView(t *testing.T) {
	r := newRig(t, 500, "rate: 5")
	r.JumpTo("Events")
	r.do("events.start")
	rows := 0
	for i, ln := range r.list.lines {
		if ln.path.Within(decl.Path("emitters[0].events[0]")) {
			rows++
			if r.list.tops[i+1] > r.list.scroll.Offset.Y+r.list.scroll.Size().Height {
				t.Errorf("%s is below the view", ln.name)
			}
		}
	}
	if rows == 0 {
		t.Error("the event has no rows")
	}
}
