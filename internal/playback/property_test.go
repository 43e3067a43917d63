package playback

import (
	"flag"
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

var effectCount = flag.Uint64("effects", 60, "how many random effects each property test plays")

// forRandomEffects runs a subtest, named for its seed, on each. One that fails shows its file.
func forRandomEffects(t *testing.T, check func(t *testing.T, program *Program, random *rand.Rand)) {
	for seed := range 2 * *effectCount {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			fx := randomeffect.SometimesGrouped(random, seed, *effectCount)
			defer func() {
				if problem := recover(); problem != nil {
					t.Errorf("panic: %v\n%s", problem, debug.Stack())
				}
				if t.Failed() {
					t.Logf("the effect:\n%s", new(effect.File).Bytes(fx))
				}
			}()
			check(t, compileRandom(t, fx), random)
		})
	}
}

var randomFiles = assets.Disk("testdata")

func compileRandom(t *testing.T, fx *effect.Effect) *Program {
	t.Helper()
	program, problems := Compile(fx, randomFiles)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return program
}

// playAsAGame runs one tick of uneven length, now and then after an input. A seed fixes both.
func playAsAGame(in *Instance, seed, tick uint64) {
	random := rand.New(rand.NewPCG(seed, tick))
	point := engine.Vec3{X: random.Float32(), Y: random.Float32(), Z: random.Float32()}
	place := engine.Transform{Position: point, Orientation: engine.Euler(0, random.Float64(), random.Float64()), Scale: 0.5 + random.Float32()}
	inputs := []func(){
		func() { in.Move(place) },
		func() { in.Move(place) },
		func() { in.Teleport(place) },
		func() { in.Trigger(randomeffect.Trigger) },
		func() { in.SetNumber("number", random.Float64()) },
		func() { in.SetPoint("point", point) },
		func() { in.SetColor("color", color.NRGBA{R: uint8(tick), A: 255}) },
		func() { in.SetDensity(2 * random.Float64()) },
		func() { in.SetEmitting(random.IntN(4) > 0) },
		in.Release,
	}
	if choice := random.IntN(3 * len(inputs)); choice < len(inputs) {
		inputs[choice]()
	}
	in.Advance(2.5 * random.Float64() * in.program.StepLength())
}

func TestSeekEqualsPlay(t *testing.T) {
	forRandomEffects(t, func(t *testing.T, program *Program, random *rand.Rand) {
		played, sought := program.Play(), program.Play()
		played.AdvanceAll(0)
		checksums := []string{played.Checksum()}
		for range 70 {
			played.AdvanceAll(program.StepLength())
			checksums = append(checksums, played.Checksum())
		}
		for range 5 {
			step := random.IntN(len(checksums))
			sought.Seek(float64(step) * program.StepLength())
			equal(t, fmt.Sprint("the checksum at step ", step), sought.Checksum(), checksums[step])
		}
	})
}

func TestRestoreThenStepEqualsNeverHavingStopped(t *testing.T) {
	forRandomEffects(t, func(t *testing.T, program *Program, random *rand.Rand) {
		const ticks = 50
		steady := program.Play()
		other := program.Play()
		game := random.Uint64()
		stop := random.Uint64N(ticks - 10)
		var saved Snapshot
		for tick := range uint64(ticks) {
			if tick == stop {
				steady.Save(&saved)
			}
			playAsAGame(steady, game, tick)
			playAsAGame(other, game+1, tick)
		}
		want, events := steady.Checksum(), slices.Clone(steady.Events())
		for name, in := range map[string]*Instance{"itself": steady, "one with another past": other, "a new one": program.Play()} {
			if err := in.Restore(&saved); err != nil {
				t.Fatal(err)
			}
			for tick := stop; tick < ticks; tick++ {
				playAsAGame(in, game, tick)
			}
			equal(t, "the checksum, restored into "+name, in.Checksum(), want)
			equal(t, "the same events, restored into "+name, slices.Equal(in.Events(), events), true)
		}
	})
}

func TestParticlesStayFiniteAndWithinCapacity(t *testing.T) {
	played, seen := 0, 0
	forRandomEffects(t, func(t *testing.T, program *Program, random *rand.Rand) {
		in := program.Play()
		game := random.Uint64()
		most := 0
		for tick := range uint64(70) {
			playAsAGame(in, game, tick)
			in.Frame(render.Camera{Position: engine.Vec3{Z: 10}, FieldOfView: 1})
			for i, e := range emittersOf(in) {
				if capacity := program.Role(i).Capacity; e.Count > capacity || len(e.Particles) != e.Count {
					t.Fatalf("at tick %d, %s counts %d particles and lists %d, with room for %d", tick, e.Name, e.Count, len(e.Particles), capacity)
				}
				if p := slices.IndexFunc(e.Particles, notFinite); p >= 0 {
					t.Fatalf("at tick %d, %s has %+v", tick, e.Name, e.Particles[p])
				}
			}
			most = max(most, in.Total())
		}
		played++
		seen = seen + min(most, 1)
	})
	if played > 20 && seen < played*3/5 {
		t.Errorf("only %d of %d effects had any particles", seen, played)
	}
}

func notFinite(p ParticleState) bool {
	if p.Lifetime > math.MaxFloat32 {
		p.Lifetime = 0
	}
	floats := p.floats()
	return slices.ContainsFunc(floats[:], func(x *float32) bool { return !(math.Abs(float64(*x)) <= math.MaxFloat32) })
}

func TestAddingOrReorderingEmittersChangesNoOther(t *testing.T) {
	forRandomEffects(t, func(t *testing.T, program *Program, random *rand.Rand) {
		fx, game := program.effect, random.Uint64()
		if program.hasGroups {
			t.Skip("rows cannot be shuffled out of their groups")
		}
		added := fx.Emitters[0]
		added.Name = "added"
		added.SubEmitters = nil
		emitters := append(slices.Clone(fx.Emitters), added)
		random.Shuffle(len(emitters), reflect.Swapper(emitters))
		changed := decl.With(fx, "emitters", emitters)
		before, after := program.Play(), compileRandom(t, changed).Play()
		for tick := range uint64(50) {
			playAsAGame(before, game, tick)
			playAsAGame(after, game, tick)
		}
		got := emittersOf(after)
		for _, want := range emittersOf(before) {
			if !reflect.DeepEqual(got[changed.EmitterIndex(effect.EmitterName(want.Name))], want) {
				t.Errorf("the particles of %s changed", want.Name)
			}
		}
	})
}

func TestExtremesThatOverflowAFloatLeaveParticlesFinite(t *testing.T) {
	for name, emitters := range map[string]string{
		"too far away to square the distance": `{name: a, bursts: [{time: 0}], speed: 1e9, speedOverLife: 1e9, lifetime: 99, radialSpeed: 1}`,
		"born into a space squashed all but flat": `{name: a, bursts: [{time: 0}], position: {y: 1e9}, subEmitters: [{emitter: b, event: birth}]},
			{name: b, space: local, scale: {y: 1e-30}, lifetime: 99}`,
	} {
		in := at(compile(t, "{fixedTimeStep: 1, emitters: ["+emitters+"]}"), 50)
		equal(t, name+": the count", in.Total(), 1)
		for _, e := range emittersOf(in) {
			if slices.ContainsFunc(e.Particles, notFinite) {
				t.Errorf("%s: %+v", name, e.Particles)
			}
		}
	}
}
