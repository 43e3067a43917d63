package effect

import (
	"fmt"
	"image/color"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A folder has files by their paths from the effect that is opened, "main.fx.yaml".
type folder map[string]string

const impactText = `version: 1
duration: 1
bloom: {strength: {param: power}}
parameters:
  - {name: power, value: 2, min: 0, max: 4}
  - {name: team, type: color, color: "#f00"}
emitters:
  - name: sparks
    rate: {param: power, from: 10, to: 50}
    tint: {param: team}
    texture: art/spark.png
    shape: {type: sphere, radius: 2}
    bursts: [{count: 5}]
    subEmitters: [{emitter: smoke}]
  - {name: smoke}
`

const projectileText = `version: 1
parameters:
  - {name: charge}
  - {name: side, type: color}
emitters:
  - name: charge
    start: 0.5
    emitters:
      - {name: motes, rate: 40} # Few.
      - {name: smoke, rate: 5}
  - name: impact
    effect: ../shared/impact.fx.yaml
    trigger: hit
    set: {power: {param: charge, from: 1, to: 3}, team: {param: side}}
    overrides:
      smoke.tint: "#0f0" # Poison.
      sparks.shape: {radius: 3}
`

func (f folder) open() (*File, error) {
	return ParseLinked("main.fx.yaml", []byte(f["main.fx.yaml"]), NewLoader("main.fx.yaml", func(path string) ([]byte, error) {
		text, ok := f[path]
		if !ok {
			return nil, fmt.Errorf("cannot find %q: %w", path, fs.ErrNotExist)
		}
		return []byte(text), nil
	}))
}

func withImpact(t *testing.T, main string) *File {
	t.Helper()
	file, err := folder{"main.fx.yaml": main, "../shared/impact.fx.yaml": impactText}.open()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestLinkedRowsFollowTheirLinkWithItsValues(t *testing.T) {
	fx := withImpact(t, projectileText).Effect
	names := each(fx.Emitters, func(e Emitter) string { return e.Name })
	if want := []string{"charge", "charge/motes", "charge/smoke", "impact", "impact/sparks", "impact/smoke"}; !slices.Equal(names, want) {
		t.Fatalf("rows %q, want %q", names, want)
	}
	sparks := fx.Emitters[4]
	green := color.NRGBA{G: 255, A: 255}
	for what, pair := range map[string][2]any{
		"rate":    {sparks.Rate, Number{Min: 20, Max: 40, Param: "charge"}},
		"tint":    {sparks.Tint, Color{Param: "side"}},
		"texture": {sparks.Texture, Texture("../shared/art/spark.png")},
		"shape":   {sparks.Shape.Type, ShapeSphere},
		"radius":  {sparks.Shape.Radius, Constant(3)},
		"smoke":   {fx.Emitters[5].Tint, Color{From: green, To: green}},
		"child":   {fx.Graph().Children(4)[0].Child, 5},
		"bloom":   {fx.Glow().Strength, Number{Min: 1, Max: 3, Param: "charge"}},
		"timing":  {fx.Timing(3).Duration, 1.0},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s is %v, want %v", what, pair[0], pair[1])
		}
	}
	if fx.SeedOf(2) == fx.SeedOf(5) {
		t.Error("emitters of one name in two groups share their random choices")
	}
}

func TestOneEditOfALinkedEffectChangesOneLine(t *testing.T) {
	const variant = "version: 1\nextends: ../shared/impact.fx.yaml\nname: Poison\noverrides: {smoke.size: 2}\n"
	for _, c := range []struct {
		text     string
		path     decl.Path
		value    any
		old, new string
	}{
		{projectileText, "emitters[1].rate", Constant(41), "rate: 40", "rate: 41"},
		{projectileText, "emitters[3].timeScale", 2.0, "hit\n", "hit\n    timeScale: 2\n"},
		{projectileText, "emitters[5].tint", Color{Param: "side"}, `"#0f0"`, "{param: side}"},
		{projectileText, "emitters[4].bursts[0].count", Constant(9), "{radius: 3}\n", "{radius: 3}\n      \"sparks.bursts[0].count\": 9\n"},
		{projectileText, "emitters[4].shape.radius", Constant(2), "      sparks.shape: {radius: 3}\n", ""},
		{variant, "emitters[0].enabled", false, "2}", "2, sparks.enabled: false}"},
		{variant, "emitters[1].size", Size{X: Constant(1)}, "overrides: {smoke.size: 2}\n", ""},
		{variant, "duration", 5.0, "Poison\n", "Poison\nduration: 5\n"},
		{variant, "bloom.radius", Constant(2), "Poison\n", "Poison\nbloom: {radius: 2}\n"},
		{variant, "parameters[0].value", 3.0, "Poison\n", "Poison\nparameters:\n  - {name: power, value: 3}\n"},
	} {
		file := withImpact(t, c.text)
		edited, problems := decl.With(file.Effect, c.path, c.value).Absorbed(file.Effect)
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		got := string(file.Bytes(edited))
		if want := strings.Replace(c.text, c.old, c.new, 1); got != want {
			t.Errorf("after a change to %s:\n%s\nwant:\n%s", c.path, got, want)
		}
		if !Same(withImpact(t, got).Effect, edited) {
			t.Errorf("the change to %s does not read back", c.path)
		}
	}
}

func TestUnpackingKeepsEverySetting(t *testing.T) {
	files := folder{
		"main.fx.yaml":             "emitters: [{name: a, effect: b.fx.yaml, overrides: {impact/sparks.speed: 7}}]",
		"b.fx.yaml":                projectileText,
		"../shared/impact.fx.yaml": impactText,
	}
	file, err := files.open()
	if err != nil {
		t.Fatal(err)
	}
	for links, unpacked := range []*Effect{file.Effect.Flattened(), file.Effect.Unpacked(0)} {
		files["main.fx.yaml"] = string(new(File).Bytes(unpacked))
		again, err := files.open()
		if err != nil {
			t.Fatal(err)
		}
		if got := len(again.Effect.LinkedFiles()); got != links || !Same(again.Effect.Flattened(), file.Effect.Flattened()) {
			t.Errorf("with %d links, where %d should stay, it reads back as:\n%s", got, links, files["main.fx.yaml"])
		}
	}
}

func TestBadLinksAreRefusedByName(t *testing.T) {
	link := func(rest string) string { return "emitters:\n  - {name: a, effect: " + rest + "}" }
	files := folder{"impact.fx.yaml": impactText, "round.fx.yaml": link("main.fx.yaml"), "broken.fx.yaml": "emitters: [{name: x, rate: -1}]"}
	for level := range 30 {
		files[fmt.Sprint("l", level)] = fmt.Sprintf("emitters: [{name: a, effect: l%d}, {name: b, effect: l%[1]d}]", level+1)
	}
	files["l30"] = impactText
	for text, want := range map[string]string{
		link("round.fx.yaml"):  "main.fx.yaml → round.fx.yaml → main.fx.yaml",
		link("l0"):             "in l0:1 → l1:1 → l2:1 → (17 more) → l20:1 → l21:1 → l22:1:36: emitters[1]: brings the effect to 1022 emitters",
		link("broken.fx.yaml"): "main.fx.yaml:2:23: emitters[0].effect: in broken.fx.yaml:1:28: emitters[0].rate: ",
		link("gone.fx.yaml"):   `emitters[0].effect: cannot find "gone.fx.yaml"`,
		link("impact.fx.yaml, overrides: {spark.rate: 1}"):         `:2:63: emitters[0].overrides.spark.rate: the other effect has no emitter called "spark"; did you mean "sparks"`,
		link("impact.fx.yaml, overrides: {sparks.rate: -1}"):       ":2:64: emitters[0].overrides.sparks.rate: ",
		link("impact.fx.yaml, overrides: {sparks.shape.radus: 1}"): `did you mean "radius"`,
		link("impact.fx.yaml, set: {power: 5}"):                    "emitters[0].set.power: must lie from 0 to 4",
		link("impact.fx.yaml, set: {team: 1}"):                     "is a color in the linked effect",
		link("impact.fx.yaml, rate: 1"):                            "emitters[0].rate: unknown key",
		"emitters: [{name: g, emitters: [{name: x, rate: -1}]}]":   ":1:49: emitters[0].emitters[0].rate: ",
		"extends: main.fx.yaml":                                    "main.fx.yaml → main.fx.yaml",
	} {
		files["main.fx.yaml"] = text
		if _, err := files.open(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v\nwant %s", text, err, want)
		}
	}
}
