package playback

import (
	"fmt"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

func liesAt(t *testing.T, what string, got, want engine.Vec3, tolerance float32) {
	t.Helper()
	if !(got.Sub(want).Length() <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func vec3(v [3]float32) engine.Vec3 { return engine.Vec3{X: v[0], Y: v[1], Z: v[2]} }

func TestAFlightIsTheBlendOfOwnMotionAndThePointAtAnyStep(t *testing.T) {
	for ease, share := range map[string]func(life float64) float64{
		"[[0, 0, ease-in], [1, 1]]": func(life float64) float64 { return life * life },
		"[0, 0.5]":                  func(life float64) float64 { return life },
		"1":                         func(life float64) float64 { return life },
		"[0, -1, 1]":                func(life float64) float64 { return max(-2*life, 4*life-3) },
		"[0, 3, 1]":                 func(life float64) float64 { return min(6*life, 1) },
	} {
		for _, step := range []float64{1.0 / 240, 1.0 / 60, 0.25} {
			for _, space := range []string{"world", "local"} {
				in := compile(t, fmt.Sprintf(`
fixedTimeStep: %v
emitters: [{name: coin, space: %s, position: {x: 1}, orientation: {z: 90}, bursts: [{count: 1}], lifetime: 2, velocity: {x: 3}, arrive: {at: {x: 9, y: -4}, ease: %s}}]
`, step, space, ease)).Play()
				for _, time := range []float64{0.25, 1, 1.75} {
					in.Seek(time)
					w := share(time / 2)
					isAt(t, in, 0, 1+w*(9-1), 3*time+w*(-4-3*time))
				}
			}
		}
	}
}

func TestACoinDiesOnItsPointWhileEverythingMoves(t *testing.T) {
	const coin = `name: coin, bursts: [{count: 20}], lifetime: [0.5, 1.2], speed: [1, 6], shape: {type: sphere}, gravity: {y: -9}, orbit: 40,
     colliders: [{position: {y: -1}}], events: [{name: arrived}]`
	const carrier = `{name: carrier, bursts: [{count: 1}], lifetime: 9, speed: 2, size: 3, angularVelocity: 200,
     subEmitters: [{emitter: coin, event: life, follow: true, inheritRotation: true, inheritSize: true}]}, `
	for name, c := range map[string]struct {
		effect, parent, coin string
		home, distance       float32
	}{
		"near":           {distance: 3},
		"far away":       {distance: 1e6},
		"far from home":  {home: 1e5, distance: 3},
		"flat":           {effect: "dimensions: 2", distance: 3},
		"long steps":     {effect: "fixedTimeStep: 0.7", distance: 3},
		"smooth births":  {coin: ", rate: 7, smoothEmission: true, length: 0.5", distance: 3},
		"local":          {coin: ", space: local, scale: {x: 2, y: 0.5}, orientationOverTime: {z: [0, 90]}", distance: 3},
		"follower":       {parent: carrier, distance: 3},
		"local follower": {parent: carrier, coin: ", space: local", distance: 3},
	} {
		for _, anchor := range []string{"effect", "world"} {
			t.Run(name+" "+anchor, func(t *testing.T) {
				in := compile(t, fmt.Sprintf("%s\nparameters: [{name: purse, type: point}]\nemitters: [%s{%s%s, arrive: {at: {param: purse}, ease: [0, 0, 0.3], space: %s}}]",
					c.effect, c.parent, coin, c.coin, anchor)).Play()
				coins := len(in.emitters) - 1
				arrivals := 0
				last := map[uint64]engine.Vec3{}
				for time := float32(0); time < 2.5; time += float32(in.program.StepLength()) {
					place := engine.Transform{Position: engine.Vec3{X: c.home + time}, Orientation: engine.Euler(0, 0, float64(time)), Scale: 2}
					// It lies behind the collider.
					point := engine.Vec3{X: c.distance, Y: -2 - time}
					want := place.Point(point)
					if anchor == "world" {
						point.X += c.home
						want = point
					}
					in.Move(place)
					in.SetPoint("purse", point)
					in.Advance(in.program.StepLength())
					for _, event := range in.Events() {
						if event.Name != "arrived" {
							continue
						}
						arrivals++
						equal(t, "the place of death", event.Position, want)
						if c.effect == "" {
							liesAt(t, "the place a step before", last[event.ID], want, 0.1*(2*c.distance+15))
						}
					}
					for _, p := range particlesOf(in, coins) {
						last[p.ID] = vec3(p.Position)
					}
				}
				equal(t, "arrivals", uint64(arrivals), in.Stats(coins).Spawned)
				equal(t, "there were coins", arrivals >= 20, true)
			})
		}
	}
}

func TestAFollowersFlightFadesItsParentsMotionToo(t *testing.T) {
	in := compile(t, `
emitters:
  - {name: hub, bursts: [{count: 1}], lifetime: 9, angularVelocity: 180, subEmitters: [{emitter: coin, event: life, follow: true, inheritRotation: true}]}
  - {name: coin, bursts: [{count: 1}], lifetime: 2, position: {x: 2}, arrive: {at: {y: 5}, ease: [0, 0, 0, 0, 1]}}
`).Play()
	in.Seek(1.5)
	isAt(t, in, 1, 0, -2)
	// From there it is carried round at most half a turn on an arm of at most 5, as its share falls from 1 to 0.
	in.Seek(2 - 1.0/60)
	liesAt(t, "the last place", vec3(particlesOf(in, 1)[0].Position), engine.Vec3{Y: 5}, (7+5*math.Pi/2)/30)
}

func TestFacingStretchAndChildrenFollowTheRealFlight(t *testing.T) {
	// The coin is at (4t(1 − t), 6t), and so moves at (4 − 8t, 6).
	in := compile(t, `
dimensions: 2
fixedTimeStep: 1/1000
emitters:
  - {name: coin, bursts: [{count: 1}], velocity: {x: 4}, arrive: {at: {y: 6}, ease: [0, 1]}, render: {facing: velocity, stretch: 0.5},
     subEmitters: [{emitter: glint, event: death, inheritVelocity: 1}]}
  - {name: glint}
`).Play()
	in.Seek(0.75)
	drawn := in.Frame(render.Camera{Position: engine.Vec3{Z: 10}, Height: 5}).Batches[0].Instances[0]
	within(t, "rotation", drawn.Rotation, math.Atan2(2, 6), 0.005)
	within(t, "height", drawn.Size[1], 1+0.5*math.Hypot(2, 6), 0.005)
	in.Seek(1.001)
	liesAt(t, "the child's velocity", vec3(particlesOf(in, 1)[0].Velocity), engine.Vec3{X: -4, Y: 6}, 0.02)
}

func TestEachParticleHasItsOwnPointOutOfARange(t *testing.T) {
	in := compile(t, `emitters: [{name: coin, bursts: [{count: 400}], lifetime: 0.1, arrive: {at: {x: [2, 4], y: 1}}, events: [{name: arrived}]}]`).Play()
	in.Advance(0.11)
	beyond := 0
	for _, event := range in.Events()[:400] {
		within(t, "x", event.Position.X, 3, 1)
		if event.Position.X > 3.5 {
			beyond++
		}
	}
	within(t, "those in the last quarter", float32(beyond), 100, 30)
}

func TestWorldGravityKeepsToTheWorldsAxes(t *testing.T) {
	const carrier = `{name: carrier, bursts: [{count: 1}], lifetime: 9, rotation: 70, subEmitters: [{emitter: drop, event: life, follow: true, inheritRotation: true}]}, `
	for name, c := range map[string]struct{ parent, drop string }{
		"local":           {drop: "space: local, orientation: {z: 30}, gravity: {y: -4}"},
		"stretched":       {drop: "space: local, orientation: {z: 30}, scale: {x: 3}, gravity: {y: -4}"},
		"a range":         {drop: "space: local, orientation: {z: 30}, gravity: {y: [-4.00001, -4]}"},
		"over life":       {drop: "space: local, orientation: {z: 30}, gravity: {y: -1}, accelerationOverLife: {y: -3}"},
		"world":           {drop: "orientation: {z: 30}, gravity: {y: -1}, accelerationOverLife: {y: -3}"},
		"follower":        {carrier, "gravity: {y: -4}"},
		"follower, range": {carrier, "gravity: {y: [-1.00001, -1]}, accelerationOverLife: {y: -3}"},
		"local follower":  {carrier, "space: local, orientation: {z: 30}, gravity: {y: -4}"},
	} {
		for _, dimensions := range []int{2, 3} {
			t.Run(fmt.Sprint(name, dimensions), func(t *testing.T) {
				in := compile(t, fmt.Sprintf("dimensions: %d\nemitters: [%s{name: drop, bursts: [{count: 1}], lifetime: 9, gravitySpace: world, %s}]", dimensions, c.parent, c.drop)).Play()
				in.Teleport(engine.Transform{Orientation: engine.Euler(0, 0, 2), Scale: 2})
				in.Seek(1)
				// Sixty steps fall g·(1 + 1/60)/2, at twice the scale.
				isAt(t, in, len(in.emitters)-1, 0, -4*(1+1.0/60))
			})
		}
	}
}
