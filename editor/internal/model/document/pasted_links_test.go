package document

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAPastedLinkBringsTheParametersOfItsOverrides(t *testing.T) {
	p := newTeam(t)
	p.write("from", "parameters: [{name: power, max: 9}, {name: wind}]\n"+
		"emitters: [{name: hit, effect: hit.fx.yaml, overrides: {smoke.rate: {param: power}, smoke.drag: {param: wind}}}]")
	into := p.open("poison") // It has another parameter called power.
	_, err := into.Paste(EmittersPath, p.open("from").Copy(effect.EmitterPath(0)))
	p.check(err)
	p.save(into, "poison")
	fx := p.played("poison")
	smoke := rowNamed(fx, "hit/smoke")
	if rate := fx.ParameterIndex(smoke.Rate.Param); rate < 0 || fx.Parameters[rate].Max != 9 || smoke.Drag.Param != "wind" {
		t.Errorf("poison holds\n%s", p.text("poison"))
	}
}

func TestACopyOfALinkFromAnotherFileKeepsThisFilesOverrides(t *testing.T) {
	p := newTeam(t)
	p.write("outer", "extends: bolt.fx.yaml\noverrides: {hit/smoke.rate: 8}\n")
	into := p.open("poison")
	_, err := into.Paste(EmittersPath, p.open("outer").Copy(effect.EmitterPath(0)))
	p.check(err)
	p.save(into, "poison")
	if fx := p.played("poison"); rowNamed(fx, "hit/smoke").Rate != effect.Constant(8) || rowNamed(fx, "hit/sparks").Rate != effect.Constant(20) {
		t.Errorf("poison holds\n%s", p.text("poison"))
	}
}

func TestADuplicateOfALinkFromAnotherFileKeepsThisFilesOverrides(t *testing.T) {
	p := newTeam(t)
	p.write("outer", "extends: bolt.fx.yaml\noverrides: {hit/smoke.rate: 8}\n")
	d := p.open("outer")
	twin := d.DuplicateEmitter(0)
	if rows := d.Effect().Emitters; twin == 0 || rows[twin+2].Rate != effect.Constant(20) || rows[twin+3].Rate != effect.Constant(8) {
		t.Errorf("the duplicate has the overrides %v", rows[twin].Overrides)
	}
}
