package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

const graded = `version: 1
camera: {position: {z: 5}}
emitters:
  - {name: core, bursts: [{count: 10}], colliders: [{game: true}]}
  - {name: smoke, minQuality: medium, position: {x: 1}, bursts: [{count: 100}]}
  - {name: haze, minQuality: high, position: {x: -1}, bursts: [{count: 500}]}
exports:
  - {name: small, path: saved.png, size: {width: 16, height: 16}, fps: 2, inputs: {quality: low}}
`

func inGradedProject(t *testing.T) {
	t.Helper()
	inProject(t)
	if err := os.WriteFile("graded.fx.yaml", []byte(graded), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestDumpAndCheckPlayAtAQuality(t *testing.T) {
	inGradedProject(t)
	for quality, want := range map[string][2]string{
		"low": {`"smoke","count":0`, `"most":10,`}, "medium": {`"haze","count":0`, `"most":110,`}, "high": {`"haze","count":500`, `"most":610,`},
	} {
		for _, fps := range []string{"", " --fps 47"} {
			if got := output(t, "dump graded.fx.yaml --summary --time 0.5 --quality "+quality+fps); !strings.Contains(got, want[0]) {
				t.Errorf("no %s at %s in %s", want[0], quality, got)
			}
		}
		if got := output(t, "check graded.fx.yaml --json --strict --quality "+quality); !strings.Contains(got, want[1]) {
			t.Errorf("no %s at %s in %s", want[1], quality, got)
		}
	}
	requireRefusal(t, "dump graded.fx.yaml --time 1 --quality best", 2, "must be low, medium or high")
}

func TestPicturesAreDrawnAtAQuality(t *testing.T) {
	inGradedProject(t)
	const render = "graded.fx.yaml --time 0.5 --size 16x16"
	if bytes.Equal(rendered(t, render), rendered(t, render+" --quality low")) {
		t.Error("render shows the same at low quality")
	}
	exported := func(flags string) []byte {
		if status, _, stderr := fxeditor("export graded.fx.yaml " + flags); status != 0 {
			t.Fatal(stderr)
		}
		sheet, err := os.ReadFile("saved.png")
		if err != nil {
			t.Fatal(err)
		}
		return sheet
	}
	if saved := exported(""); !bytes.Equal(saved, exported("--quality low")) || bytes.Equal(saved, exported("--quality high")) {
		t.Error("a saved export should keep its own quality, until the flag gives another")
	}
}

func TestDescribeNamesWhatWantsCollisionAndWhatIsOptional(t *testing.T) {
	inGradedProject(t)
	got := output(t, "describe graded.fx.yaml")
	for _, want := range []string{"SetCollision(), for core.", "leaves out smoke, haze."} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
}
