package diagnose

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func examined(ctx context.Context, t *testing.T, text string) (Diagnosis, error) {
	t.Helper()
	file, err := effect.Parse("a", []byte("duration: 2\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return Examine(ctx, file.Effect, assets.Disk(t.TempDir()), &inputreplay.Recording{})
}

func TestATrialSaysWhatIsWrongAndWhere(t *testing.T) {
	const life = "bursts: [{count: 5}], subEmitters: [{emitter: b, event: life, dieWithParent: true}]}, {name: b"
	const rockets = "bursts: [{count: 5}], subEmitters: [{emitter: b, count: 40}]}, {name: b, capacity: 100"
	for _, c := range []struct{ effect, emitter, want string }{
		{"", "rate: 9", ""},
		{"", life + ", rate: 20", ""},
		{"", life + ", bursts: [{count: 40}], capacity: 100", "[1].capacity: b is full at 0 s, 100 particles cut short; up to 5 parents share its capacity"},
		{"", life + ", bursts: [{count: 40}], capacity: 100, lifetime: infinite", "[1].capacity: b is full at 0 s"},
		{"", life + ", rate: 0.5", "[1].rate: b shows nothing: its parent a dies before it gives a birth"},
		{"", life, `[1]: "b" plays for its parent's life`},
		{"", rockets + ", overflow: drop", "[1].capacity: b is full at 1 s, 100 particles dropped"},
		{"", rockets, "[1].capacity: b is full at 1 s, 100 particles cut short"},
		{"", "bursts: [{count: 1001}]", "[0].capacity: a is full at 0 s, 1 particle cut short"},
		{"", "rate: 50, capacity: 5, lifetime: infinite", ""},
		{"", "rate: 10, capacity: 5000", "[0].capacity: a has a capacity of 5000, far above its peak of 10 at"},
		{"", "bursts: [{trigger: hit}], capacity: 5000", ""},
		{"", "bursts: [{trigger: hit}], opacity: 0", "[0].opacity: a shows nothing: its opacity is 0"},
		{"", "ratePerUnit: 0.01, size: 0", "[0].size: a shows nothing: its size is 0"},
		{"hold: {end: 1}", "start: 1.5, rate: 9, size: 0", "[0].size: a shows nothing"},
		{"", "rate: 9, opacityOverLife: [[0, 0], [1, 0]]", "[0].opacityOverLife: a shows nothing"},
		{"", "rate: 9, opacityOverLife: [[0, 0], [0.9, 0], [1, 1]]", ""},
		{"", "rate: 9, sizeOverLife: [[0, 0], [1, 0]]", "[0].sizeOverLife: a shows nothing"},
		{"", "rate: 9, tint: '#ffffff00'", "[0].tint: a shows nothing: its tint is clear"},
		{"", "rate: 9, tint: '#000000', blend: additive", "[0].tint: a shows nothing: its tint is black"},
		{"", "rate: 9, tint: '#000000'", ""},
		{"", "rate: 9, opacity: 0, render: {mode: none}", ""},
		{"", "rate: 9, render: {mode: trail}", "[0].render.mode: a shows nothing: its trails have no area"},
		{"parameters: [{name: p}]", "rate: 9, opacity: {param: p}", ""},
		{"", "rate: 0.1", "[0].rate: a shows nothing: its rate is too low"},
		{"", "bursts: [{count: 0}]", "[0].bursts: a shows nothing: its bursts give no births"},
		{"", "enabled: false, subEmitters: [{emitter: b}]}, {name: b", "[0].enabled: b shows nothing: its parent a is disabled"},
		{"", "rate: 9, lifetime: infinite, subEmitters: [{emitter: b}]}, {name: b", "[0].lifetime: b shows nothing: its parent a never dies"},
		{"camera: {height: 4}", "rate: 9, position: {y: 9}", "[0].position: a shows nothing: it stays outside"},
		{"camera: {height: 4}", "rate: 9, position: {y: 2.4}", ""},
		{"camera: {position: {z: 5}}", "rate: 9, position: {z: 9}", "[0].position: a shows nothing: it stays outside"},
		{"", "rate: 9, texture: 'builtin:flame', frames: [{x: 0, y: 0, width: 1, height: 1}, {x: 9000, y: 0, width: 8, height: 8}]", "[0].frames: a has frame 1 outside its texture"},
	} {
		d, err := examined(t.Context(), t, c.effect+"\nemitters: [{name: a, "+c.emitter+"}]")
		var got string
		for _, f := range d.Findings {
			got += fmt.Sprintf("%s: %s\n", strings.TrimPrefix(string(f.Setting), "emitters"), f.Message)
		}
		if err != nil || len(d.Findings) != min(len(c.want), 1) || !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, %v; want %q", c.emitter, got, err, c.want)
		}
	}
}

func TestATrialStopsWhenCancelledOrOutOfWork(t *testing.T) {
	const heavy = "loop: true\nprewarm: 60\nemitters: [{name: a, rate: 1e6, lifetime: 100, capacity: 500000}]"
	d, err := examined(t.Context(), t, heavy)
	if err != nil || d.Whole || d.Tried > 2 || len(d.Findings) != 1 || !strings.Contains(d.Findings[0].Message, "at least") {
		t.Errorf("got %+v, %v", d, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := examined(ctx, t, "emitters: [{name: a, rate: 9}]"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAReportNotesATrialThatStoppedShort(t *testing.T) {
	for duration, want := range map[int]string{2: "", 3600: ": note: too long or too heavy to play through; the trial covered 600 s"} {
		file := filepath.Join(t.TempDir(), "a.fx.yaml")
		if err := os.WriteFile(file, fmt.Appendf(nil, "duration: %d\nemitters: [{name: a, rate: 9}]", duration), 0o666); err != nil {
			t.Fatal(err)
		}
		report := Check(file, Budget{})
		if got := strings.TrimPrefix(report.Note(), file); got != want || len(report.Warnings) > 0 {
			t.Errorf("with a duration of %d the note is %q and the warnings %v; want %q and none", duration, got, report.Warnings, want)
		}
	}
}

func TestGoingOverABudgetIsAnError(t *testing.T) {
	// Three squares on one and one on another: four layers over two areas.
	const text = `camera: {height: 4}
emitters: [{name: a, bursts: [{count: 3}], position: {x: -1}}, {name: b, bursts: [{count: 1}], position: {x: 1}}]`
	path := filepath.Join(t.TempDir(), "a.fx.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for budget, want := range map[Budget]string{
		{Particles: 4, Overdraw: 2}: "",
		{Particles: 3}:              "4 particles are alive at 0 s, over the budget of 3",
		{Overdraw: 1.9}:             "overdraw is 2.00 layers at 0 s, over the budget of 1.9",
	} {
		report := Check(path, budget)
		if len(report.Errors) != min(len(want), 1) || !strings.HasSuffix(report.Errors.Error(), want) || report.Cost.Particles.Most != 4 {
			t.Errorf("%+v: got %q, want %q", budget, report.Errors.Error(), want)
		}
	}
}

func TestABladeIsJudgedInMotion(t *testing.T) {
	for space, warnings := range map[string]int{"world": 0, "local": 1} {
		d, err := examined(t.Context(), t, "emitters: [{name: a, rate: 60, space: "+space+", render: {mode: ribbon, axis: {y: 1}}}]")
		if err != nil || len(d.Findings) != warnings {
			t.Errorf("%s: got %v, %v; want %d warnings", space, d.Findings, err, warnings)
		}
	}
}
