package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const savedExports = `version: 1
dimensions: 2
duration: 1
loop: true
emitters: [{name: a, rate: 20, speed: [1, 2]}]
exports:
  - {name: game, path: out/fire.png, size: {width: 24, height: 32}, fps: 8, seamless: true, alpha: premultiplied, sheet: {columns: 4, padding: 2}}
  - {name: chat, format: gif, size: {width: 16}, fps: 4}
`

func inProjectWithExports(t *testing.T) {
	t.Helper()
	inProject(t)
	if err := os.WriteFile("fx/saved.fx.yaml", []byte(savedExports), 0o666); err != nil {
		t.Fatal(err)
	}
}

func exported(t *testing.T, line string, files ...string) (contents []byte) {
	t.Helper()
	if status, stdout, stderr := fxeditor("export " + line); status != 0 || stdout != "" || strings.Contains(stderr, "\r") {
		t.Fatalf("%s: status %d, %q, %q", line, status, stdout, stderr)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		contents = append(contents, content...)
	}
	return contents
}

func TestSavedExportsRepeatByteForByte(t *testing.T) {
	inProjectWithExports(t)
	exported(t, "fx/saved.fx.yaml", "fx/saved-chat.gif")
	want := exported(t, "fx/saved.fx.yaml", "fx/out/fire.png", "fx/out/fire.json")
	for flags, same := range map[string]bool{
		"--saved game": true, "--saved game --fps 9": false,
		"--size 24x32 --fps 8 --seamless --alpha premultiplied --columns 4 --padding 2": true,
	} {
		if got := exported(t, "fx/saved.fx.yaml -o fire.png "+flags, "fire.png", "fire.json"); bytes.Equal(got, want) != same {
			t.Errorf("%s: the same bytes is %v", flags, !same)
		}
	}
}

func TestALoopIsSeamlessUnlessAFlagSaysOtherwise(t *testing.T) {
	inProjectWithExports(t)
	const line = "fx/saved.fx.yaml -o fire.png --size 16x16 --fps 4 "
	seamless := exported(t, line+"--seamless", "fire.png")
	for flags, same := range map[string]bool{"": true, "--from 0 --seamless": true, "--seamless=false": false, "--from 0": false, "--to 1": false} {
		if got := exported(t, line+flags, "fire.png"); bytes.Equal(got, seamless) != same {
			t.Errorf("%q: the same as --seamless is %v", flags, !same)
		}
	}
}

func TestManyEffectsGoToAFolderPastOneThatFails(t *testing.T) {
	inProjectWithExports(t)
	requireRefusal(t, "export negative.fx.yaml fx -o all --format gif --to 0.1 --size 8x8", 1, "negative.fx.yaml:4")
	exported(t, "fx -o packs --format fxpack", "packs/good.fxpack", "packs/saved.fxpack")
	if got, _ := filepath.Glob("all/*.gif"); len(got) != 2 {
		t.Errorf("wrote %q", got)
	}
}

func TestExportRefusesWhatCannotBeMeant(t *testing.T) {
	inProjectWithExports(t)
	for flags, want := range map[string]string{
		"--fps 0": "--fps must be", "--fps NaN": "--fps", "--from 2 --to 1": "later than", "--size 9000x1": "--size must be", "--alpha soft": "--alpha",
		"--rectangle 1,2": "--rectangle must be", "--pivot 1": "--pivot must be", "--max-size 1": "--max-size must be",
	} {
		requireRefusal(t, "export fx/saved.fx.yaml "+flags, 2, want)
	}
	requireRefusal(t, "export fx/saved.fx.yaml --saved gane", 1, `did you mean "game"`)
	requireRefusal(t, "export fx/good.fx.yaml -o dot.png", 1, "which the effect uses")
	requireRefusal(t, "export fx/good.fx.yaml fx -o all --format fxpack", 1, "has just been written")
}

func TestASavedPathReplacesAnotherFileOnlyIfTheUserSays(t *testing.T) {
	inProjectWithExports(t)
	for _, flags := range []string{"--force", "--saved chat -o fx/saved-chat.gif"} {
		if err := os.WriteFile("fx/saved-chat.gif", []byte("GIF89a of a cat"), 0o666); err != nil {
			t.Fatal(err)
		}
		requireRefusal(t, "export fx/saved.fx.yaml", 1, "--force")
		requireRefusal(t, "export fx/saved.fx.yaml fx/saved.fx.yaml --saved chat -o fx", 1, "not on record as its own")
		if got := exported(t, "fx/saved.fx.yaml "+flags, "fx/saved-chat.gif"); bytes.Contains(got, []byte("of a cat")) {
			t.Errorf("%s left the old file", flags)
		}
	}
}

func TestTheProgressBarRedrawsOneLine(t *testing.T) {
	var terminal strings.Builder
	bar := progressBar{terminal: &terminal, label: "a.gif"}
	bar.show(1, 2)
	bar.show(1, 2)
	if want := "\ra.gif [===============               ]  50%"; terminal.String() != want {
		t.Errorf("got %q, want %q", terminal.String(), want)
	}
}
