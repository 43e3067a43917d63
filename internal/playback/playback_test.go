package playback

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

func compile(t testing.TB, text string) *Program {
	t.Helper()
	file, err := effect.ParseLinked("test.fx.yaml", []byte(text), effect.NewLoader("test.fx.yaml", func(name string) ([]byte, error) {
		return os.ReadFile(filepath.Join("testdata", name))
	}))
	if err != nil {
		t.Fatal(err)
	}
	program, problems := Compile(file.Effect, assets.Disk("testdata"))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return program
}

func compileSample(t testing.TB, name string) *Program {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name+".fx.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return compile(t, string(text))
}

func at(program *Program, time float64) *Instance {
	in := program.Play()
	in.Seek(time)
	return in
}

type emitterState struct {
	Name      string
	Count     int
	Spawned   uint64
	Particles []ParticleState
}

func emittersOf(in *Instance) []emitterState {
	all := make([]emitterState, len(in.emitters))
	for i := range all {
		e := &all[i]
		*e = emitterState{Name: in.emitters[i].Name, Count: in.Count(i), Spawned: in.Stats(i).Spawned}
		in.Emitter(i).EachParticle(func(p *ParticleState) { e.Particles = append(e.Particles, *p) })
	}
	return all
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func within(t *testing.T, what string, got float32, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func TestPrewarmIsAsThoughItHadBeenLooping(t *testing.T) {
	const rest = `duration: 1, loop: true, emitters: [{name: a, rate: 10, lifetime: [1, 2], speed: [1, 2], bursts: [{time: 0, count: 3}]}]}`
	warm, cold := compile(t, "{prewarm: 2, "+rest), compile(t, "{"+rest)
	for _, time := range []float64{0, 1.0 / 60, 1.5} {
		got, want := emittersOf(at(warm, time)), emittersOf(at(cold, time+2))
		equal(t, "step", at(warm, time).Step(), at(cold, time+2).Step()-120)
		equal(t, "spawned", got[0].Spawned, want[0].Spawned)
		equal(t, "count", got[0].Count, want[0].Count)
		if t.Failed() {
			return
		}
		for i, p := range got[0].Particles {
			equal(t, "position", p.Position, want[0].Particles[i].Position)
		}
	}
}

func TestRateRunsUpToTheDurationAndCarriesOverALoop(t *testing.T) {
	for text, want := range map[string]uint64{
		`{duration: 2, emitters: [{name: a, rate: 10}]}`:               20,
		`{duration: 0.25, loop: true, emitters: [{name: a, rate: 3}]}`: 30,
	} {
		equal(t, text, emittersOf(at(compile(t, text), 10))[0].Spawned, want)
	}
}

func TestPicturesShowTheVeryTimeAndLivePlayLagsAStep(t *testing.T) {
	in := compile(t, `{fixedTimeStep: 0.1, emitters: [{name: a, speed: 1, lifetime: 9, bursts: [{time: 0.1, count: 1}]}]}`).Play()
	height := func() float32 { return in.Frame(render.Camera{}).Batches[0].Instances[0].Position[1] }
	in.Advance(0.55)
	within(t, "playing", height(), 0.35, 1e-6)
	in.Show(0.55)
	within(t, "shown", height(), 0.45, 1e-6)
	in.Seek(0.55)
	within(t, "sought", height(), 0.4, 1e-6)
	in.Advance(0.05)
	within(t, "playing on after a seek", height(), 0.4, 1e-6)
	in.Advance(0.1)
	within(t, "a step later", height(), 0.45, 1e-6)
}

func TestWithoutAFixedStepPlayFollowsTheTickAndSeekingStepsBySixtieths(t *testing.T) {
	const emitters = `emitters: [{name: a, rate: 30, gravity: {y: -1}}]}`
	in := compile(t, "{fixedTimeStep: off, "+emitters).Play()
	in.Advance(0.3)
	equal(t, "steps", in.Step(), 1)
	equal(t, "count", in.Total(), 9)
	in.Seek(1)
	equal(t, "checksum", in.Checksum(), at(compile(t, "{"+emitters), 1).Checksum())
}

func TestSpanEndsWhenTheEffectFinishes(t *testing.T) {
	for _, text := range []string{
		`{emitters: [{name: a, lifetime: 1.5, bursts: [{time: 0, count: 20}]}]}`,
		`{duration: 1, emitters: [{name: a, bursts: [{time: 0.1, count: 1, interval: 0.3, cycles: infinite}]}]}`,
		`{duration: 2, emitters: [{name: a, rate: 5, lifetime: 0.25}]}`,
	} {
		program := compile(t, text)
		equal(t, text+" at its span", at(program, program.Span()).Finished(), true)
		equal(t, text+" a step before", at(program, program.Span()-1.0/60).Finished(), false)
	}
}

func TestFramesBecomeRegionsRowByRow(t *testing.T) {
	in := at(compile(t, `{emitters: [{name: a, rate: 60, opacity: 0.5, tint: "#ff000080", blend: screen, frames: {columns: 4, rows: 2}, frameSequence: [99]}]}`), 0.1)
	batch := in.Frame(render.Camera{}).Batches[0]
	equal(t, "frame 5", batch.Regions[5], render.Region{Left: 0.25, Top: 0.5, Right: 0.5, Bottom: 1})
	equal(t, "a frame beyond the grid", batch.Instances[0].Frame, 7)
	equal(t, "alpha", batch.Instances[0].Color.A, 64)
	equal(t, "blend", batch.Blend, render.BlendScreen)
	equal(t, "allocations", testing.AllocsPerRun(5, func() { in.Frame(render.Camera{}) }), 0)
}
