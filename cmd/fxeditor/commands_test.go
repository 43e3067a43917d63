package main

import (
	"os"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/player"
)

func TestCheckFailsOnWarningsOnlyWhenStrict(t *testing.T) {
	inProject(t)
	if got := output(t, "check --strict fx/good.fx.yaml"); got != "fx/good.fx.yaml: ok\n" {
		t.Errorf("got %q", got)
	}
	requireRefusal(t, "check idle.fx.yaml", 0, `idle.fx.yaml:3:5: emitters[0]: warning: "a" emits nothing`)
	requireRefusal(t, "check --strict idle.fx.yaml fx/good.fx.yaml", 1, "emits nothing")
}

func TestCheckReportsEveryFileAsJSON(t *testing.T) {
	inProject(t)
	status, stdout, stderr := fxeditor("check --json negative.fx.yaml idle.fx.yaml fx/good.fx.yaml")
	reports := decode[[]diagnose.Report](t, stdout)
	if status != 1 || stderr != "" || len(reports) != 3 || len(reports[0].Errors) != 1 || len(reports[1].Warnings) != 1 {
		t.Fatalf("status %d, %q, %s", status, stderr, stdout)
	}
	if !strings.Contains(stdout, `"line":4,"column":15,"key":"emitters[0].lifetime"`) ||
		!strings.Contains(stdout, `{"file":"fx/good.fx.yaml","errors":[],"warnings":[],"notes":[],"cost":{"particles":{"most":120,`) {
		t.Error(stdout)
	}
}

type dumpOutput struct {
	Time     float64
	Step     int
	Checksum string
	Emitters []struct {
		Count     int
		Particles []struct{ ID int }
	}
}

func TestDumpPrintsTheLastStepAtOrBeforeTheTime(t *testing.T) {
	inProject(t)
	// 120 a second for 30 steps of 1/60 s.
	got := decode[dumpOutput](t, output(t, "dump fx/good.fx.yaml --time 0.51"))
	if e := got.Emitters[0]; got.Step != 30 || e.Count != 60 || len(e.Particles) != 60 || e.Particles[59].ID != 59 {
		t.Errorf("got %+v", got)
	}
	summary := output(t, "dump fx/good.fx.yaml --time 0.5 --summary")
	if strings.Contains(summary, "particles") || decode[dumpOutput](t, summary).Checksum != got.Checksum {
		t.Errorf("the summary is %s", summary)
	}
}

func TestDumpDependsOnTheSeedAndNotOnTheFrameRate(t *testing.T) {
	for _, time := range []string{"0", "0.7", "2", "4.35"} {
		line := "dump preset:campfire --summary --time " + time
		want := output(t, line)
		for _, fps := range []string{"0.5", "24", "60", "144"} {
			if got := output(t, line+" --fps "+fps); got != want {
				t.Errorf("at %s fps: %swant %s", fps, got, want)
			}
		}
		if output(t, line+" --seed 0") == want {
			t.Errorf("at %s s, --seed 0 changes nothing", time)
		}
	}
}

func TestGamePlaysAnExportAsDumpShowsItsSource(t *testing.T) {
	inProject(t)
	exported(t, "fx/good.fx.yaml -o good.bin --format fxpack")
	want := decode[dumpOutput](t, output(t, "dump fx/good.fx.yaml --time 1")).Checksum
	if err := os.Remove("dot.png"); err != nil {
		t.Fatal(err)
	}
	loaded, err := player.Load(os.DirFS("."), "good.bin")
	if err != nil {
		t.Fatal(err)
	}
	playing := loaded.Play()
	for range 30 {
		playing.Advance(1.0 / 30)
	}
	if got := playing.Checksum(); got != want {
		t.Errorf("the game has %s, and dump %s", got, want)
	}
}

func TestExportNeverReplacesItsSource(t *testing.T) {
	inProject(t)
	requireRefusal(t, "export fx/good.fx.yaml -o fx/../fx/good.fx.yaml --format fxpack", 1, "the effect itself")
}

func TestPresetsAreListedNameFirstAndCopiedOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	lines := strings.Split(strings.TrimSpace(output(t, "presets")), "\n")
	for i, name := range catalogue.Names() {
		if len(lines) != len(catalogue.Names()) || !strings.HasPrefix(lines[i], name+" ") {
			t.Fatalf("no line for %s in %q", name, lines)
		}
	}
	path := strings.TrimSpace(output(t, "presets copy campfire new/folder"))
	if output(t, "dump --time 1 "+path) != output(t, "dump --time 1 preset:campfire") {
		t.Errorf("%s plays differently from the preset", path)
	}
	requireRefusal(t, "presets copy campfire new/folder", 1, "already there")
	requireRefusal(t, "presets copy bonfire new", 1, "no preset")
}

func TestBenchGivesEveryFigure(t *testing.T) {
	inProject(t)
	got := decode[map[string]any](t, output(t, "bench fx/good.fx.yaml --json --workers 1"))
	// 120 a second, each living for one.
	if got["particles"] != 120.0 || got["allocsPerStep"] != 0.0 || got["kernel"] == "" || len(got) != 6 {
		t.Errorf("got %v", got)
	}
	for _, figure := range []string{"stepNsPerParticle", "buffersNsPerParticle", "bytesPerParticle"} {
		if value, _ := got[figure].(float64); value <= 0 {
			t.Errorf("%s is %v", figure, got[figure])
		}
	}
	requireRefusal(t, "bench idle.fx.yaml", 1, "no live particles")
}
