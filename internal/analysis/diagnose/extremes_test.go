package diagnose

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func messages(d Diagnosis) string {
	var all []string
	for _, f := range d.Findings {
		all = append(all, f.Message)
	}
	return strings.Join(all, "\n")
}

func TestEachParameterIsTriedAtItsEnds(t *testing.T) {
	for _, c := range []struct{ name, parameters, emitter, want string }{
		{"rate", "{name: p, value: 50, max: 200}", "rate: {param: p}", `a is full at .*, with p at 200`},
		{"room enough", "{name: p, value: 50, max: 90}", "rate: {param: p}", ``},
		{"reversed", "{name: p, value: 1}", "rate: {param: p, from: 200, to: 10}", `a is full at .*, with p at 0`},
		{"burst", "{name: p, value: 5, max: 130}", "bursts: [{count: {param: p}}]", `a is full at .*, 30 particles cut short, with p at 130`},
		{"trigger", "{name: p, value: 5, max: 130}", "overflow: drop, bursts: [{trigger: hit, count: {param: p}}]", `a is full at .*, 30 particles dropped, with p at 130`},
		{"lifetime", "{name: p, value: 1, min: 0.5, max: 2}", "rate: 80, lifetime: {param: p}", `a is full at .*, with p at 2`},
		{"child", "{name: p, value: 1, max: 30}", "bursts: [{count: 5}], subEmitters: [{emitter: b, count: {param: p}}]}, {name: b, capacity: 100", `b is full at .*, 50 particles cut short, with p at 30`},
		{"only together", "{name: p, value: 40, max: 80}, {name: q, value: 1, min: 0.5, max: 2}", "rate: {param: p}, lifetime: {param: q}", `a is full at .*, with p at 80 and q at 2`},
		{"said once", "{name: p, value: 150, max: 200}", "rate: {param: p}", `a is full at .* cut short`},
		{"off is meant", "{name: p, value: 1}", "rate: 9, opacity: {param: p}, size: {param: p}", ``},
		{"no range", "{name: p, type: color}, {name: q, type: point}", "rate: 9, tint: {param: p}, velocity: {param: q}", ``},
	} {
		d, err := examined(t.Context(), t, "parameters: ["+c.parameters+"]\nemitters: [{name: a, capacity: 100, "+c.emitter+"}]")
		if got := messages(d); err != nil || !regexp.MustCompile("^"+c.want+"$").MatchString(got) {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestABudgetHoldsAtAParametersEnds(t *testing.T) {
	const text = "parameters: [{name: p, value: 2, max: 6}]\ncamera: {height: 4}\nemitters: [{name: a, bursts: [{count: {param: p}}]}]"
	path := filepath.Join(t.TempDir(), "a.fx.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for budget, want := range map[Budget]string{
		{Particles: 6, Overdraw: 6}: "",
		{Particles: 5}:              "with p at 6, over the budget of 5",
		{Overdraw: 5}:               "with p at 6, over the budget of 5",
	} {
		report := Check(path, budget)
		if len(report.Errors) != min(len(want), 1) || !strings.HasSuffix(report.Errors.Error(), want) || report.Cost.Particles.Most != 6 {
			t.Errorf("%+v: got %q, want %q", budget, report.Errors.Error(), want)
		}
	}
}

func TestATrialPlaysTheGivenInputs(t *testing.T) {
	none := &inputreplay.Recording{}
	set := func(step int64, value playback.Value) *inputreplay.Recording {
		return none.With(inputreplay.Event{Step: step, Kind: inputreplay.SetParameter, Name: "p", Value: value})
	}
	hit := inputreplay.Event{Step: 600, Kind: inputreplay.Trigger, Name: "hit"}
	const number, point = "parameters: [{name: p, value: 50, max: 200}]", "parameters: [{name: p, type: point, point: {y: -9}}]"
	for _, c := range []struct {
		name, effect, emitter string
		recording             *inputreplay.Recording
		from                  float64 // the earliest that it can be full
	}{
		{"a number", number, "rate: {param: p}", set(playback.FromStart, playback.Value{Number: 150}), 0.6},
		{"a recorded number", number, "rate: {param: p}", set(1200, playback.Value{Number: 150}), 20},
		{"a point", point, "rate: 200, position: {y: 1}, velocity: {param: p}, colliders: [{type: plane, kill: true}]", set(playback.FromStart, playback.Value{}), 0.45},
		{"a trigger fired twice", "", "bursts: [{trigger: hit, count: 60}]", none.With(hit).With(hit), 10},
		{"a move", "", "ratePerUnit: 10", none.Along([]engine.Transform{{}, {}, {Position: engine.Vec3{X: 20}}}), 0},
	} {
		file, err := effect.Parse("a", []byte("loop: true\n"+c.effect+"\nemitters: [{name: a, capacity: 100, "+c.emitter+"}]"))
		if err != nil {
			t.Fatal(err)
		}
		for recording, want := range map[*inputreplay.Recording]bool{none: false, c.recording: true} {
			d, err := Examine(t.Context(), file.Effect, assets.Disk(t.TempDir()), recording)
			full := len(d.Findings) == 1 && d.Findings[0].Parameters == nil && strings.Contains(messages(d), "is full") && d.Findings[0].Time >= c.from
			if err != nil || full != want {
				t.Errorf("%s, given %v: got %q, %v", c.name, want, messages(d), err)
			}
		}
	}
}
