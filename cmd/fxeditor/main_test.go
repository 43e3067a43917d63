package main

import (
	"bytes"
	"encoding/json"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/builtin"
)

// inProject moves the test into a folder of good and bad effects.
func inProject(t *testing.T) {
	t.Helper()
	png, _ := builtin.Texture("dot")
	emitter := func(lines string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("version: 1\nemitters:\n  - name: a\n    " + strings.ReplaceAll(lines, "\n", "\n    ") + "\n")}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"dot.png":          {Data: png},
		"empty.fx.yaml":    {},
		"fx/good.fx.yaml":  emitter("rate: 120\nspeed: [1, 2]\ntexture: ../dot.png"),
		"misspelt.fx.yaml": emitter("lifetme: 1"),
		"negative.fx.yaml": emitter("lifetime: -1"),
		"missing.fx.yaml":  emitter("rate: 1\ntexture: gone.png"),
		"idle.fx.yaml":     emitter("drag: 1"),
	}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

func fxeditor(line string) (status int, stdout, stderr string) {
	var out, messages bytes.Buffer
	status = run(strings.Fields(line), &out, &messages)
	return status, out.String(), messages.String()
}

// output runs a command that must succeed without a message.
func output(t *testing.T, line string) string {
	t.Helper()
	status, stdout, stderr := fxeditor(line)
	if status != 0 || stderr != "" {
		t.Fatalf("%s: status %d: %s", line, status, stderr)
	}
	return stdout
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

func requireRefusal(t *testing.T, line string, wantStatus int, wantMessage string) {
	t.Helper()
	if status, _, stderr := fxeditor(line); status != wantStatus || !strings.Contains(stderr, wantMessage) {
		t.Errorf("%s: status %d, %q; want %d, %q", line, status, stderr, wantStatus, wantMessage)
	}
}

func TestBadUsageExitsWithTwo(t *testing.T) {
	inProject(t)
	for line, want := range map[string]string{
		"--bogus": "unknown flag", "chek a.fx.yaml": `did you mean "check"`, "a.fx.yaml b.fx.yaml": "unexpected argument",
		"check": "FILE is missing", "dump --time 1": "FILE is missing", "dump a": "--time is missing",
		"dump a --time -1": "--time must be", "dump a --time NaN": "--time must be", "dump a --time soon": "--time",
		"dump a --time 1 --fps 0": "--fps must be", "export fx/good.fx.yaml": "-o OUT is missing", "export a -o b.doc": "names no format",
		"export a -o b --format doc": "webm or fxpack", "presets all": "unexpected argument", "presets copy campfire": "DIR is missing",
		"bench a --workers 0": "at least 1",
	} {
		requireRefusal(t, line, 2, want)
	}
}

func TestBadInputExitsWithOneAndSaysWhy(t *testing.T) {
	inProject(t)
	for file, want := range map[string]string{
		"empty.fx.yaml":    "empty.fx.yaml:1:1: the file is empty",
		"dot.png":          "dot.png: this is a PNG image, not an effect file",
		"misspelt.fx.yaml": `misspelt.fx.yaml:4:5: emitters[0].lifetme: unknown key; did you mean "lifetime"?`,
		"negative.fx.yaml": "negative.fx.yaml:4:15: emitters[0].lifetime: must be above 0, not -1",
		"nowhere.fx.yaml":  "nowhere.fx.yaml: ",
		"preset:bonfire":   `no preset is called "bonfire"`,
	} {
		for _, command := range []string{"check ", "dump --time 1 ", "export -o a.fxpack ", "bench "} {
			requireRefusal(t, command+file, 1, want)
		}
	}
}

func TestMissingTextureIsLocated(t *testing.T) {
	inProject(t)
	const place = "missing.fx.yaml:5:14: emitters[0].texture: "
	requireRefusal(t, "check missing.fx.yaml", 1, place+`cannot find "gone.png"`)
	requireRefusal(t, "export missing.fx.yaml -o a.fxpack", 1, place+`cannot find "gone.png"`)
	requireRefusal(t, "dump missing.fx.yaml --time 1", 0, place+`warning: cannot find "gone.png"`)
}

func TestWindowWithoutADisplayPointsToTheSubcommands(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("there is always a display")
	}
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	requireRefusal(t, "", 1, "no display")
	requireRefusal(t, "preset:campfire", 1, "check, dump, export")
}

func TestHelpAndVersionGoToStandardOutput(t *testing.T) {
	help := output(t, "--help")
	for _, command := range []string{"check", "dump", "export", "presets", "bench"} {
		if !strings.Contains(help, "\n  "+command+" ") || !strings.Contains(output(t, command+" --help"), "fxeditor "+command) {
			t.Errorf("%s has no help", command)
		}
	}
	if got := output(t, "--version"); got != "fxeditor "+version()+"\n" {
		t.Errorf("the version is %q", got)
	}
}
