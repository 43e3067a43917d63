package settingsform

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAGroupsFormHasOnlyItsOwnSettings(t *testing.T) {
	r := newRig(t, 900, "emitters: [{name: inner}]")
	r.ToggleMaterialPage() // which a group has not got
	var labels []string
	for _, ln := range r.list.lines {
		labels = append(labels, ln.label)
	}
	want := []string{"Group", "Name", "Enabled", "Place and look", "Position", "Orientation", "Scale", "Tint", "Timing", "Start", "Trigger", "Speed"}
	if _, hasCurve := r.w.CurvePath(); !slices.Equal(labels, want) || hasCurve {
		t.Errorf("the form has %q, and a curve is open: %v", labels, hasCurve)
	}
	r.do("scale=2; name=g")
	two := effect.Constant(2)
	if fx := r.w.Effect(); fx.Emitters[0].Scale != (effect.Scale{X: two, Y: two, Z: two}) || fx.Emitters[1].Name != "g/inner" {
		t.Errorf("got\n%s", new(effect.File).Bytes(fx))
	}
}
