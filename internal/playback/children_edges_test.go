package playback

import (
	"fmt"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

func TestAParentThatLivesWithinOneStepStillPlaysItsChild(t *testing.T) {
	in := at(compile(t, `
fixedTimeStep: 0.1
emitters:
  - {name: parent, bursts: [{time: 0.02, count: 3}], smoothEmission: true, lifetime: 0.05, velocity: {x: 10},
     subEmitters: [{emitter: child, event: life, follow: true}]}
  - {name: child, rate: 100, bursts: [{count: 2}, {time: 0.06, count: 50}], lifetime: 9}
`), 1)
	equal(t, "children", in.Count(1), 3*(5+2))
	within(t, "x", particlesOf(in, 1)[0].Position[0], 0.5, 1e-5)
}

func TestSmoothChildrenLieEvenlyAlongTheirParentsWay(t *testing.T) {
	// The first link's births are made together, and the second's one at a time.
	for _, link := range []string{"", "inheritColor: true"} {
		in := at(compile(t, `
fixedTimeStep: 0.1
emitters:
  - {name: parent, bursts: [{count: 2}], lifetime: 0.755, velocity: {x: 10}, shape: {type: line, length: 200, even: true},
     subEmitters: [{emitter: child, event: life, `+link+`}]}
  - {name: child, rate: 100, smoothEmission: true, lifetime: 9}
`), 1)
		equal(t, "children", in.Count(1), 2*75)
		for _, p := range particlesOf(in, 1) {
			start := math.Copysign(100, float64(p.Position[0]))
			within(t, "x", p.Position[0], start+10*(1-float64(p.Age)), 1e-3)
		}
	}
}

func TestChildrenMadeTogetherKeepTheirOwnParents(t *testing.T) {
	in := at(compile(t, `
dimensions: 2
emitters:
  - {name: parent, bursts: [{count: 4}], lifetime: 9, shape: {type: circle, radius: 10, from: edge, even: true}, speed: 1, aligned: true,
     subEmitters: [{emitter: child, event: life, inheritRotation: true, inheritVelocity: 1}, {emitter: moon, event: life}]}
  - {name: child, bursts: [{count: 1}], lifetime: 9, position: {x: 1}, velocity: {x: 2}}
  - {name: moon, bursts: [{count: 1}], lifetime: 9, shape: {type: circle, radius: 1, from: edge}, orbit: 180}
`), 1)
	for i, parent := range particlesOf(in, 0) {
		out := vec(parent.Position).Unit()
		child := particlesOf(in, 1)[i]
		within(t, "the child's place", vec(child.Position).Sub(out.Scale(10+1+3)).Length(), 0, 1e-3)
		within(t, "its rotation", float32(math.Remainder(float64(child.Rotation-parent.Rotation), 360)), 0, 0.01)
		within(t, "the moon's radius", vec(particlesOf(in, 2)[i].Position).Sub(out.Scale(10)).Length(), 1, 1e-3)
	}
}

func TestFollowersKeepToALocalParentBetweenSteps(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		in := compile(t, `
emitters:
  - {name: parent, space: local, bursts: [{count: 1}], lifetime: 9, position: {x: 1}, render: {mode: none},
     subEmitters: [{emitter: child, event: life, follow: true, inheritRotation: true}]}
  - {name: child, space: `+space+`, bursts: [{count: 1}], lifetime: 9, position: {x: 2}}
`).Play()
		in.Advance(0.1)
		for i, move := range []func(engine.Transform){in.Move, in.Teleport} {
			x := float32(10 * (i + 1))
			move(engine.Transform{Position: engine.Vec3{X: x}, Orientation: engine.Euler(0, 0, math.Pi/2)})
			for _, dt := range []float64{0.001, 0.05} {
				in.Advance(dt)
				drawn := in.Frame(render.Camera{}).Batches[0].Instances[0].Position
				within(t, fmt.Sprint(space, " after ", dt), vec(drawn).Sub(engine.Vec3{X: x, Y: 3}).Length(), 0, 1e-4)
			}
		}
	}
}

func TestAFollowerHasItsParentsVelocityFarFromTheOrigin(t *testing.T) {
	in := compile(t, `
emitters:
  - {name: parent, bursts: [{count: 1}], lifetime: 9, velocity: {x: 0.1}, subEmitters: [{emitter: child, event: life, follow: true}]}
  - {name: child, bursts: [{count: 1}], lifetime: 9, velocity: {y: 1}}
`).Play()
	in.Teleport(engine.Transform{Position: engine.Vec3{X: 1e5}})
	for range 10 {
		in.Advance(1.0 / 60)
		equal(t, "velocity", particlesOf(in, 1)[0].Velocity, [3]float32{0.1, 1, 0})
	}
}

func TestChildrenOfGoneParentsEnd(t *testing.T) {
	program := compile(t, `
emitters:
  - {name: parent, capacity: 1, bursts: [{count: 1}, {time: 0.5, count: 1}], lifetime: 9,
     subEmitters: [{emitter: tied, event: life, dieWithParent: true}, {emitter: free, event: life}]}
  - {name: tied, rate: 10, lifetime: 9}
  - {name: free, rate: 10, lifetime: 9}
`)
	in := at(program, 0.75)
	equal(t, "tied children, once the first parent is replaced", in.Count(1), 2)
	equal(t, "free ones", in.Count(2), 4+2)
	in.Kill()
	in.Advance(0.1)
	equal(t, "particles after Kill", in.Total(), 0)
	in.Restart()
	in.Seek(0.75)
	equal(t, "a replay", in.Checksum(), at(program, 0.75).Checksum())
}

func TestAHitThatKillsGivesNoChildThatWouldDieWithIt(t *testing.T) {
	in := at(compile(t, `
emitters:
  - {name: parent, bursts: [{count: 1}], position: {y: 0.5}, velocity: {y: -1}, colliders: [{kill: true}],
     subEmitters: [{emitter: child, event: collision, dieWithParent: true}]}
  - {name: child, lifetime: 9}
`), 1)
	equal(t, "births", in.Stats(1).Spawned, 0)
}

func TestDensityAndChanceThinLifeChildrenOnce(t *testing.T) {
	for _, c := range []struct {
		parents         int
		chance, density float64
		want            int
	}{{10, 1, 0.5, 5 * 20}, {1, 1, 0.5, 10}, {10, 1, 2, 20 * 20}, {10, 0, 1, 0}} {
		in := compile(t, fmt.Sprintf(`
emitters:
  - {name: parent, bursts: [{count: %d}], lifetime: 9, subEmitters: [{emitter: child, event: life, probability: %g}]}
  - {name: child, rate: 20, lifetime: 9}
`, c.parents, c.chance)).Play()
		in.SetDensity(c.density)
		in.Seek(1)
		equal(t, fmt.Sprintf("children of %+v", c), in.Count(1), c.want)
	}
}

func TestAFloodOfLifeChildrenIsCountedAndNotMade(t *testing.T) {
	for _, overflow := range []string{"drop", "replace-oldest"} {
		in := at(compile(t, `
fixedTimeStep: 0.5
emitters:
  - {name: parent, bursts: [{count: 1000}], lifetime: 9, speed: 1, subEmitters: [{emitter: child, event: life}]}
  - {name: child, rate: 1e6, smoothEmission: true, capacity: 10, lifetime: 9, overflow: `+overflow+`}
`), 1)
		stats := in.Stats(1)
		equal(t, "children", in.Count(1), 10)
		equal(t, "lost", stats.Dropped+stats.Replaced, 1e9-10)
	}
}

func TestEndRadiusCountsFromTheParentForTheFirstChildToo(t *testing.T) {
	in := at(compile(t, `
dimensions: 2
emitters:
  - {name: parent, bursts: [{count: 1}], position: {x: 5}, subEmitters: [{emitter: child, event: life}]}
  - {name: child, bursts: [{count: 1}], lifetime: 2, shape: {type: circle, radius: 1, from: edge}, endRadius: 3}
`), 1)
	within(t, "radius", vec(particlesOf(in, 1)[0].Position).Sub(engine.Vec3{X: 5}).Length(), 2, 1e-3)
}

func TestTheSpanEndsWithTheLastLifeChild(t *testing.T) {
	for _, c := range []struct {
		link, child string
		want        float64
	}{
		{"", "rate: 10, lifetime: 2", 1 + 3 + 2},
		{"", "bursts: [{time: 1.5, count: 1}], lifetime: 2", 1 + 1.5 + 2},
		{"", "rate: 10, length: 2, lifetime: 2", 1 + 2 + 2},
		{"dieWithParent: true", "rate: 10, lifetime: 2", 1 + 3},
		{"dieWithParent: true", "rate: 10, lifetime: infinite", 1 + 3},
	} {
		program := compile(t, `
duration: 1.2
emitters:
  - {name: parent, bursts: [{time: 1, count: 1}], lifetime: 3, subEmitters: [{emitter: child, event: life, `+c.link+`}]}
  - {name: child, `+c.child+"}")
		within(t, c.link+" "+c.child, float32(program.Span()), c.want, 1e-6)
		equal(t, "finished by then", at(program, program.Span()).Finished(), true)
	}
}

func TestChildrenAllocateNothingOnceWarm(t *testing.T) {
	in := compileSample(t, "children").Play()
	tick := func() {
		in.Advance(1.0 / 45)
		in.Frame(render.Camera{})
	}
	for range 45 * 20 {
		tick()
	}
	equal(t, "allocations", testing.AllocsPerRun(1, func() {
		for range 90 {
			tick()
		}
	}), 0)
}
