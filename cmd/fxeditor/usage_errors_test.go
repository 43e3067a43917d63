package main

import (
	"os"
	"strings"
	"testing"
)

func TestAMistypedLineIsToldWhatWouldBeRight(t *testing.T) {
	inProject(t)
	for line, want := range map[string]string{
		"dump a --time 1s":                   `--time must be a number, not "1s"`,
		"dump a --seed 1.5":                  `--seed must be a whole number, not "1.5"`,
		"dump a --seed 99999999999999999999": "--seed is out of range",
		"render a --supersample x":           `--supersample must be a whole number, not "x"`,
		"export a --bleed=no":                `--bleed must be true or false, not "no"`,
		"check a --stict":                    `did you mean "--strict"?`,
		"check a -strict":                    `did you mean "--strict"?`,
		"help chek":                          `did you mean "check"?`,
		"help presets cpy":                   `did you mean "copy"?`,
	} {
		requireRefusal(t, line, 2, want)
	}
	for line, want := range map[string]string{"help": "fxeditor [FILE]", "help check": "fxeditor check FILE", "help presets copy": "fxeditor presets copy"} {
		if got := output(t, line); !strings.Contains(got, want) {
			t.Errorf("%s gave %q", line, got)
		}
	}
}

func TestAMissingFileSuggestsTheEffectOfThatName(t *testing.T) {
	inProject(t)
	requireRefusal(t, "check fx/good", 1, `did you mean "fx/good.fx.yaml"?`)
	requireRefusal(t, "check campfire", 1, `did you mean "preset:campfire"?`)
	if _, _, stderr := fxeditor("check nothing"); strings.Contains(stderr, "did you mean") {
		t.Errorf("got %q", stderr)
	}
	if err := os.Rename("idle.fx.yaml", "campfire.fx.yaml"); err != nil {
		t.Fatal(err)
	}
	requireRefusal(t, "dump campfire --time 1", 1, `did you mean "campfire.fx.yaml"?`)
}

func TestExportTellsWhatItWroteAndWhatItPassedOver(t *testing.T) {
	inProjectWithExports(t)
	const small, wrote = " --size 8x8 --to 0.1 --background 000", ": 3 frames of 8x8, in 1 file\n"
	for flags, want := range map[string]string{
		"-o a.fxpack":                   "a.fxpack: a bundle, in 1 file\n",
		"-o a.fxpack --fps 10 --fit":    "a.fxpack: warning: a bundle is not drawn, so it ignores --fps, --fit\na.fxpack: a bundle, in 1 file\n",
		"-o a.png --format gif" + small: "a.png: warning: the format is gif, which is not what the ending .png says\na.png" + wrote,
	} {
		if status, _, stderr := fxeditor("export fx/saved.fx.yaml " + flags); status != 0 || stderr != want {
			t.Errorf("%s: status %d, %q; want %q", flags, status, stderr, want)
		}
	}
	for _, flags := range []string{"-o b.png --format apng", "-o b.gif --format gif", "-o b.bin --format gif"} {
		if status, _, stderr := fxeditor("export fx/saved.fx.yaml " + flags + small); status != 0 || strings.Contains(stderr, "ending") {
			t.Errorf("%s: status %d, %q", flags, status, stderr)
		}
	}
}

func TestRenderMakesThePicturesFolder(t *testing.T) {
	inProject(t)
	output(t, "render fx/good.fx.yaml --time 0.1 --size 8x8 -o new/er/a.png")
	if _, err := os.Stat("new/er/a.png"); err != nil {
		t.Error(err)
	}
}
