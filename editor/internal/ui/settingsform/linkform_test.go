package settingsform

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// newLinkRig selects a link, the third row, to an effect with a parameter of each type.
func newLinkRig(t *testing.T) *rig {
	r := newRig(t, tall, "rate: 1")
	path := filepath.Join(t.TempDir(), "hit.fx.yaml")
	text := "parameters: [{name: power, value: 2, min: 1, max: 4}, {name: team, type: color, color: \"#f00\"}, {name: aim, type: point}]\n" +
		"emitters: [{name: sparks, rate: {param: power}, tint: {param: team}, position: {param: aim}}]\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	doc := r.w.Document()
	file, err := doc.ReadLinkable(path)()
	if err != nil {
		t.Fatal(err)
	}
	link, _ := doc.BeginLink(file)
	doc.EndGesture()
	r.w.Select(link)
	return r
}

func TestALinkSetsAndBindsItsEffectsParameters(t *testing.T) {
	r := newLinkRig(t)
	r.do("set.power=3; set.aim.y=5; set.team>New parameter from this value")
	fx := r.w.Effect()
	if sparks := fx.Emitters[3]; sparks.Rate != effect.Constant(3) || sparks.Position.Y.Min != 5 || sparks.Tint.Param != "team" || len(fx.Emitters[2].Overrides) > 0 {
		t.Errorf("the link has %+v and %v", fx.Emitters[2].Set, fx.Emitters[2].Overrides)
	}
	r.do("set.power>New parameter from this value")
	if p := r.w.Effect().Parameters[1]; p.Name != "power" || p.Value != 3 || p.Min != 1 || p.Max != 4 || r.w.Effect().Emitters[3].Rate.Param != "power" {
		t.Errorf("the new parameter is %+v", p)
	}
	r.do("set.power.label>Reset; set.team.parameter; menu.Unbind; set.aim.label>Reset")
	if set := r.w.Effect().Emitters[2].Set; len(set) > 0 {
		t.Errorf("at the parameters' own values the link still sets %+v", set)
	}
}

func TestAnOverrideIsMarkedListedAndReverted(t *testing.T) {
	r := newLinkRig(t)
	r.w.Select(3)
	r.do("lifetime=3; speed=2; drag=1")
	if !r.label("lifetime").overridden || r.label("rate").overridden {
		t.Error("the wrong settings are marked")
	}
	r.do("lifetime.revert; speed>Revert")
	r.w.Select(2)
	if overrides := r.w.Effect().Emitters[2].Overrides; len(overrides) != 1 || r.label("override.sparks.drag").text != "sparks: Drag" {
		t.Errorf("the overrides are %v", overrides)
	}
	r.do("link.revertAll; link.unpack")
	if fx := r.w.Effect(); fx.Links() || fx.Emitters[3].Drag != (effect.Number{}) {
		t.Errorf("the copy is %+v", fx.Emitters[3])
	}
}
