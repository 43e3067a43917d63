package effect

import "testing"

func TestOnlyAnEnabledLinkGivesItsBloom(t *testing.T) {
	files := folder{
		"bright.fx.yaml": "{version: 1, parameters: [{name: power, max: 9}], bloom: {strength: {param: power}}}",
		"dim.fx.yaml":    "{version: 1, bloom: {strength: 0.25}}",
		"both.fx.yaml": `{parameters: [{name: heat, value: 2, max: 9}], emitters: [
			{name: g, emitters: [{name: a, effect: bright.fx.yaml, set: {power: {param: heat}}}]}, {name: b, effect: dim.fx.yaml}]}`,
		"off.fx.yaml": "emitters: [{name: a, effect: dim.fx.yaml, enabled: false}]",
	}
	for main, want := range map[string]float64{
		"emitters: [{name: l, effect: both.fx.yaml, set: {heat: 3}}]":                        3,
		"emitters: [{name: l, effect: both.fx.yaml, overrides: {g/a.enabled: false}}]":       0.25,
		"emitters: [{name: g, enabled: false, emitters: [{name: l, effect: both.fx.yaml}]}]": 0,
		"{extends: both.fx.yaml, overrides: {g/a.enabled: false}}":                           0.25,
		"{extends: both.fx.yaml, overrides: {g.enabled: false}}":                             0.25,
		"{extends: both.fx.yaml, overrides: {g.enabled: false, b.enabled: false}}":           0,
		"{extends: off.fx.yaml, overrides: {a.enabled: true}}":                               0.25,
	} {
		files["main.fx.yaml"] = main
		file, err := files.open()
		if err != nil {
			t.Fatal(err)
		}
		var got Number
		if glow := file.Effect.Glow(); glow != nil {
			got = glow.Strength
		}
		if got != Constant(want) {
			t.Errorf("%s: the strength is %v, want %v", main, got, want)
		}
	}
}
