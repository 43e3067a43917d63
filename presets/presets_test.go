package presets_test

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func compile(t *testing.T, name string) (*effect.Effect, *playback.Program) {
	t.Helper()
	opened, err := ondisk.Open(ondisk.PresetPrefix + name)
	if err != nil {
		t.Fatal(err)
	}
	program, problems := playback.Compile(opened.File.Effect, opened.Assets)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return opened.File.Effect, program
}

func forEachPreset(t *testing.T, test func(t *testing.T, name string)) {
	for _, name := range catalogue.Names() {
		t.Run(name, func(t *testing.T) { test(t, name) })
	}
}

func TestEachIsDescribedAndReadyForAGame(t *testing.T) {
	forEachPreset(t, func(t *testing.T, name string) {
		fx, _ := compile(t, name)
		for key, length := range map[string]int{
			"name": len(fx.Name), "description": len(fx.Description), "tags": len(fx.Tags),
			"parameters": len(fx.Parameters), "exports": len(fx.Exports),
		} {
			if length == 0 {
				t.Errorf("it has no %s", key)
			}
		}
	})
}

func TestEachPassesAStrictCheck(t *testing.T) {
	forEachPreset(t, func(t *testing.T, name string) {
		report := diagnose.Check(ondisk.PresetPrefix+name, diagnose.Budget{})
		for _, problem := range slices.Concat(report.Errors, report.Warnings) {
			t.Error(problem)
		}
	})
}

// liveCounts plays an effect for some lengths of its duration, and sums the live particles of the
// counted emitters at each step.
func liveCounts(program *playback.Program, lengths int, counted func(effect.Emitter) bool) (counts []int) {
	in := program.Play()
	fx := in.Effect()
	step := fx.StepLength()
	for range lengths * int(fx.Duration/step+0.5) {
		in.Advance(step)
		count := 0
		for i, emitter := range fx.Emitters {
			if counted(emitter) {
				count += in.Count(i)
			}
		}
		counts = append(counts, count)
	}
	return counts
}

func TestEachStaysUnder2000Particles(t *testing.T) {
	forEachPreset(t, func(t *testing.T, name string) {
		_, program := compile(t, name)
		if peak := slices.Max(liveCounts(program, 3, func(effect.Emitter) bool { return true })); peak == 0 || peak >= 2000 {
			t.Errorf("it has %d particles at its peak", peak)
		}
	})
}

// A burst at time 0 is meant to jump at the seam.
func flowsOverTheSeam(emitter effect.Emitter) bool {
	return !slices.ContainsFunc(emitter.Bursts, func(b effect.Burst) bool { return b.Time == 0 })
}

func TestALoopHasNoPopAtItsSeam(t *testing.T) {
	forEachPreset(t, func(t *testing.T, name string) {
		fx, program := compile(t, name)
		if !fx.Loop {
			return
		}
		counts := liveCounts(program, 2, flowsOverTheSeam)
		seam := len(counts) / 2
		chance := 5 + slices.Max(counts)/5
		if first, later := counts[0], counts[seam]; distance(first, later) > chance {
			t.Errorf("its first loop starts with %d particles and its second with %d: is the prewarm too short?", first, later)
		}
		if before, after := counts[seam-2], counts[seam+1]; distance(before, after) > chance {
			t.Errorf("it jumps from %d particles to %d across the seam", before, after)
		}
	})
}

func distance(a, b int) int { return max(a, b) - min(a, b) }

func TestEveryRenderModeIsShownBySomePreset(t *testing.T) {
	used := map[string]bool{}
	for _, name := range catalogue.Names() {
		fx, _ := compile(t, name)
		for _, emitter := range fx.Emitters {
			used[string(emitter.Render.Mode)] = true
		}
	}
	for _, mode := range []string{"quad", "mesh", "trail", "ribbon", "beam"} {
		if !used[mode] {
			t.Errorf("no preset has mode: %s", mode)
		}
	}
}
