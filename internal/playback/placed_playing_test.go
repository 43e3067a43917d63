package playback

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// Each has no randomness, and SPACE stands for its emitters' space.
var placedEffects = map[string]string{
	"attractor": `{name: a, SPACE, bursts: [{time: 0.1}], position: {x: 1}, velocity: {y: 1}, forces: [{type: radial, position: {y: 1}, strength: -2}]}`,
	"confined wind": `{name: a, SPACE, bursts: [{time: 0.1}], velocity: {y: 1},
		forces: [{type: wind, velocity: {x: 3}, strength: 2, volume: {type: sphere, radius: 0.4}}]}`,
	"kill radius": `{name: a, SPACE, bursts: [{time: 0.1, interval: 0.5, cycles: 2}], velocity: {y: 2}, forces: [{type: radial, strength: 0, position: {y: 1}, killRadius: 0.2}]}`,
	"floor":       `{name: a, SPACE, bursts: [{time: 0.1}], position: {y: 0.33}, velocity: {x: 1, y: -2}, colliders: [{type: plane, bounce: 0.5}]}`,
	"arrival":     `{name: a, SPACE, bursts: [{time: 0.1}], lifetime: 0.51, arrive: {at: {x: 2}}, subEmitters: [{emitter: b}]}, {name: b, SPACE}`,
	"beam":        `{name: a, SPACE, bursts: [{time: 0.1}], render: {mode: beam, to: {x: 2, y: 1}, sag: 0.3, jitter: 0, segments: 4}}`,
	"siblings": `{name: a, SPACE, bursts: [{time: 0.1}], lifetime: 0.21, velocity: {x: 2}, subEmitters: [{emitter: b}]},
		{name: b, SPACE, position: {x: 0.5}, velocity: {y: 2}, gravity: {y: -2}, lifetime: 0.21, subEmitters: [{emitter: c, inheritSize: true, inheritColor: true}]},
		{name: c, SPACE, size: 0.5, velocity: {y: -4}, colliders: [{type: plane, bounce: 0.5}], forces: [{type: radial, strength: 1}]}`,
	"sibling's own place": `{name: a, SPACE, bursts: [{time: 0.1}], lifetime: 0.21, subEmitters: [{emitter: b, inheritPosition: false}]}, {name: b, SPACE, position: {x: 1}}`,
	"sibling's curves": `{name: a, SPACE, bursts: [{time: 0.1}], lifetime: 0.21, subEmitters: [{emitter: b}]},
		{name: b, SPACE, lifetime: 2, lifetimeOverTime: [1, 0], positionOverTime: {x: [0, 3]}}`,
	"sibling for life": `{name: a, SPACE, bursts: [{time: 0.1}], velocity: {x: 2}, subEmitters: [{emitter: b, event: life}]},
		{name: b, SPACE, bursts: [{time: 0.11, interval: 0.3, cycles: 2}], velocity: {y: 1}, gravity: {y: -2}, forces: [{type: radial, strength: 1}]}`,
	"follower": `{name: a, SPACE, bursts: [{time: 0.1}], velocity: {x: 2}, subEmitters: [{emitter: b, event: birth, follow: true}]},
		{name: b, SPACE, position: {y: 0.5}, velocity: {y: 1}, forces: [{type: radial, strength: 1}]}`,
	"group set off by a sibling": `{name: a, SPACE, bursts: [{time: 0.1}], lifetime: 0.21, velocity: {x: 2}, subEmitters: [{emitter: g}]},
		{name: g, position: {y: 1}, emitters: [{name: b, SPACE, bursts: [{time: 0.11}], velocity: {x: 1}, forces: [{type: radial, position: {y: 1}, strength: 1}]}]}`,
}

func TestALinkSetOffAtAPointLooksAsItsEffectPlayedThere(t *testing.T) {
	// Two shells, turned by 70° and of size 2, are born 0.25 s apart and 3 apart along X.
	const host = `{dimensions: %d, duration: 3, fixedTimeStep: 1/64, emitters: [{name: hit, effect: part.fx.yaml},
		{name: shell, bursts: [{time: 0.5, interval: 0.25, cycles: 2}], position: {y: 2}, positionOverTime: {x: [0, 36]}, rotation: 70, size: 2, tint: "#ff8000",
		 subEmitters: [{emitter: hit, event: birth, inheritRotation: true, inheritColor: true, inheritSize: %v}]}]}`
	for name, emitters := range placedEffects {
		for _, space := range []string{"world", "local"} {
			for _, dimensions := range []int{2, 3} {
				t.Run(fmt.Sprint(name, " ", space, dimensions), func(t *testing.T) {
					part := fmt.Sprintf("{dimensions: %d, duration: 1, fixedTimeStep: 1/64, emitters: [%s]}", dimensions, strings.ReplaceAll(emitters, "SPACE", "space: "+space))
					// Only in local space does an inherited size enlarge distances too, and a group's offset is not in that.
					sized := space == "local" && name != "group set off by a sibling"
					linked := at(compileLinking(t, fmt.Sprintf(host, dimensions, sized), part), 1.5)
					program := compile(t, part)
					var alone []*Instance
					for _, start := range []float64{0.5, 0.75} {
						place := engine.Transform{Position: engine.Vec3{X: float32(12 * start), Y: 2}, Orientation: engine.Euler(0, 0, 70*degree)}
						if sized {
							place.Scale = 2
						}
						in := program.Play()
						in.Teleport(place)
						in.SetTint(color.NRGBA{R: 255, G: 128, A: 255})
						in.AdvanceAll(1.5 - start)
						alone = append(alone, in)
					}
					sameAsTogether(t, linked, alone)
				})
			}
		}
	}
}

// sameAsTogether checks that the members of a link in the first row have the particles of some instances.
func sameAsTogether(t *testing.T, linked *Instance, alone []*Instance) {
	t.Helper()
	seen := 0
	for row := range alone[0].emitters {
		var want []ParticleState
		var wantLines [][]engine.Vec3
		for _, in := range alone {
			want = append(want, particlesOf(in, row)...)
			wantLines = append(wantLines, beamLines(in, row)...)
		}
		got, lines := particlesOf(linked, row+1), beamLines(linked, row+1)
		if len(got) != len(want) || len(lines) != len(wantLines) {
			t.Fatalf("row %d has %d particles and %d beams, want %d and %d", row, len(got), len(lines), len(want), len(wantLines))
		}
		oldestFirst := func(a, b ParticleState) int { return cmp.Compare(b.Age, a.Age) }
		slices.SortStableFunc(got, oldestFirst)
		slices.SortStableFunc(want, oldestFirst)
		for i, p := range got {
			liesAt(t, "a particle", vec3(p.Position), vec3(want[i].Position), 2e-3)
			within(t, "its lifetime", p.Lifetime, float64(want[i].Lifetime), 1e-4)
			within(t, "its size", p.Size[0], float64(want[i].Size[0]), 1e-4)
			within(t, "its rotation", p.Rotation, float64(want[i].Rotation), 1e-2)
			equal(t, "its tint", p.Tint, want[i].Tint)
		}
		for i, line := range lines {
			for k, point := range line {
				liesAt(t, "a beam's joint", point, wantLines[i][k], 2e-3)
			}
		}
		seen += len(got)
	}
	equal(t, "there are particles", seen > 0, true)
}

func TestSiblingsOfAnEndedPlayingKeepItsTurnAndColour(t *testing.T) {
	// Each spark dies 1 along its playing's X, long after its shell. Its smoke then goes 1 u/s the same way.
	in := at(compile(t, `{duration: 2, fixedTimeStep: 1/64, emitters: [
		{name: shell, rate: 32, lifetime: 0.125, rotation: 90, tint: "#ff8000", subEmitters: [{emitter: g, event: life, inheritRotation: true, inheritColor: true}]},
		{name: g, emitters: [{name: spark, bursts: [{count: 1}], velocity: {x: 1}, lifetime: 1, subEmitters: [{emitter: smoke}]},
			{name: smoke, smoothEmission: true, velocity: {x: 1}, lifetime: 9}]}]}`), 2)
	smoke := particlesOf(in, 3)
	equal(t, "there is smoke", len(smoke) > 20, true)
	for _, p := range smoke {
		liesAt(t, "the smoke", vec3(p.Position), engine.Vec3{Y: 1 + p.Age}, 1e-3)
		equal(t, "its tint", p.Tint, color.NRGBA{R: 255, G: 128, A: 255})
	}
}

func TestAMovingPlayingTakesItsFloorAlong(t *testing.T) {
	for space, x := range map[string]float64{"world": 0, "local": 2} {
		in := at(compile(t, `{emitters: [{name: lift, bursts: [{count: 1}], lifetime: 9, position: {y: 3}, velocity: {x: 1, y: 0.5}, subEmitters: [{emitter: g, event: life}]},
			{name: g, emitters: [{name: a, space: `+space+`, bursts: [{count: 1}], lifetime: 9, position: {y: 0.5}, gravity: {y: -9}, colliders: [{type: plane, bounce: 0, friction: 0}]}]}]}`), 2)
		liesAt(t, space, vec3(particlesOf(in, 2)[0].Position), engine.Vec3{X: float32(x), Y: 4}, 0.01)
	}
}

func TestASoftParticleFadesBeforeItsOwnPlayingsFloor(t *testing.T) {
	in := at(compile(t, `{emitters: [
		{name: shell, bursts: [{interval: 0.25, cycles: 2}], positionOverTime: {y: [0, 8]}, render: {mode: none}, subEmitters: [{emitter: g, event: birth}]},
		{name: g, scale: 2, emitters: [{name: a, bursts: [{count: 1}], material: {softness: 1}, colliders: [{type: plane, position: {y: -1}}]}]}], duration: 1}`), 0.5)
	batch := in.Frame(render.Camera{}).Batches[0]
	equal(t, "particles", len(batch.Instances), 2)
	for i, p := range batch.Instances {
		plane := batch.Values.Row(i, render.RowPlane1)
		within(t, "the height over the floor", plane[1]*p.Position[1]+plane[3], 2, 1e-5)
	}
}

func TestABoundPointIsTheSameForEveryPlaying(t *testing.T) {
	in := at(compile(t, `{parameters: [{name: aim, type: point, point: {x: 4}}], emitters: [
		{name: shell, bursts: [{count: 1}], position: {y: 3}, subEmitters: [{emitter: g, event: birth}]},
		{name: g, emitters: [{name: coin, bursts: [{count: 1}], lifetime: 0.500001, arrive: {at: {param: aim}, ease: [0, 1]}, render: {mode: beam, to: {param: aim}}}]}]}`), 0.25)
	isAt(t, in, 2, 2, 1.5)
	samePoint(t, "the beam's end", beamLines(in, 2)[0][0], engine.Vec3{X: 4})
}

func TestPlacedPlayingsAndArrivalsAllocateNothingOnceWarm(t *testing.T) {
	const host = `{loop: true, emitters: [{name: hit, effect: part.fx.yaml}, {name: shell, rate: 10, speed: 1, subEmitters: [{emitter: hit, inheritRotation: true}]}]}`
	programs := map[string]*Program{"the arrival sample": compileSample(t, "arrival")}
	for name, emitters := range placedEffects {
		programs[name] = compileLinking(t, host, "emitters: ["+strings.ReplaceAll(emitters, "SPACE", "space: world")+"]")
	}
	for name, program := range programs {
		in := program.Play()
		play := func() {
			for range 600 {
				in.Advance(1.0 / 45)
				in.Frame(render.Camera{})
			}
		}
		play()
		equal(t, name+": allocations", testing.AllocsPerRun(1, play), 0)
	}
}

func TestTheFirstSpinningParticleTurnsBetweenSteps(t *testing.T) {
	in := compile(t, `{fixedTimeStep: 0.1, emitters: [{name: a, smoothEmission: true, bursts: [{time: 0.1001}], angularVelocity: 100}]}`).Play()
	in.AdvanceAll(0.25)
	var drawn engine.Buffers
	in.emitters[0].sim.Fill(&drawn, 0, 1, 0.5)
	within(t, "the rotation halfway through its first step", drawn.Rotation[0]/degree, 5, 0.02)
}
