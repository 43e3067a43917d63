package document

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	hitText = `duration: 2
parameters: [{name: team, type: color, color: "#f00"}, {name: power, value: 0.5}]
emitters:
  - {name: flash, rate: 1, tint: {param: team}}
  - {name: sparks, rate: 10, tint: "#ff0", texture: spark.png}
  - {name: smoke, rate: 3, tint: "#888"}
`
	boltText = `version: 1
emitters:
  - name: hit # the impact
    effect: hit.fx.yaml
    overrides:
      sparks.rate: 20 # more
  - name: trail
    rate: 5
`
	poisonText = "version: 1\nextends: hit.fx.yaml\nloop: false\noverrides:\n  sparks.rate: 20\n"
)

// A team is a project's folder of effects, with hit, bolt and poison in it.
type team struct {
	t      *testing.T
	folder string
}

func newTeam(t *testing.T) team {
	p := team{t, t.TempDir()}
	p.check(os.Mkdir(filepath.Join(p.folder, ".git"), 0o755))
	p.write("hit", hitText)
	p.write("bolt", boltText)
	p.write("poison", poisonText)
	return p
}

func (p team) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p team) path(name string) string { return filepath.Join(p.folder, name+EffectEnding) }

func (p team) write(name, text string) {
	p.check(errors.Join(os.MkdirAll(filepath.Dir(p.path(name)), 0o755), os.WriteFile(p.path(name), []byte(text), 0o644)))
}

func (p team) text(name string) string {
	text, err := os.ReadFile(p.path(name))
	p.check(err)
	return string(text)
}

func (p team) want(name, text string) {
	p.t.Helper()
	if got := p.text(name); got != text {
		p.t.Errorf("%s holds\n%s\nwant\n%s", name, got, text)
	}
}

func (p team) open(name string) *Document {
	p.t.Helper()
	loaded, err := Load(p.path(name))
	p.check(err)
	loaded.Document.OnRefused = func(why effect.Problem) { p.t.Log("refused:", why) }
	return loaded.Document
}

func (p team) save(d *Document, name string) {
	p.t.Helper()
	p.check(os.MkdirAll(filepath.Dir(p.path(name)), 0o755))
	saving := d.BeginSave(p.path(name))
	p.check(saving.Write())
	d.FinishSave(saving)
}

// played gives an effect as a game would load it.
func (p team) played(name string) *effect.Effect {
	p.t.Helper()
	found, err := ondisk.Open(p.path(name))
	p.check(err)
	return found.File.Effect
}

func (p team) linkable(d *Document, name string) Linkable {
	p.t.Helper()
	file, err := d.ReadLinkable(p.path(name))()
	p.check(err)
	return file
}

func relink(d *Document) { d.Relink(d.RereadLinks()()) }

func rowNamed(fx *effect.Effect, name string) effect.Emitter {
	if i := fx.EmitterIndex(effect.EmitterName(name)); i >= 0 {
		return fx.Emitters[i]
	}
	return effect.Emitter{}
}

func TestALinkedFileIsFollowedThroughEditsAndHistory(t *testing.T) {
	p := newTeam(t)
	p.write("outer", "emitters: [{name: bolt, effect: bolt.fx.yaml}, {name: own, rate: 1}]\n")
	d := p.open("outer")
	d.Set(effect.EmitterPath(d.Effect().EmitterIndex("own")).Key("rate"), effect.Constant(2))
	p.write("hit", strings.Replace(hitText, "rate: 3", "rate: 4", 1)+"  - {name: ring}\n")
	if read := d.RereadLinks()(); !slices.Contains(read.Paths, p.path("hit")) {
		t.Errorf("only %v would be watched", read.Paths)
	}
	relink(d)
	if fx := d.Effect(); rowNamed(fx, "bolt/hit/smoke").Rate.Min != 4 || rowNamed(fx, "own").Rate.Min != 2 || !d.Dirty() {
		t.Errorf("after the change: %+v", fx.Emitters)
	}
	var revealed Change
	d.OnChanged = func(c Change) { revealed = c }
	d.Undo()
	fx := d.Effect()
	if rowNamed(fx, "bolt/hit/smoke").Rate.Min != 4 || rowNamed(fx, "own").Rate.Min != 1 || d.Dirty() {
		t.Errorf("after undo, dirty %v: %+v", d.Dirty(), fx.Emitters)
	}
	if want := effect.EmitterPath(fx.EmitterIndex("own")).Key("rate"); revealed.Path != want {
		t.Errorf("undo reveals %s, want %s", revealed.Path, want)
	}
}

func TestAVariantKeepsWhatItWroteAndFollowsTheRest(t *testing.T) {
	p := newTeam(t)
	d := p.open("poison")
	d.Set("seed", int64(7))
	p.write("hit", strings.Replace(hitText, "duration: 2", "duration: 3\nloop: true", 1))
	relink(d)
	d.Undo()
	if fx := d.Effect(); fx.Duration != 3 || fx.Loop || d.Dirty() || !d.Overridden("loop") || d.Overridden("duration") {
		t.Errorf("duration %v, loop %v, dirty %v", fx.Duration, fx.Loop, d.Dirty())
	}
	p.save(d, "poison")
	p.want("poison", poisonText)
}

func TestWhatIsWrongWithALinkNeverLosesWhatWasTyped(t *testing.T) {
	for name, c := range map[string]struct{ hit, fault string }{
		"missing": {"", `cannot find "hit.fx.yaml"`},
		"broken":  {"emitters: [{name: sparks, rate: -1}]", "hit.fx.yaml:1:"},
		"circle":  {"emitters: [{name: a, effect: bolt.fx.yaml}]", "bolt.fx.yaml → hit.fx.yaml → bolt.fx.yaml"},
		"stale":   {"emitters: [{name: embers}]", `no emitter called "sparks"`},
	} {
		t.Run(name, func(t *testing.T) {
			p := newTeam(t)
			already := p.open("bolt")
			p.check(os.Remove(p.path("hit")))
			if c.hit != "" {
				p.write("hit", c.hit)
			}
			relink(already)
			for _, d := range []*Document{p.open("bolt"), already} {
				if faults := d.LinkFaults(); len(faults) != 1 || !strings.Contains(faults[0].Message, c.fault) || d.Dirty() {
					t.Errorf("faults %v, dirty %v; want %s", faults, d.Dirty(), c.fault)
				}
				p.write("bolt", boltText)
				d.Set(effect.EmitterPath(d.Effect().EmitterIndex("trail")).Key("rate"), effect.Constant(6))
				p.save(d, "bolt")
				p.want("bolt", strings.Replace(boltText, "5", "6", 1))
			}
			p.write("hit", hitText)
			relink(already)
			if len(already.LinkFaults()) > 0 || rowNamed(already.Effect(), "hit/sparks").Rate.Min != 20 {
				t.Errorf("the mended file is not followed: %v", already.LinkFaults())
			}
		})
	}
}

func TestAnEffectOpensWhenItsLinkNoLongerFits(t *testing.T) {
	p := newTeam(t)
	p.write("host", "emitters: [{name: hit, effect: hit.fx.yaml}, {name: a, subEmitters: [{emitter: hit/gone}]}]\n")
	d := p.open("host")
	if !strings.Contains(d.FileFault(0), "hit/gone") {
		t.Fatalf("the fault is %q", d.FileFault(0))
	}
	d.Set("emitters[1].subEmitters", []effect.SubEmitter(nil))
	relink(d)
	if d.FileFault(0) != "" || len(d.Effect().Emitters) != 5 {
		t.Errorf("after the edit: %q, %d rows", d.FileFault(0), len(d.Effect().Emitters))
	}
}

func TestAMovedFileIsFoundAgainWithItsOverrides(t *testing.T) {
	for name, c := range map[string]struct {
		link int
		text string
	}{"bolt": {0, boltText}, "poison": {Base, poisonText}} {
		p := newTeam(t)
		p.check(os.Remove(p.path("hit")))
		p.write("shared/impact", strings.Replace(hitText, "duration: 2", "duration: 2\nloop: true", 1))
		d := p.open(name)
		d.SetLinkedFile(c.link, p.linkable(d, "shared/impact"))
		p.save(d, name)
		p.want(name, strings.Replace(c.text, "hit.fx.yaml", "shared/impact.fx.yaml", 1))
	}
}

func TestStaleOverridesAreMovedOrDroppedButNeverMade(t *testing.T) {
	p := newTeam(t)
	p.write("hit", strings.Replace(hitText, "sparks", "embers", 1))
	d := p.open("bolt")
	if d.Set("emitters[0].set", effect.Arguments{{Name: "power", Type: effect.ParameterNumber, Number: effect.Constant(9)}}); d.Dirty() {
		t.Error("an argument out of range was taken")
	}
	d.RetargetOverride(0, "sparks.rate", "embers")
	if rowNamed(d.Effect(), "hit/embers").Rate.Min != 20 || len(d.LinkFaults()) > 0 {
		t.Errorf("not moved: %v", d.Overrides(0))
	}
	d.Undo()
	if d.DropOverride(0, "sparks.rate"); len(d.LinkFaults()) > 0 {
		t.Errorf("not dropped: %v", d.LinkFaults())
	}
}

func TestLinksSurviveAFirstSaveAMoveAndAPaste(t *testing.T) {
	p := newTeam(t)
	d := New()
	link, _ := d.BeginLink(p.linkable(d, "hit"))
	d.Set(effect.EmitterPath(link+1).Key("texture"), effect.Texture(d.Relative(filepath.Join(p.folder, "own.png"))))
	for name, up := range map[string]string{"a/first": "../", "b/c/second": "../../"} {
		p.save(d, name)
		fx := p.played(name)
		row := rowNamed(fx, "hit")
		if string(row.Effect) != up+"hit.fx.yaml" || len(row.Overrides) != 1 || string(rowNamed(fx, "hit/flash").Texture) != up+"own.png" || d.Dirty() {
			t.Errorf("%s holds\n%s", name, p.text(name))
		}
	}
	d.Set(ParametersPath, []effect.Parameter{NewParameter(d.Effect(), "charge")})
	d.Set(effect.EmitterPath(link).Key("set"), effect.Arguments{{Name: "power", Type: effect.ParameterNumber, Number: effect.Number{Param: "charge"}}})
	other := p.open("poison")
	_, err := other.Paste(EmittersPath, d.Copy(effect.EmitterPath(link)))
	p.check(err)
	p.save(other, "poison")
	if fx := p.played("poison"); rowNamed(fx, "hit").Effect != "hit.fx.yaml" || rowNamed(fx, "hit/flash").Texture != "own.png" || fx.ParameterIndex("charge") < 0 {
		t.Errorf("poison holds\n%s", p.text("poison"))
	}
}

func TestACircleIsRefusedByName(t *testing.T) {
	p := newTeam(t)
	_, err := p.open("hit").ReadLinkable(p.path("bolt"))()
	if want := "links must not go round in a circle: hit.fx.yaml → bolt.fx.yaml → hit.fx.yaml"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestADraftRestoresWholeWithoutItsLinkedFiles(t *testing.T) {
	p := newTeam(t)
	p.write("outer", "extends: bolt.fx.yaml\n")
	d := p.open("outer")
	d.Set(effect.EmitterPath(d.Effect().EmitterIndex("hit/smoke")).Key("rate"), effect.Constant(8))
	draft, err := d.Draft()()
	p.check(errors.Join(err, os.Remove(p.path("hit")), os.Remove(p.path("bolt"))))
	restored, err := Restore(draft)
	p.check(err)
	relink(restored)
	fx := restored.Effect()
	if rowNamed(fx, "hit/smoke").Rate.Min != 8 || rowNamed(fx, "hit/sparks").Rate.Min != 20 || !restored.Dirty() || restored.FileFault(Base) == "" {
		t.Errorf("restored %+v, with the fault %q", fx.Emitters, restored.FileFault(Base))
	}
	restored.Unpack(Base)
	p.save(restored, "outer")
	if rowNamed(p.played("outer"), "hit/smoke").Rate.Min != 8 {
		t.Errorf("outer holds\n%s", p.text("outer"))
	}
}

func TestOverridesAreMarkedAndReverted(t *testing.T) {
	d := newTeam(t).open("poison")
	d.Set("emitters[0].lifetime", effect.Constant(3))
	d.Set("duration", 4.0)
	if !d.Overridden("emitters[1].rate") || !d.Overridden("emitters[0]") || d.Overridden("emitters[1].tint") || d.Overridden("emitters[2]") {
		t.Error("the wrong settings are marked")
	}
	if d.Revert("emitters[1].rate"); len(d.Effect().Overrides) != 1 || d.Effect().Emitters[1].Rate.Min != 10 {
		t.Errorf("after one revert: %v", d.Effect().Overrides)
	}
	if d.RevertAll(Base); len(d.Effect().Overrides) > 0 || d.Effect().Duration != 2 || d.CanRevertAll(Base) {
		t.Errorf("after all: %v, duration %v", d.Effect().Overrides, d.Effect().Duration)
	}
}

func TestWholeEffectEditsGiveALinkFewOverrides(t *testing.T) {
	d := newTeam(t).open("bolt")
	scaled, _ := transform.Scale(d.Effect(), 2)
	slowed, _ := transform.Retime(scaled, 4)
	d.Replace("", slowed)
	d.Replace("", transform.ShiftHueOf(d.Effect(), 0, 90))
	link := d.Effect().Emitters[0]
	if len(link.Overrides) != 2 || link.Overrides[1].Key != "sparks.tint" || link.Set.Index("team") != 0 || link.Scale.X.Min != 2 || link.TimeScale != 0.25 {
		t.Errorf("overrides %v, set %v, scale %v, speed %v", link.Overrides, link.Set, link.Scale.X, link.TimeScale)
	}
}

func TestAVariantHoldsOnlyTheUnsavedChanges(t *testing.T) {
	p := newTeam(t)
	d := p.open("hit")
	d.Set("emitters[1].rate", effect.Constant(7))
	d.DeleteEmitter(2)
	for _, name := range []string{"kinds/ice", "kinds/fire"} {
		variant, err := d.Variant(p.path(name))
		p.check(err)
		p.save(variant, name)
		p.want(name, "version: 1\nextends: ../hit.fx.yaml\nname: "+filepath.Base(name)+"\noverrides:\n  sparks.rate: 7\n  smoke.enabled: false\n")
		d = variant
	}
	p.want("hit", hitText)
}

func TestFilesThatUseAChangedNameAreUpdated(t *testing.T) {
	p := newTeam(t)
	p.write("a", "emitters: [{name: b, effect: z.fx.yaml, overrides: {h/smoke.rate: 1, h/flash.rate: 2}}]\n")
	p.write("z", "emitters: [{name: h, effect: hit.fx.yaml, set: {power: 1, team: \"#00f\"}, overrides: {smoke.size: 2, flash.size: 2}}]\n")
	p.write("plain", "extends: hit.fx.yaml\n")
	d := p.open("hit")
	p.check(errors.Join(d.RenameEmitter(1, "bits"), d.RenameEmitter(1, "embers"), d.RenameParameter(0, "side")))
	d.DeleteEmitter(2)
	d.DeleteParameter(1)
	changes := d.NameChanges()
	if got, want := strings.Join(changes.Lines(), "; "), "smoke is deleted; sparks is now embers; the parameter power is deleted; the parameter team is now side"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	p.save(d, "hit")
	found := changes.Dependents(context.Background())
	if paths := found.Paths(); len(paths) != 4 {
		t.Errorf("found %v", paths)
	}
	p.check(found.Update())
	p.want("bolt", strings.Replace(boltText, "sparks", "embers", 1))
	p.want("a", "emitters: [{name: b, effect: z.fx.yaml, overrides: {h/flash.rate: 2}}]\n")
	p.want("z", "emitters: [{name: h, effect: hit.fx.yaml, set: {side: \"#00f\"}, overrides: {flash.size: 2}}]\n")
}

func TestAPresetWithLinksOpensAsACopyOfItsOwn(t *testing.T) {
	p := newTeam(t)
	preset, err := ondisk.Open(p.path("bolt"))
	p.check(err)
	if fx := OpenCopy(preset).Effect(); fx.Links() || rowNamed(fx, "hit/sparks").Rate.Min != 20 {
		t.Errorf("the copy has %+v", fx.Emitters)
	}
	if fx := p.open("bolt").EmitterAlone(0); fx.Links() || len(fx.Validate()) > 0 || rowNamed(fx, "hit/sparks").Rate.Min != 20 {
		t.Errorf("the link alone has %+v", fx.Emitters)
	}
}
