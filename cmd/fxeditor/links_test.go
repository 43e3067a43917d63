package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
)

const sharedImpact = `duration: 0.5
hold: {start: 0.1, end: 0.2}
bloom: {strength: {param: power}}
parameters: [{name: power, value: 1, max: 2}, {name: team, type: color, color: "#f80"}]
emitters:
  - name: sparks
    rate: {param: power, from: 20, to: 90}
    speed: [1, 3]
    lifetime: [0.2, 0.6]
    tint: {param: team}
    texture: art/spark.png
    subEmitters: [{emitter: smoke}]
    events: [{name: fizz}]
  - {name: smoke, bursts: [{count: 3, trigger: puff}], shape: {type: sphere}}
exports: [{path: ../sprites/impact.png, size: {width: 16}, to: 0.3}]
`

// inLinkedProject moves the test into a project whose effects are made of shared/impact.fx.yaml.
func inLinkedProject(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	putFile(t, "go.mod", "")
	putFile(t, "shared/impact.fx.yaml", sharedImpact)
	putFile(t, "shared/art/spark.png", builtinPNG("star"))
	putFile(t, "shared/own.png", builtinPNG("ring"))
	putFile(t, "shared/poison.fx.yaml", `extends: impact.fx.yaml # Green.
parameters: [{name: team, color: "#7f3"}]
overrides: {smoke.texture: own.png, sparks.gravity.y: -2}
`)
	putFile(t, "fx/bolt.fx.yaml", `parameters: [{name: charge, value: 0.3}]
emitters:
  - name: both
    scale: 2
    emitters:
      - {name: first, effect: ../shared/impact.fx.yaml, start: 0.1, timeScale: 2, set: {power: {param: charge, from: 0.5, to: 2}}}
      - {name: second, effect: ../shared/poison.fx.yaml, trigger: hit, overrides: {smoke.size: 0.3}}
`)
	putFile(t, "fx/boss.fx.yaml", "extends: bolt.fx.yaml\nseed: 4\noverrides: {both/second/sparks.drag: {param: charge}}\n")
}

func TestABundlePlaysTheSameWithItsLinkedFilesDeleted(t *testing.T) {
	inLinkedProject(t)
	inputs := map[string]string{
		"shared/poison": "--set power=1.5 --trigger puff@0.1 --release 0.3",
		"fx/bolt":       "--set charge=0.9 --trigger hit@0.2 --trigger puff@0.3 --release 0.5",
		"fx/boss":       "--trigger hit@0.2",
	}
	played := func(file, inputs string) string {
		if status, _, stderr := fxeditor("render " + file + " --time 0.7 --size 32x32 -o picture.png " + inputs); status != 0 {
			t.Fatal(stderr)
		}
		picture, _ := os.ReadFile("picture.png")
		_, description, _ := strings.Cut(output(t, "describe "+file), "\n")
		return output(t, "dump "+file+" --time 0.7 "+inputs) + description + string(picture)
	}
	want := map[string]string{}
	for name := range inputs {
		want[name] = played(name+".fx.yaml", inputs[name])
		exported(t, name+".fx.yaml -o packs/"+name+".fxpack")
	}
	if !strings.Contains(want["fx/boss"], "both/second/smoke") {
		t.Fatalf("the dump lacks a full name:\n%.2000s", want["fx/boss"])
	}
	for _, folder := range []string{"shared", "fx"} {
		if err := os.RemoveAll(folder); err != nil {
			t.Fatal(err)
		}
	}
	for name := range inputs {
		if played("packs/"+name+".fxpack", inputs[name]) != want[name] {
			t.Errorf("the bundle of %s differs from it", name)
		}
	}
}

func TestFiveVariantsExportFiveSheetsBesideTheirBases(t *testing.T) {
	inLinkedProject(t)
	sheets := []string{"sprites/impact.png"}
	for _, color := range []string{"f00", "0f0", "00f", "ff0", "0ff"} {
		putFile(t, "hits/"+color+".fx.yaml", fmt.Sprintf("extends: ../shared/impact.fx.yaml\noverrides: {sparks.tint: '#%s'}", color))
		sheets = append(sheets, "hits/"+color+".png")
	}
	first := exported(t, "shared/impact.fx.yaml hits", sheets...)
	if again := exported(t, "hits shared/impact.fx.yaml", sheets...); !bytes.Equal(again, first) {
		t.Error("exporting again changed a sheet")
	}
	tree, different := snapshot(t), map[string]bool{}
	for _, sheet := range sheets {
		different[tree[filepath.FromSlash(sheet)]] = true
	}
	if len(different) != len(sheets) {
		t.Errorf("only %d of the %d sheets differ", len(different), len(sheets))
	}
}

func TestNoLinkedFileOutsideTheProjectIsExportedUnasked(t *testing.T) {
	amongPrivateFiles(t)
	const file = "Downloads/pack/a.fx.yaml"
	putFile(t, "Pictures/mine.fx.yaml", tinyEffect("texture: private.png"))
	putFile(t, "Downloads/pack/between.fx.yaml", "extends: art/mine.fx.yaml")
	for _, text := range []string{"extends: ../../Pictures/mine.fx.yaml", "emitters: [{name: a, effect: between.fx.yaml}]"} {
		putFile(t, file, text)
		for _, line := range []string{"export " + file + " -o o.fxpack", "export " + file + " --size 8x8 --to 0.1 -o o.png", "render " + file + " --time 0.1 --size 8x8 -o o.png"} {
			requireQuestion(t, line, "Pictures/mine.fx.yaml", "Pictures/private.png", "--allow-outside")
		}
		if !bytes.Contains(exported(t, file+" -o allowed.fxpack --allow-outside", "allowed.fxpack"), []byte(builtinPNG("star"))) {
			t.Error("with consent, the bundle lacks the linked file's texture")
		}
	}
	requireQuestion(t, "export "+file+" --format fxpack -o Downloads/pack/between.fx.yaml --allow-outside", "a file which the effect uses")
}

func TestCheckGivesKeysAsTheFileNestsThem(t *testing.T) {
	inLinkedProject(t)
	putFile(t, "fx/a.fx.yaml", `emitters:
  - {name: first, effect: ../shared/impact.fx.yaml}
  - name: group
    emitters:
      - {name: own, rate: 1, texture: gone.png}
      - name: second
        effect: ../shared/impact.fx.yaml
        overrides:
          smoke.texture: lost.png
`)
	if err := os.Remove("shared/art/spark.png"); err != nil {
		t.Fatal(err)
	}
	_, stdout, _ := fxeditor("check --json fx/a.fx.yaml")
	var got []string
	for _, p := range decode[[]diagnose.Report](t, stdout)[0].Errors {
		message, _, _ := strings.Cut(p.Message, " from ")
		got = append(got, fmt.Sprintf("%d %s: %s", p.Line, p.Key, message))
	}
	want := `2 emitters[0]: first/sparks.texture: cannot find "../shared/art/spark.png"
5 emitters[1].emitters[0].texture: cannot find "gone.png"
6 emitters[1].emitters[1]: group/second/sparks.texture: cannot find "../shared/art/spark.png"
9 emitters[1].emitters[1].overrides.smoke.texture: cannot find "lost.png"`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), want)
	}
}
