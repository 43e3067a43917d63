package main

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
)

const savedPixelArt = `version: 1
dimensions: 2
emitters: [{name: a, bursts: [{count: 3}], lifetime: 0.2}]
exports: [{name: art, frames: 3, palette: game.hex, shading: 0.5, dither: 1, alphaThreshold: 0.2, outline: '#f00'}]
`

func TestPixelArtFlagsEqualTheSavedSettings(t *testing.T) {
	inProject(t)
	err := errors.Join(os.WriteFile("fx/puff.fx.yaml", []byte(savedPixelArt), 0o600), os.WriteFile("fx/game.hex", []byte("000000 888888 ffffff ff0000"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	sheet := func(flags string) []byte {
		return exported(t, "fx/puff.fx.yaml -o out.png --size 16x16 "+flags, "out.png")
	}
	saved := sheet("--saved art")
	if !bytes.Equal(saved, sheet("--frames 3 --palette fx/game.hex --shading 0.5 --dither 1 --alpha-threshold 0.2 --outline f00")) {
		t.Error("the saved settings differ from the same flags")
	}
	plain := sheet("--saved art --palette none --outline none --alpha-threshold 0 --fps 10")
	if !bytes.Equal(plain, sheet("--fps 10")) || bytes.Equal(plain, saved) {
		t.Error("the flags do not turn the saved settings off")
	}
}

func TestBadPixelArtSettingsAreExplained(t *testing.T) {
	inProject(t)
	if err := os.WriteFile("puff.fx.yaml", []byte(savedPixelArt), 0o600); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"check --strict puff.fx.yaml":                         `exports[0].palette: warning: cannot find "game.hex"`,
		"export puff.fx.yaml":                                 `palette: cannot find "game.hex"`,
		"export puff.fx.yaml -o a.png --palette idle.fx.yaml": `line 1: "version:" is not a colour`,
		"export puff.fx.yaml -o a.png --frames 8 --fps 10":    "leave out --fps",
		"export puff.fx.yaml -o a.png --alpha-threshold 128":  "--alpha-threshold must be at most 1",
		"export puff.fx.yaml -o a.png --outline dark":         "--outline must be a colour",
	} {
		if status, _, stderr := fxeditor(line); status == 0 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d: %s", line, status, stderr)
		}
	}
}
