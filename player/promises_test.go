package player

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

func TestBirthsAreEvenAtAnyFrameRate(t *testing.T) {
	for _, timeStep := range []string{"1/60", "off"} {
		for _, fps := range []int{10, 24, 144, 240} {
			t.Run(fmt.Sprint(fps, " fps, step ", timeStep), func(t *testing.T) {
				in := start(t, `{fixedTimeStep: `+timeStep+`, emitters: [{name: a, rate: 100, lifetime: 5, smoothEmission: true}]}`)
				for frame := 1; frame <= fps; frame++ {
					in.MoveTo(10*float32(frame)/float32(fps), 0, 0)
					in.Advance(1 / float64(fps))
				}
				all := particles(in, 0)
				equal(t, "count", len(all), 100)
				for i, p := range all[1:] {
					near(t, "gap", p.Position[0]-all[i].Position[0], 0.1, 1e-4)
					near(t, "gap in age", all[i].Age-p.Age, 0.01, 1e-5)
				}
			})
		}
	}
}

func TestNothingIsBornAlongAJump(t *testing.T) {
	for name, jump := range map[string]func(*Instance){
		"stopped":                 func(in *Instance) { in.Stop(); in.MoveTo(100, 0, 0); in.Advance(step); in.Resume() },
		"stopped within one tick": func(in *Instance) { in.Stop(); in.MoveTo(100, 0, 0); in.Resume() },
		"teleported":              func(in *Instance) { in.TeleportTo(100, 0, 0) },
		"restarted":               func(in *Instance) { in.MoveTo(100, 0, 0); in.Restart(); in.Advance(0) },
	} {
		t.Run(name, func(t *testing.T) {
			in := start(t, `emitters: [{name: a, ratePerUnit: 10, lifetime: 5}]`)
			run(in, 0.1)
			jump(in)
			in.MoveTo(101.05, 0, 0)
			in.Advance(0.1)
			equal(t, "count", in.Count(), 10)
			for i, p := range particles(in, 0) {
				near(t, "x", p.Position[0], 100.1+0.1*float64(i), 1e-3)
			}
		})
	}
}

func TestFinishedAgreesWithWhatIsVisible(t *testing.T) {
	in := start(t, `emitters: [{name: a, lifetime: 1.5, smoothEmission: true, bursts: [{count: 20}, {count: 20, trigger: again}]}]`)
	var events []Event
	for range 93 {
		events = append(events, run(in, step)...)
		equal(t, "finished", in.Finished(), in.Count() == 0)
	}
	equal(t, "events", len(events), 1)
	equal(t, "kind", events[0].Kind, EventFinish)
	near(t, "finish", events[0].Time, 1.5, 1e-9)

	near(t, "time", in.Time(), 1.55, 1e-9)
	in.Trigger("again")
	equal(t, "finished once triggered", in.Finished(), false)
	in.Advance(step)
	equal(t, "alive", in.Count(), 20)
	equal(t, "further finishes", len(run(in, 3)), 1)
}

func TestPrewarmWaitsForPlacement(t *testing.T) {
	fx := load(t, `{prewarm: 5, emitters: [{name: a, rate: 10, lifetime: 2, bursts: [{trigger: pop, count: 0}]}]}`)
	moved := func(first func(*Instance)) *Instance {
		in := fx.Play()
		first(in)
		in.MoveTo(500, 0, 0)
		return in
	}
	for name, in := range map[string]*Instance{
		"played there":    fx.Play(At(500, 0, 0)),
		"from a pool":     fx.NewPool(1).Play(At(500, 0, 0)),
		"moved there":     moved(func(*Instance) {}),
		"triggered first": moved(func(in *Instance) { in.Trigger("pop") }),
		"released first":  moved((*Instance).Release),
	} {
		t.Run(name, func(t *testing.T) {
			in.Advance(step)
			quads := drawn(in.Frame(render.Camera{}))
			near(t, "count", float64(len(quads)), 20, 1)
			for _, quad := range quads {
				equal(t, "x", quad.Position[0], 500)
			}
		})
	}
}

func TestHiddenSettingsDoNothing(t *testing.T) {
	for _, c := range []struct{ form, hidden string }{
		{"space: local%s", ", inheritVelocity: 1"},
		{"bursts: [{count: 3%s}]", ", interval: 0.1"},
		{"shape: {type: point%s}", ", radius: 3, from: edge, size: 4, arc: 90, toward: {x: 1}"},
		{"shape: {type: sphere%s}", ", arc: 90, angle: 5, innerRadius: 0.9, height: 4, size: 3"},
		{"shape: {type: box, direction: random%s}", ", spread: 30, radius: 4, length: 3"},
		{"shape: {type: circle%s}", ", innerRadius: 0.9, tubeRadius: 2, angle: 5"},
		{"size: 1%s", ", spinOverLife: [0, 3], dragOverLife: [0, 3], fullSpeed: 1, frameDuration: 0.1, frameLoop: true"},
		{"frames: {columns: 2, rows: 2}, frameSequence: [0, 1, 2]%s", ", frameLoop: true"},
		{"forces: [{type: vortex, position: {x: 1}%s}]", ", killRadius: 5, velocity: {x: 4}, falloff: linear"},
		{"forces: [{type: radial, position: {x: 1}%s}]", ", radius: 0.2, axis: {x: 1}"},
		{"colliders: [{type: plane, position: {y: 0.3}, normal: {y: -1}%s}]", ", orientation: {z: 70}, radius: 3, size: 3"},
		{"colliders: [{type: sphere, position: {y: 1.3}, kill: true%s}]", ", lifeLoss: 0.1, normal: {x: 1}"},
		{"subEmitters: [{emitter: b, event: birth%s}]", ", rate: 90, ratePerUnit: 9"},
		{"render: {mode: quad%s}", ", withQuad: true, mesh: 'builtin:cone', backFaces: false, shading: 1, stretch: 2, normal: {x: 1}, blendFrames: true"},
		{"render: {mode: mesh%s}", ", points: 3, interval: 1, width: 4, widthOverLength: [1, 0], tileLength: 1, scroll: 2, smoothing: 2, axis: {x: 1}, erode: true, erosionSoftness: 1"},
		{"render: {mode: trail%s}", ", facing: velocity, stretch: 1, pivot: {y: 1}, tilt: {x: 9}, spinAxis: {x: 1}, order: depth, additiveOverLife: [1, 0], erosionOverLife: [0, 1], axis: {x: 1}"},
		{"render: {mode: ribbon%s}", ", points: 3, interval: 1, erosionSoftness: 1, shading: 1"},
		{"blend: additive, render: {filter: nearest%s}", ", mipmaps: false, additiveOverLife: [1, 0]"},
	} {
		t.Run(fmt.Sprintf(c.form, c.hidden), func(t *testing.T) {
			play := func(hidden string) string {
				in := start(t, `emitters: [{name: b}, {name: a, rate: 30, speed: 1, `+fmt.Sprintf(c.form, hidden)+`}]`)
				in.MoveTo(0.2, 0, 0)
				run(in, 1.5)
				return in.Checksum() + picture(in.Frame(render.Camera{}))
			}
			equal(t, "the same particles and frame", play(c.hidden) == play(""), true)
		})
	}
}

// Prewarm is not hidden by turning the loop off, because it still acts.
func TestPrewarmNeedsNoLoop(t *testing.T) {
	equal(t, "count", start(t, `{loop: false, prewarm: 3, emitters: [{name: a, rate: 10}]}`).Count(), 10)
}

func TestEveryWayToATimeGivesTheSameParticles(t *testing.T) {
	fx := load(t, `{seed: 3, emitters: [{name: a, rate: 50, lifetime: [1, 3], speed: [1, 2], drag: 0.7, shape: {type: sphere}, forces: [{type: turbulence}]}]}`)
	played := fx.Play()
	run(played, 2)
	for name, reach := range map[string]func(*Instance){
		"cold jump":      func(in *Instance) { in.Seek(2) },
		"scrubbing back": func(in *Instance) { in.Seek(5); in.Seek(3.3); in.Seek(2) },
		"played past":    func(in *Instance) { run(in, 5); in.Seek(2) },
		"export at 24 fps": func(in *Instance) {
			for frame := range 49 {
				in.playing.Show(float64(frame) / 24)
			}
		},
	} {
		in := fx.Play()
		reach(in)
		if in.Count() == 0 || !slices.Equal(particles(in, 0), particles(played, 0)) {
			t.Errorf("%s gives other particles than playing", name)
		}
	}
}

func TestCopiesDifferYetReplay(t *testing.T) {
	const sparks = `{name: sparks, bursts: [{count: 5}], shape: {type: sphere}, speed: [1, 2]}`
	patterns := func(text string, emitter, copies int, options ...Option) (all []string) {
		pool := load(t, text).NewPool(copies)
		for range copies {
			pool.Play(options...)
		}
		pool.Advance(0.1)
		for _, in := range pool.playing {
			all = append(all, fmt.Sprint(particles(in, emitter)))
		}
		return all
	}
	const alone, joined = `emitters: [` + sparks + `]`, `emitters: [{name: other, rate: 90, speed: [0, 1]}, ` + sparks + `]`
	ten, twins := patterns(alone, 0, 10), patterns(alone, 0, 2, Seed(7))
	equal(t, "different patterns", len(slices.Compact(slices.Sorted(slices.Values(ten)))), 10)
	equal(t, "the same on the next run", slices.Equal(patterns(alone, 0, 10), ten), true)
	equal(t, "second with seed 7", twins[1], twins[0])
	equal(t, "the same beside another emitter", slices.Equal(patterns(joined, 1, 10), ten), true)
	equal(t, "seed 7 beside another emitter", slices.Equal(patterns(joined, 1, 2, Seed(7)), twins), true)
}

func TestChildrenAreBornAtTheMomentOfDeath(t *testing.T) {
	for _, stepping := range []string{"fixedTimeStep: off", "fixedTimeStep: 0.3", "maxStepsPerTick: 18"} {
		t.Run(stepping, func(t *testing.T) {
			in := start(t, `{`+stepping+`, emitters: [
				{name: parent, speed: 1, lifetime: 10, smoothEmission: true, bursts: [{count: 1}], subEmitters: [{emitter: child, count: 8}]},
				{name: child, smoothEmission: true, events: [{name: born, event: birth}]}]}`)
			var births []Event
			for range 34 {
				in.Advance(0.3)
				births = slices.AppendSeq(births, in.Events())
			}
			equal(t, "births", len(births), 8)
			for i, p := range particles(in, 1) {
				near(t, "time", births[i].Time, 10, 1e-5)
				near(t, "age", p.Age, 0.2, 1e-5)
				nearPoint(t, "position", p.Position, 0, 10, 0)
			}
		})
	}
}

func TestEachParentGetsItsFullShare(t *testing.T) {
	play := func(limit string) *Instance {
		in := start(t, `emitters: [
			{name: rockets, shape: {type: line}, bursts: [{count: 5}], subEmitters: [{emitter: sparks, count: 40}]},
			{name: sparks, overflow: drop, capacity: `+limit+`}]`)
		run(in, 1.1)
		return in
	}
	shares := map[[3]float32]int{}
	for _, p := range particles(play("1000"), 1) {
		shares[p.Position]++
	}
	equal(t, "rockets", len(shares), 5)
	for _, share := range shares {
		equal(t, "sparks of a rocket", share, 40)
	}
	capped := play("100")
	equal(t, "sparks under a cap", capped.playing.Count(1), 100)
	equal(t, "dropped", capped.playing.Stats(1).Dropped, 100)
}
