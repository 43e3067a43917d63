package settingsform

import (
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

func TestEveryGroupCanBeJumpedTo(t *testing.T) {
	r := newRig(t, 500, "rate: 5")
	for _, name := range r.GroupNames() {
		r.Search("tint")
		r.JumpTo(name)
		i := r.list.headerOf(name)
		if i < 0 || !r.list.lines[i].header.open || r.list.built["group."+name] == nil || r.CurrentGroup() != name {
			t.Errorf("%s is not open and in view; the current group is %q", name, r.CurrentGroup())
		}
	}
}

func TestFindingASettingKeepsSeveralSelected(t *testing.T) {
	r := newRig(t, 300, "rate: 5")
	r.w.ToggleSelected(1)
	found := r.Findables()
	found[slices.IndexFunc(found, func(f Findable) bool { return f.Label == "Drag" })].Reveal()
	if !r.w.HasSeveral() || r.list.built["drag"] == nil {
		t.Errorf("%v are selected, and %q is shown", r.w.SelectedRows(), r.list.marked)
	}
}

func TestAFoundSettingIsShownOrElseTheWayToIt(t *testing.T) {
	for wanted, row := range map[string]string{
		"a › Motion: Drag":              "drag",
		"a › Forces: Strength":          "forces[0].strength",
		"a › Events: On":                "events",
		"a › Material › Flow: Strength": "material.layers",
		"Effect: Duration":              "duration",
	} {
		r := newRig(t, 300, "forces: [{type: vortex}]")
		found := r.Findables()
		i := slices.IndexFunc(found, func(f Findable) bool { return f.Place+": "+f.Label == wanted })
		if i < 0 {
			t.Fatalf("%s is not listed", wanted)
		}
		found[i].Reveal()
		if r.list.built[row] == nil && r.list.built[row+".label"] == nil || strings.HasPrefix(wanted, "Effect") != (r.w.Selected() == workspace.WholeEffect) {
			t.Errorf("%s does not show %s, but %q", wanted, row, r.list.marked)
		}
	}
}
