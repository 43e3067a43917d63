package main

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"testing"
)

const lopsided = `version: 1
dimensions: 2
camera: {position: {x: 2, z: 10}, target: {x: 2}, height: 4}
emitters: [{name: a, bursts: [{count: 1}], position: {x: 1.5}, velocity: {x: 1}, rotation: 30, texture: builtin:star, lifetime: 2}]
exports: [{name: right, size: {width: 32, height: 32}, fps: 1, from: 0.5, to: 1, rectangle: {x: 2.3, width: 2, height: 2}}]
`

func inLopsidedProject(t *testing.T) {
	t.Helper()
	inProject(t)
	if err := os.WriteFile("a.fx.yaml", []byte(lopsided), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestDumpFlips(t *testing.T) {
	inLopsidedProject(t)
	const line = "dump a.fx.yaml --time 0 --flip x"
	if got := output(t, line); !strings.Contains(got, `"position":[-1.5,0,0],"velocity":[-1,0,0],"rotation":-30,"size":[-1,1]`) {
		t.Errorf("got %s", got)
	}
	if output(t, line+" --time 1 --fps 47") != output(t, line+" --time 1") {
		t.Error("playing differs from seeking")
	}
}

func TestAFlippedRenderOrExportIsTheMirroredPicture(t *testing.T) {
	inLopsidedProject(t)
	for name, draw := range map[string]func(flags string) []byte{
		"render": func(flags string) []byte {
			return rendered(t, "a.fx.yaml --time 0.5 --size 32x32 --background 000"+flags)
		},
		"export": func(flags string) []byte {
			return exported(t, "a.fx.yaml --saved right -o out.png --background 000 --padding 0"+flags, "out.png")
		},
	} {
		plain, err := png.Decode(bytes.NewReader(draw("")))
		if err != nil {
			t.Fatal(err)
		}
		flipped, err := png.Decode(bytes.NewReader(draw(" --flip x")))
		if err != nil {
			t.Fatal(err)
		}
		var light, worst int
		for i := range 32 * 32 {
			want, _, _, _ := plain.At(i%32, i/32).RGBA()
			got, _, _, _ := flipped.At(31-i%32, i/32).RGBA()
			light += int(want >> 8)
			worst = max(worst, int(got>>8)-int(want>>8), int(want>>8)-int(got>>8))
		}
		if light == 0 || worst > 2 {
			t.Errorf("%s has %d light, and differs by up to %d", name, light, worst)
		}
	}
}
