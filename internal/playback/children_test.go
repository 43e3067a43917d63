package playback

import (
	"fmt"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

func particlesOf(in *Instance, emitter int) (all []ParticleState) {
	in.Emitter(emitter).EachParticle(func(p *ParticleState) { all = append(all, *p) })
	return all
}

// isAt checks that an emitter has one particle, at a point in XY.
func isAt(t *testing.T, in *Instance, emitter int, x, y float64) {
	t.Helper()
	all := particlesOf(in, emitter)
	if len(all) != 1 {
		t.Fatalf("at %.3f s emitter %d has %d particles, want 1", in.Time(), emitter, len(all))
	}
	within(t, fmt.Sprintf("x of emitter %d at %.3f s", emitter, in.Time()), all[0].Position[0], x, 2e-4)
	within(t, fmt.Sprintf("y of emitter %d at %.3f s", emitter, in.Time()), all[0].Position[1], y, 2e-4)
}

func TestFollowersOfSpinningParentsTraceTheirCircles(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		for _, space := range []string{"world", "local"} {
			program := compile(t, fmt.Sprintf(`
dimensions: %d
emitters:
  - &body
    name: sun
    space: %s
    bursts: [{count: 1}]
    lifetime: infinite
    velocity: {x: 0.5}
    angularVelocity: 90
    subEmitters: [{emitter: planet, event: life, follow: true, inheritRotation: true}]
  - {<<: *body, name: planet, position: {x: 2}, velocity: {}, angularVelocity: 180, subEmitters: [{emitter: moon, event: life, follow: true, inheritRotation: true}]}
  - {<<: *body, name: moon, position: {x: 1}, velocity: {}, angularVelocity: -360, subEmitters: [{emitter: probe, event: life, follow: true, inheritRotation: true}]}
  - {<<: *body, name: probe, position: {x: 0.25}, velocity: {}, subEmitters: []}
`, dimensions, space))
			in := program.Play()
			for _, time := range []float64{0, 0.35, 1, 2.7} {
				in.Seek(time)
				x, y := 0.5*time, 0.0
				for i, arm := range []struct{ radius, degrees float64 }{{2, 90}, {1, 270}, {0.25, -90}} {
					x += arm.radius * math.Cos(arm.degrees*degree*time)
					y += arm.radius * math.Sin(arm.degrees*degree*time)
					isAt(t, in, i+1, x, y)
				}
				within(t, "the moon's rotation", float32(math.Remainder(float64(particlesOf(in, 2)[0].Rotation)+90*time, 360)), 0, 0.01)
			}
		}
	}
}

func TestAFollowerStaysOnItsCircleBetweenSteps(t *testing.T) {
	in := compile(t, `
fixedTimeStep: 0.1
emitters:
  - {name: hub, bursts: [{count: 1}], lifetime: 9, angularVelocity: 360, render: {mode: none},
     subEmitters: [{emitter: rim, event: life, follow: true, inheritRotation: true}]}
  - {name: rim, bursts: [{count: 1}], lifetime: 9, position: {x: 2}}
`).Play()
	in.Advance(0.25)
	at := in.Frame(render.Camera{}).Batches[0].Instances[0].Position
	within(t, "x", at[0], 2*math.Cos(54*degree), 1e-4)
	within(t, "y", at[1], 2*math.Sin(54*degree), 1e-4)
}

func TestEachParentPlaysItsChildOnItsOwnAge(t *testing.T) {
	in := compile(t, `
duration: 0.6
emitters:
  - {name: parent, bursts: [{count: 2}, {time: 0.5, count: 1}], lifetime: 1, subEmitters: [{emitter: child, event: life}]}
  - {name: child, start: 0.2, rate: 10, bursts: [{time: 0.1, count: 100}, {time: 0.8, count: 1000}], lifetime: 9}
`).Play()
	// A parent of age a has 10·(a − 0.2) by the rate, and 100 from 0.3. It dies as the second burst falls due.
	for _, c := range []struct {
		time float64
		want int
	}{{0.2, 0}, {0.3, 2 * 101}, {0.8, 2*106 + 101}, {1, 2*108 + 103}, {3, 3 * 108}} {
		in.Seek(c.time)
		equal(t, fmt.Sprint("children at ", c.time), in.Count(1), c.want)
	}
}

func TestAFrameStaysWhereItsParentDied(t *testing.T) {
	const text = `
emitters:
  - {name: parent, bursts: [{count: 1}], lifetime: 0.51, velocity: {x: 2}, size: 2, sizeOverLife: [1, 2],
     subEmitters: [{emitter: child, event: life, follow: true, inheritSize: true, dieWithParent: %v}]}
  - {name: child, bursts: [{count: 1}], lifetime: 9, velocity: {y: 1}, size: 0.5}
`
	in := at(compile(t, fmt.Sprintf(text, false)), 1)
	isAt(t, in, 1, 2*0.51, 4*1)
	within(t, "size", particlesOf(in, 1)[0].Size[0], 2, 1e-4)

	in = at(compile(t, fmt.Sprintf(text, true)), 0.5)
	equal(t, "children while the parent lives", in.Count(1), 1)
	in.Seek(31.0 / 60)
	equal(t, "children once it has died", in.Count(1), 0)
}

func TestAChildIsTurnedByItsParentOrTheSurface(t *testing.T) {
	for _, c := range []struct {
		parent string
		x, y   float64
	}{
		{"rotation: 90, lifetime: 0.5, subEmitters: [{emitter: child, inheritRotation: true}]", -1, 0},
		{"velocity: {x: 2}, lifetime: 0.5, render: {mode: none, facing: velocity}, subEmitters: [{emitter: child, inheritRotation: true}]", 2, 0},
		{"velocity: {x: 2}, colliders: [{position: {x: 1}, normal: {x: -3, y: 4}, kill: true}], subEmitters: [{emitter: child, event: collision, alongNormal: true}]", 0.4, 0.8},
	} {
		in := at(compile(t, "emitters:\n  - {name: parent, bursts: [{count: 1}], "+c.parent+"}\n  - {name: child, speed: 1, lifetime: 9, smoothEmission: true}"), 1.5)
		isAt(t, in, 1, c.x, c.y)
	}
}

func TestAFollowerMeetsCollidersInTheWorld(t *testing.T) {
	in := at(compile(t, `
emitters:
  - {name: parent, bursts: [{count: 1}], lifetime: 9, position: {y: 1}, rotation: 180, velocity: {x: 1},
     subEmitters: [{emitter: child, event: life, follow: true, inheritRotation: true}]}
  - {name: child, bursts: [{count: 1}], lifetime: 9, speed: 2, colliders: [{type: plane, bounce: 1}]}
`), 1.5)
	isAt(t, in, 1, 1.5, 2)
}

func TestARibbonJoinsTheChildrenOfOneParent(t *testing.T) {
	in := at(compile(t, `
emitters:
  - {name: parent, bursts: [{count: 3}], lifetime: 9, shape: {type: line, length: 2, even: true}, velocity: {y: 1}, render: {mode: none},
     subEmitters: [{emitter: child, event: life}]}
  - {name: child, rate: 10, lifetime: 9, render: {mode: ribbon}}
`), 1)
	var bands engine.Bands
	in.Emitter(1).Simulation.FillRibbon(&bands, 1)
	equal(t, "ends", fmt.Sprint(bands.Ends), "[10 20 30]")
	for i, p := range bands.Positions {
		within(t, "x", p.X, float64(i/10-1), 1e-5)
		within(t, "distance", float32(bands.Distances[i]), float64(i%10)/10, 1e-5)
	}
	equal(t, "draws", len(in.Frame(render.Camera{}).Batches), 1)
}
