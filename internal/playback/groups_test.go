package playback

import (
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

// compileLinking compiles an effect whose links all play one other.
func compileLinking(t *testing.T, text, linked string) *Program {
	t.Helper()
	file, err := effect.ParseLinked("test.fx.yaml", []byte(text), effect.NewLoader("test.fx.yaml", func(name string) ([]byte, error) {
		if name != "part.fx.yaml" {
			return nil, fs.ErrNotExist
		}
		return []byte(linked), nil
	}))
	if err != nil {
		t.Fatal(err)
	}
	return compileRandom(t, file.Effect)
}

// wrapped puts all of an effect's emitters in one group that adds nothing to their seeds.
func wrapped(fx *effect.Effect, change func(group *effect.Emitter)) *effect.Effect {
	group := effect.NewGroup("all")
	group.Seed = new(int64(0))
	change(&group)
	rows := []effect.Emitter{group}
	for _, e := range fx.Emitters {
		e.Name = effect.FullName(group.Name, e.Name)
		e.Group = group.Name
		rows = append(rows, e)
	}
	return decl.With(fx, "emitters", rows)
}

// samePlay checks two instances' particles and events, tick by tick, as a game steers both.
func samePlay(t *testing.T, got, want *Instance, game uint64) {
	t.Helper()
	sameEvent := func(a, b Event) bool {
		return a.Event == b.Event && a.Name == b.Name && strings.HasSuffix(a.Emitter, b.Emitter)
	}
	for tick := range uint64(60) {
		playAsAGame(got, game, tick)
		playAsAGame(want, game, tick)
		if got.Checksum() != want.Checksum() || !slices.EqualFunc(got.Events(), want.Events(), sameEvent) {
			t.Fatalf("they differ at tick %d", tick)
		}
	}
}

func forFlatEffects(t *testing.T, check func(t *testing.T, fx *effect.Effect, game uint64)) {
	for seed := range *effectCount / 2 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, randomeffect.Effect(rand.New(rand.NewPCG(seed, 0))), seed) })
	}
}

func TestALinkedEffectPlaysAsTheSameEmittersWrittenInlineDo(t *testing.T) {
	forFlatEffects(t, func(t *testing.T, fx *effect.Effect, game uint64) {
		flat := compileRandom(t, fx)
		grouped := compileRandom(t, wrapped(fx, func(*effect.Emitter) {}))
		samePlay(t, grouped.Play(), flat.Play(), game)

		link := effect.NewLink("all", "part.fx.yaml", fx)
		link.Seed = new(int64(0))
		var set []string
		for _, p := range fx.Parameters {
			set = append(set, fmt.Sprintf("%s: {param: %[1]s}", p.Name))
		}
		host := string(new(effect.File).Bytes(decl.With(decl.With(fx, "exports", []effect.Export(nil)), "emitters", []effect.Emitter{link})))
		host = strings.Replace(host, "    effect: part.fx.yaml\n", "    effect: part.fx.yaml\n    set: {"+strings.Join(set, ", ")+"}\n", 1)
		linked := compileLinking(t, host, string(new(effect.File).Bytes(fx)))
		samePlay(t, linked.Play(), flat.Play(), game)
		for i := range fx.Emitters {
			equal(t, "what keeps it off a GPU", linked.CPUOnly(i+1), flat.CPUOnly(i))
		}
	})
}

func TestAGroupsPlaceEqualsTheInstances(t *testing.T) {
	forFlatEffects(t, func(t *testing.T, fx *effect.Effect, _ uint64) {
		if strings.Contains(string(new(effect.File).Bytes(fx)), "{param: point}") {
			t.Skip("a bound point stays in the effect's frame")
		}
		grouped := compileRandom(t, wrapped(fx, func(g *effect.Emitter) {
			g.Scale = effect.Scale{X: effect.Constant(2.5), Y: effect.Constant(2.5), Z: effect.Constant(2.5)}
			g.Position.X = effect.Constant(3)
			g.Orientation.Z = effect.Constant(30)
			g.Tint.From = color.NRGBA{R: 200, G: 100, A: 128}
			g.Tint.To = g.Tint.From
		})).Play()
		flat := compileRandom(t, fx).Play()
		flat.Teleport(engine.Transform{Position: engine.Vec3{X: 3}, Orientation: engine.Euler(0, 0, 30*degree), Scale: 2.5})
		flat.SetTint(color.NRGBA{R: 200, G: 100, A: 128})
		grouped.Teleport(engine.Transform{})
		for _, in := range []*Instance{grouped, flat} {
			in.AdvanceAll(40 * fx.StepLength())
		}
		equal(t, "the checksum", grouped.Checksum(), flat.Checksum())
	})
}

func TestAGroupsTimeScaleEqualsLongerSteps(t *testing.T) {
	const emitters = `[{name: a, rate: 31, speed: 2, gravity: {y: -3}, lifetime: 0.7, bursts: [{time: 0.21, count: 3}],
		positionOverTime: {x: [[0, 0], [1, 2]]}, forces: [{type: turbulence}], subEmitters: [{emitter: b}]}, {name: b, smoothEmission: true, speed: 1}]`
	for _, timing := range []string{"duration: 1", "duration: 1, loop: true"} {
		fast := compile(t, "{"+timing+", fixedTimeStep: 1/64, emitters: [{name: g, seed: 0, timeScale: 2, emitters: "+emitters+"}]}")
		flat := compile(t, "{"+timing+", fixedTimeStep: 1/32, emitters: "+emitters+"}")
		for _, time := range []float64{0.25, 0.75, 1.25} {
			equal(t, fmt.Sprint(timing, " at ", time), at(fast, time).Checksum(), at(flat, 2*time).Checksum())
		}
	}
}

// birthsOf plays for some seconds, with inputs by the step, and gives the times of all births.
func birthsOf(program *Program, seconds float64, inputs map[int]func(*Instance)) (times []float64, finished float64) {
	in := program.Play()
	in.Listen(engine.EventBirth)
	for step := range int(math.Round(seconds / program.StepLength())) {
		if input := inputs[step]; input != nil {
			input(in)
		}
		in.Advance(program.StepLength())
		for _, event := range in.Events() {
			if event.Kind == Finish {
				finished = math.Round(event.Time*1000) / 1000
			} else {
				times = append(times, math.Round(event.Time*1000)/1000)
			}
		}
	}
	return times, finished
}

func TestWhenAGroupsBurstsFire(t *testing.T) {
	const member = `emitters: [{name: a, lifetime: 0.05, bursts: [{time: 0}, {time: 0.2}]}]`
	fire := func(in *Instance) { in.Trigger("go") }
	stop := func(in *Instance) { in.SetEmitting(false) }
	type inputs = map[int]func(*Instance)
	for _, c := range []struct {
		name, host, group string
		inputs            inputs
		births            []float64
		finished          float64
	}{
		{"start", "duration: 1", "start: 0.3", nil, []float64{0.3, 0.5}, 0.6},
		{"start in each lap", "duration: 1, loop: true", "start: 0.3", nil, []float64{0.3, 0.5, 1.3, 1.5}, 0},
		{"cut short by the effect", "duration: 1", "start: 0.9", nil, []float64{0.9}, 1},
		{"its own duration outlasts the effect's", "duration: 1", "start: 0.9, duration: 0.5", nil, []float64{0.9, 1.1}, 1.2},
		{"start is in the effect's seconds", "duration: 1", "start: 0.3, timeScale: 0.5", nil, []float64{0.3, 0.7}, 0.8},
		{"once in each lap", "duration: 0.8, loop: true", "duration: 0.3", nil, []float64{0, 0.2, 0.8, 1, 1.6, 1.8}, 0},
		{"loops while the effect emits", "duration: 1", "start: 0.1, duration: 0.3, loop: true", nil, []float64{0.1, 0.3, 0.4, 0.6, 0.7, 0.9}, 1},
		{"loops across the effect's laps", "duration: 0.5, loop: true", "duration: 0.7, loop: true", nil, []float64{0, 0.2, 0.7, 0.9, 1.4, 1.6}, 0},
		{"loops afresh from its start", "duration: 1, loop: true", "start: 0.6, duration: 0.3, loop: true", nil, []float64{0.6, 0.8, 0.9, 1.6, 1.8, 1.9}, 0},
		{"holds until released", "duration: 0.1", "duration: 0.6, hold: {start: 0.1, end: 0.5}", inputs{7: (*Instance).Release}, []float64{0, 0.2, 0.6}, 0.8},
		{"in each pass of the effect's hold", "duration: 1, hold: {start: 0.2, end: 0.7}", "start: 0.3, duration: 0.3", inputs{9: (*Instance).Release}, []float64{0.3, 0.5, 0.8, 1}, 1.1},
		{"prewarmed", "duration: 1, loop: true, prewarm: 0.6", "start: 0.9, duration: 0.5", nil, []float64{0.1, 0.9, 1.1, 1.9}, 0},
		{"triggers overlap", "duration: 1", "trigger: go, start: 0.2", inputs{3: fire, 4: fire, 12: fire}, []float64{0.5, 0.6, 0.7, 0.8, 1.4, 1.6}, 1.7},
		{"triggered in a loop plays once", "duration: 0.5, loop: true", "trigger: go, start: 0.2, timeScale: 2", inputs{3: fire}, []float64{0.5, 0.6}, 0.7},
		{"a triggered loop ends with the effect", "duration: 1", "trigger: go, start: 0.2, duration: 0.3, loop: true", inputs{1: fire}, []float64{0.3, 0.5, 0.6, 0.8, 0.9}, 1},
		{"a triggered loop has a lap at least", "duration: 0.1", "trigger: go, start: 0.2, duration: 0.3, loop: true", inputs{5: fire}, []float64{0.7, 0.9}, 1},
		{"a triggered hold", "duration: 0.1", "trigger: go, start: 0.2, duration: 0.6, hold: {start: 0.1, end: 0.5}", inputs{1: fire, 9: (*Instance).Release}, []float64{0.3, 0.5, 0.9}, 1},
		{"stopped", "duration: 1", "trigger: go, start: 0.2", inputs{3: fire, 6: stop}, []float64{0.5}, 0.7},
		{"disabled", "duration: 1", "enabled: false", nil, nil, 0.1},
	} {
		t.Run(c.name, func(t *testing.T) {
			program := compile(t, fmt.Sprintf("{fixedTimeStep: 0.1, %s, emitters: [{name: g, %s, %s}]}", c.host, c.group, member))
			births, finished := birthsOf(program, 1.9, c.inputs)
			if !slices.Equal(births, c.births) || finished != c.finished {
				t.Errorf("births at %v and finished at %v, want %v and %v", births, finished, c.births, c.finished)
			}
		})
	}
}

func TestNestedTimingsAddUp(t *testing.T) {
	const inner = `{name: h, start: 0.4, duration: 0.2, loop: true, timeScale: 0.5, emitters: [{name: a, lifetime: 0.01, bursts: [{time: 0.05}]}]}`
	// The outer group lasts 0.7 s. The inner starts 0.2 s into it, and has laps of 0.2 s.
	for outer, want := range map[string][]float64{
		"start: 0.1":              {0.35, 0.55, 0.75},
		"start: 0.1, trigger: go": {0.45, 0.65, 0.85},
	} {
		program := compile(t, "{fixedTimeStep: 0.05, emitters: [{name: g, duration: 1.4, timeScale: 2, "+outer+", emitters: ["+inner+"]}]}")
		got, _ := birthsOf(program, 2, map[int]func(*Instance){2: func(in *Instance) { in.Trigger("go") }})
		if !slices.Equal(got, want) {
			t.Errorf("with %s, births at %v, want %v", outer, got, want)
		}
	}
}

func TestAGroupsStartDelaysItsCurves(t *testing.T) {
	program := compile(t, `{duration: 2, emitters: [{name: g, start: 0.5, emitters: [
		{name: a, space: local, bursts: [{count: 1}], lifetime: 9, positionOverTime: {x: [[0, 0], [1, 4]]}}]}]}`)
	isAt(t, at(program, 1.5), 1, 2, 0)
}

func TestTwoLinksToOneFileDiffer(t *testing.T) {
	in := at(compileLinking(t, `emitters: [{name: a, effect: part.fx.yaml}, {name: b, effect: part.fx.yaml}]`,
		`emitters: [{name: sparks, bursts: [{count: 5}], shape: {type: sphere}}]`), 0.1)
	a, b := particlesOf(in, 1), particlesOf(in, 3)
	equal(t, "the counts", [3]int{len(a), len(b), in.CountWithin(0)}, [3]int{5, 5, 5})
	equal(t, "they are alike", reflect.DeepEqual(a, b), false)
}

func TestAGroupFollowsParametersAndTakesItsCollidersAlong(t *testing.T) {
	in := compile(t, `
parameters: [{name: where, type: point}, {name: team, type: color}]
emitters:
  - name: g
    position: {param: where}
    tint: {param: team}
    emitters:
      - {name: rider, space: local, position: {x: 1}, bursts: [{count: 1}], lifetime: 9}
      - {name: faller, position: {y: 1}, bursts: [{time: 0.5}], lifetime: 9, gravity: {y: -10}, colliders: [{type: plane, space: effect, bounce: 0}]}
`).Play()
	in.AdvanceAll(0.25)
	in.SetPoint("where", engine.Vec3{X: 2, Y: 3})
	in.SetColor("team", color.NRGBA{R: 255, G: 128, A: 255})
	in.SetTint(color.NRGBA{R: 128, G: 255, B: 255, A: 255})
	in.AdvanceAll(2)
	isAt(t, in, 1, 3, 3)
	within(t, "the height at rest", particlesOf(in, 2)[0].Position[1], 3, 0.01)
	equal(t, "the tint", particlesOf(in, 1)[0].Tint, color.NRGBA{R: 128, G: 128, A: 255})
}

func TestABoundPointIsInTheEffectsFrameAndAConstantInTheGroups(t *testing.T) {
	in := at(compile(t, `
parameters: [{name: aim, type: point, point: {x: 4}}]
emitters:
  - name: g
    position: {y: 1}
    orientation: {z: 90}
    scale: 2
    emitters:
      - {name: bound, bursts: [{count: 1}], render: {mode: beam, to: {param: aim}}}
      - {name: constant, bursts: [{count: 1}], render: {mode: beam, to: {x: 4}}}
      - {name: coin, bursts: [{count: 1}], lifetime: 0.500001, arrive: {at: {param: aim}}}
`), 0.5)
	samePoint(t, "the bound end", beamLines(in, 1)[0][0], engine.Vec3{X: 4})
	samePoint(t, "the constant end", beamLines(in, 2)[0][0], engine.Vec3{Y: 9})
	isAt(t, in, 3, 4, 0)
}

func TestASubEmitterPlaysAGroupOnItsParent(t *testing.T) {
	// The parent goes along X at 2 u/s, turned by 90° and of size 3, and dies at 0.5 s. Its group is 1 along X, and
	// twice the size. The inner one is a further 1 along Y, turned by 90° and twice the size again.
	const text = `
dimensions: %d
emitters:
  - {name: parent, bursts: [{count: 1}], lifetime: 0.5, velocity: {x: 2}, rotation: 90, size: 3, tint: "#ff8000", subEmitters: [{emitter: g, %s}]}
  - name: g
    position: {x: 1}
    scale: 2
    emitters:
      - name: h
        position: {y: 1}
        orientation: {z: 90}
        scale: 2
        start: 0.25
        emitters:
          - {name: world, position: {x: 0.25}, bursts: [{count: 1}], lifetime: 1}
          - {name: local, space: local, position: {x: 0.25}, bursts: [{count: 1}], lifetime: 1}
`
	for _, c := range []struct {
		flags        string
		time         float64
		world, local [2]float64
		size         float32
	}{
		{"event: death", 1, [2]float64{2, 3}, [2]float64{2, 3}, 4},
		{"event: death, inheritRotation: true", 1, [2]float64{-2, 1}, [2]float64{-2, 1}, 4},
		{"event: death, inheritSize: true", 1, [2]float64{2, 3}, [2]float64{2, 9}, 12},
		{"event: death, inheritVelocity: 0.5", 1, [2]float64{2.5, 3}, [2]float64{2.5, 3}, 4},
		{"event: birth", 0.4, [2]float64{1, 3}, [2]float64{1, 3}, 4},
		{"event: birth, follow: true", 0.4, [2]float64{1.5, 3}, [2]float64{1.8, 3}, 4},
		{"event: life", 0.4, [2]float64{1.5, 3}, [2]float64{1.8, 3}, 4},
		{"event: life, inheritRotation: true", 0.9, [2]float64{-2.5, 1}, [2]float64{-2, 1}, 4},
	} {
		for _, dimensions := range []int{2, 3} {
			t.Run(fmt.Sprint(c.flags, " in ", dimensions), func(t *testing.T) {
				in := at(compile(t, fmt.Sprintf(text, dimensions, c.flags+", inheritColor: true")), c.time)
				isAt(t, in, 3, c.world[0], c.world[1])
				isAt(t, in, 4, c.local[0], c.local[1])
				for _, row := range []int{3, 4} {
					within(t, "the size", particlesOf(in, row)[0].Size[0], float64(c.size), 1e-4)
					equal(t, "the tint", particlesOf(in, row)[0].Tint, color.NRGBA{R: 255, G: 128, A: 255})
				}
				equal(t, "the group's particles", in.CountWithin(1), 2)
			})
		}
	}
	dying := compile(t, fmt.Sprintf(text, 3, "event: life, dieWithParent: true"))
	equal(t, "particles while the parent lives", at(dying, 0.45).Total(), 3)
	equal(t, "finished with the parent", at(dying, 0.55).Finished(), true)
}

func TestEachPlayingOfALinkHasRoomAndGoesOffAfterAStop(t *testing.T) {
	program := compileLinking(t, `emitters: [{name: shell, bursts: [{count: 7}], lifetime: 0.5, subEmitters: [{emitter: hit, count: 2}]}, {name: hit, effect: part.fx.yaml}]`,
		`{duration: 1, loop: true, emitters: [{name: flash, capacity: 1, bursts: [{time: 0.1}], lifetime: 0.2, subEmitters: [{emitter: smoke}]}, {name: smoke, lifetime: 0.3}]}`)
	in := program.Play()
	in.AdvanceAll(0.1)
	in.SetEmitting(false)
	in.AdvanceAll(0.45)
	equal(t, "particles before the flashes", in.Total(), 0)
	equal(t, "finished before the flashes", in.Finished(), false)
	in.AdvanceAll(0.15)
	equal(t, "flashes", in.Count(2), 14)
	equal(t, "batches", len(in.Frame(render.Camera{}).Batches), 1)
	in.AdvanceAll(0.2)
	equal(t, "smoke", in.Count(3), 14)
	in.AdvanceAll(0.25)
	equal(t, "finished", in.Finished(), true)
	within(t, "the span", float32(program.Span()), 1.1, 0.04)
}

func TestPlayingsAndTheirRoomStopAtTheirLimits(t *testing.T) {
	const member = "emitters: [{name: a, capacity: %d, bursts: [{time: 0.5, count: %[1]d}]}]"
	triggered := func(capacity, firings int) int {
		in := compile(t, fmt.Sprintf("{fixedTimeStep: 1/256, emitters: [{name: g, trigger: go, "+member+"}]}", capacity)).Play()
		for range firings {
			in.Trigger("go")
			in.AdvanceAll(1.0 / 256)
		}
		in.AdvanceAll(0.6)
		return in.Count(1)
	}
	setOff := func(parents int) int {
		return at(compile(t, fmt.Sprintf("emitters: [{name: g, "+member+"}, {name: p, capacity: %d, bursts: [{count: %[2]d}], subEmitters: [{emitter: g, event: birth}]}]", 2, parents)), 0.6).Count(1)
	}
	for over := range 2 {
		equal(t, "particles of triggered playings", triggered(2, limits.TriggeredPlayings+over), 2*limits.TriggeredPlayings)
		equal(t, "particles of parents' playings", setOff(limits.Playings+over), 2*limits.Playings)
		equal(t, "particles in the shared room", triggered(limits.SharedCapacity/4, 4+over), limits.SharedCapacity)
	}
}

func TestAChildTakesTheColourOfItsParentsGroupOnce(t *testing.T) {
	in := at(compile(t, `
emitters:
  - name: g
    tint: "#ff8000"
    emitters:
      - {name: a, bursts: [{count: 1}], subEmitters: [{emitter: inside, event: birth, inheritColor: true}, {emitter: outside, event: birth, inheritColor: true}]}
      - {name: inside}
  - {name: outside}
`), 0.1)
	for _, row := range []int{2, 3} {
		equal(t, in.emitters[row].Name+"'s tint", particlesOf(in, row)[0].Tint, color.NRGBA{R: 255, G: 128, A: 255})
	}
}

func TestEventsPassBetweenClocks(t *testing.T) {
	in := compile(t, `
emitters:
  - {name: g, timeScale: 4, emitters: [{name: a, bursts: [{count: 1}], lifetime: 1.03, velocity: {x: 1}, events: [{name: pop}], subEmitters: [{emitter: b, inheritVelocity: 1}]}]}
  - {name: b, smoothEmission: true}
`).Play()
	in.AdvanceAll(0.5)
	event := in.Events()[0]
	equal(t, "the emitter", event.Emitter, "g/a")
	within(t, "the time", float32(event.Time), 1.03/4, 1e-6)
	within(t, "the speed", event.Velocity.X, 4, 1e-6)
	isAt(t, in, 2, 2, 0)
}

func TestPlayingGroupsAllocatesNothingOnceWarm(t *testing.T) {
	in := compileSample(t, "groups").Play()
	frame := 0
	play := func() {
		if frame++; frame%20 == 0 {
			in.Trigger("hit")
		}
		in.SetNumber("power", float64(frame%3))
		in.Advance(1.0 / 60)
		in.Frame(render.Camera{})
	}
	for range 1500 {
		play()
	}
	equal(t, "allocations", testing.AllocsPerRun(200, play), 0)
}

func TestEditingAGroupChangesOnlyItsMembersCacheKeys(t *testing.T) {
	keys := func(settings string) []cacheKey {
		return compile(t, "emitters: [{name: a, rate: 1}, {name: g, "+settings+", emitters: [{name: h, emitters: [{name: b, rate: 1}]}]}]").summary().cacheKeys
	}
	before := keys("enabled: true")
	for _, edit := range []string{"position: {x: 1}", "orientation: {x: 1}", "scale: 2", "tint: '#f00'", "seed: 1", "start: 1", "timeScale: 2", "duration: 1", "trigger: go", "enabled: false"} {
		after := keys(edit)
		equal(t, edit+": the other emitter's key is kept", after[0] == before[0], true)
		equal(t, edit+": the member's key is kept", after[3] == before[3], false)
	}
}

func TestATriggeredGroupLooksAsItsEmittersDoFromTheStart(t *testing.T) {
	for name, settings := range map[string]string{
		"falling":   "rate: 20, velocity: {x: 1, y: 2}, gravity: {y: -3}, drag: 0.5",
		"orbiting":  "rate: 20, position: {x: 1}, velocity: {x: 1}, orbit: 90, radialAcceleration: -1, tangentialAcceleration: 1",
		"pushed":    "bursts: [{time: 0.1, interval: 0.2, cycles: 3}], forces: [{type: radial, space: effect, position: {x: 1}, strength: 2}]",
		"keyed":     "rate: 20, positionOverTime: {x: [[0, 0], [1, 2]]}, rateOverTime: [[0, 1], [1, 0]], orientation: {z: 20}, velocity: {y: 1}",
		"smooth":    "rate: 20, smoothEmission: true, velocity: {y: 1}, velocityOverLife: {x: 1}, rotation: 10",
		"colliding": "rate: 20, position: {y: 0.3}, gravity: {y: -9}, colliders: [{type: plane, space: effect}]",
		"arriving":  "rate: 20, arrive: {at: {x: 2}}",
	} {
		for _, space := range []string{"world", "local"} {
			for _, dimensions := range []int{2, 3} {
				t.Run(fmt.Sprint(name, " ", space, dimensions), func(t *testing.T) {
					play := func(trigger string) []ParticleState {
						in := compile(t, fmt.Sprintf(`{dimensions: %d, duration: 1, emitters: [{name: g, position: {x: 1}, orientation: {z: 40}, scale: 1.5, start: 0.1, duration: 1, %s
							emitters: [{name: a, space: %s, %s}]}]}`, dimensions, trigger, space, settings)).Play()
						in.Teleport(engine.Transform{Position: engine.Vec3{Y: 2}, Orientation: engine.Euler(0, 0, 1), Scale: 0.5})
						in.Trigger("go")
						in.AdvanceAll(0.8)
						return particlesOf(in, 1)
					}
					got, want := play("trigger: go,"), play("")
					if len(got) != len(want) || len(want) == 0 {
						t.Fatalf("%d particles, want %d", len(got), len(want))
					}
					for i := range want {
						if name == "keyed" {
							got[i].Velocity = want[i].Velocity // A follower's includes that of its frame.
						}
						wanted := want[i].floats()
						for k, value := range got[i].floats() {
							within(t, fmt.Sprint("value ", k, " of particle ", i), *value, float64(*wanted[k]), 2e-3)
						}
						if t.Failed() {
							return
						}
					}
				})
			}
		}
	}
}
