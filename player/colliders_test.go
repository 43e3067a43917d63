package player

import (
	"fmt"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

func TestSolidsStayWhereTheyAreDrawnAtAnyEmitterScale(t *testing.T) {
	// The top of each is at y = 0.
	for _, solid := range []string{"type: plane", "type: box, position: {y: -1}, size: 2", "type: sphere, position: {y: -3}, radius: 3", "type: plane, space: world"} {
		for _, scale := range []string{"scale: 2", "scale: 0.5", "scale: {x: 3, y: 0.5, z: 0}", "scaleOverTime: {y: [1, 3]}"} {
			for dimensions := 2; dimensions <= 3; dimensions++ {
				in := start(t, fmt.Sprintf(`{dimensions: %d, emitters: [{name: a, space: local, position: {y: 2}, %s, bursts: [{}], velocity: {y: -4},
					lifetime: 5, colliders: [{%s, bounce: 0}], events: [{event: collision}]}]}`, dimensions, scale, solid))
				hits := run(in, 2)
				nearPoint(t, solid+", "+scale+": resting place", youngest(t, in, 0).Position, 0, 0, 0)
				near(t, solid+", "+scale+": height of the hit", hits[0].Position.Y, 0, 0.01)
			}
		}
	}
}

func TestAScaledEmitterMeetsFieldsAsAPlainOneDoes(t *testing.T) {
	for _, field := range []string{
		"type: radial, strength: -4, position: {x: 3, y: 1}", "type: vortex, position: {x: -1}", "type: turbulence", "type: wind, velocity: {x: 2, y: 1}",
		"type: wind, volume: {position: {x: 1, y: 1}, radius: 0.8}",
	} {
		const text = `emitters: [{name: a, space: local, bursts: [{}], lifetime: 5, forces: [{%s}], %s}]`
		scaled := start(t, fmt.Sprintf(text, field, "scale: {x: 2, y: 0.25}, velocity: {x: 0.5, y: 4}"))
		plain := start(t, fmt.Sprintf(text, field, "velocity: {x: 1, y: 1}"))
		run(scaled, 1.5)
		run(plain, 1.5)
		got, want := youngest(t, scaled, 0), youngest(t, plain, 0)
		nearPoint(t, field+": position", got.Position, float64(want.Position[0]), float64(want.Position[1]), float64(want.Position[2]))
		nearPoint(t, field+": velocity", got.Velocity, float64(want.Velocity[0]), float64(want.Velocity[1]), float64(want.Velocity[2]))
	}
}

func TestAKillRadiusStaysWhereItIsDrawn(t *testing.T) {
	in := start(t, `emitters: [{name: a, space: local, scale: 4, bursts: [{}], velocity: {x: 1}, lifetime: 5, events: [{}],
		forces: [{type: radial, strength: 0, killRadius: 0.01, position: {x: 3}}]}]`)
	near(t, "place of death", run(in, 2)[0].Position.X, 3, 0.011)
}

func TestAnEmitterThatGrowsFromNothingIsNotFlungByAField(t *testing.T) {
	in := start(t, `{duration: 1, emitters: [{name: a, space: local, scaleOverTime: {x: [[0, 0, ease-in], [1, 1]]}, bursts: [{}], lifetime: 5,
		forces: [{type: radial, falloff: constant, position: {x: -1000}}]}]}`)
	run(in, 1)
	nearPoint(t, "velocity", youngest(t, in, 0).Velocity, 1, 0, 0)
}

func TestAChildInheritsTheVelocityThatIsDrawn(t *testing.T) {
	for _, child := range []string{"space: world", "space: local, scale: {x: 4, y: 2}"} {
		in := start(t, `{dimensions: 2, emitters: [{name: a, space: local, scale: {x: 1, y: 0.25}, bursts: [{}], velocity: {x: 2, y: 2},
			subEmitters: [{emitter: c, inheritVelocity: 1}]}, {name: c, lifetime: 9, `+child+`}]}`)
		run(in, 2)
		nearPoint(t, child+": velocity", youngest(t, in, 1).Velocity, 2, 0.5, 0)
		nearPoint(t, child+": position", youngest(t, in, 1).Position, 4, 1, 0)
	}
}

// bat has a particle at rest at x = 2, and a solid whose right side is at x = 0.1.
func bat(solid string) string {
	return `{dimensions: 2, parameters: [{name: at, type: point}], emitters: [{name: a, bursts: [{}], position: {x: 2}, lifetime: 30,
		colliders: [{bounce: 1, ` + solid + `}], events: [{name: hit, event: collision}]}]}`
}

func TestAMovingSolidStrikesByRelativeSpeed(t *testing.T) {
	for _, solid := range []string{"type: box, size: {x: 0.2, y: 2}", "type: sphere, radius: 0.1", "type: plane, normal: {x: 1}, margin: 0.1"} {
		for _, speed := range []float64{1.7, 10, 48} {
			for way, move := range map[string]func(*Instance, float32){
				"":                        func(in *Instance, x float32) { in.MoveTo(x, 0, 0) },
				", position: {param: at}": func(in *Instance, x float32) { in.SetPoint("at", engine.Vec3{X: x}) },
			} {
				what := fmt.Sprint(solid, way, " at ", speed)
				in := start(t, bat(solid+way))
				var hits []Event
				for x := speed * step; x < 4.001; x += speed * step {
					move(in, float32(x))
					hits = append(hits, run(in, step)...)
				}
				equal(t, what+": hits", len(hits), 1)
				near(t, what+": time", hits[0].Time, 1.9/speed, 1e-4)
				near(t, what+": place", hits[0].Position.X, 2, 1e-3)
				p := youngest(t, in, 0)
				near(t, what+": speed", p.Velocity[0], 2*speed, 1e-3*speed)
				near(t, what+": position", p.Position[0], 2+2*speed*(in.Time()-1.9/speed), 1e-2)
			}
		}
	}
}

func TestATeleportSweepsNothing(t *testing.T) {
	in := start(t, bat("type: box, size: {x: 0.2, y: 2}"))
	in.TeleportTo(4, 0, 0)
	equal(t, "hits", len(run(in, 1)), 0)
	nearPoint(t, "position", youngest(t, in, 0).Position, 2, 0, 0)
}

func TestASwungBoxStrikesWithTheSpeedOfItsSurface(t *testing.T) {
	// It turns at 3 rad/s, so at 2 from its middle it moves at 6.
	in := start(t, `{dimensions: 2, emitters: [{name: a, bursts: [{}], position: {y: 2}, lifetime: 30,
		colliders: [{type: box, size: {x: 6, y: 0.02}, bounce: 1}], events: [{event: collision}]}]}`)
	var hits []Event
	for len(hits) == 0 && in.Time() < 1 {
		in.Move(engine.Transform{Orientation: engine.Euler(0, 0, 3*(in.Time()+step))})
		hits = run(in, step)
	}
	equal(t, "hits", len(hits), 1)
	near(t, "speed", hits[0].Velocity.X, -12, 0.1)
}

func TestALocalEmitterCarriedIntoAWallBouncesOff(t *testing.T) {
	in := start(t, `emitters: [{name: a, space: local, bursts: [{}], lifetime: 30,
		colliders: [{type: box, space: world, position: {x: 2}, size: {x: 0.02, y: 2, z: 2}, bounce: 1}]}]`)
	for range 24 {
		in.MoveTo(float32(10*(in.Time()+step)), 0, 0)
		in.Advance(step)
	}
	// It reaches the wall's face at 1.99, after 0.199 s, and goes back as fast as it came.
	nearPoint(t, "position", youngest(t, in, 0).Position, 1.99-10*(0.4-0.199), 0, 0)
}

func TestAParticleRidesARisingFloorInPeace(t *testing.T) {
	in := start(t, `emitters: [{name: a, bursts: [{}], lifetime: 30, gravity: {y: -10}, colliders: [{bounce: 0, friction: 1}], events: [{event: collision}]}]`)
	hits := 0
	for range 120 {
		at := float32(in.Time() + step)
		in.MoveTo(at, 2*at, 0)
		hits += len(run(in, step))
	}
	equal(t, "hits, as the floor sets off", hits, 1)
	nearPoint(t, "position", youngest(t, in, 0).Position, 2, 4, 0)
}

func TestASnapshotKeepsWhereSolidsSweepFrom(t *testing.T) {
	fx := load(t, bat("type: box, size: {x: 0.2, y: 2}"))
	in, other := fx.Play(), fx.Play(At(9, 0, 0))
	in.Advance(step)
	other.Advance(step)
	var saved Snapshot
	in.Save(&saved)
	equal(t, "error", other.Restore(&saved), nil)
	other.MoveTo(4, 0, 0)
	near(t, "rebound", run(other, step)[0].Velocity.X, 2*4/step, 0.1)
}

func TestASolidStrikesAlikeAtAnyFrameRate(t *testing.T) {
	for _, fps := range []int{20, 30, 45, 144} {
		moved, set := start(t, bat("type: sphere, radius: 0.1")), start(t, bat("type: sphere, radius: 0.1, position: {param: at}"))
		for frame := 1; frame <= fps/2; frame++ {
			x := 10 * float32(frame) / float32(fps)
			moved.MoveTo(x, 0, 0)
			moved.Advance(1 / float64(fps))
			set.SetPoint("at", engine.Vec3{X: x})
			set.Advance(1 / float64(fps))
		}
		near(t, fmt.Sprint("moved at ", fps), youngest(t, moved, 0).Velocity[0], 20, 0.01)
		near(t, fmt.Sprint("set at ", fps), youngest(t, set, 0).Velocity[0], 20, 0.01)
	}
}

func TestAFastSolidDoesNotPassThrough(t *testing.T) {
	in := start(t, bat("type: box, size: {x: 0.2, y: 2}"))
	in.MoveTo(4, 0, 0)
	near(t, "rebound", run(in, step)[0].Velocity.X, 2*4/step, 0.1)
}

func TestAResizeOrALoneChangeThrowsNothing(t *testing.T) {
	for name, change := range map[string]func(*Instance){
		"SetScale": func(in *Instance) { in.SetScale(0.5) },
		"SetPoint": func(in *Instance) { in.SetPoint("floor", engine.Vec3{Y: -0.5}) },
	} {
		for _, fps := range []int{20, 60, 144} {
			in := start(t, `{parameters: [{name: floor, type: point, point: {y: -1}}],
				emitters: [{name: a, bursts: [{}], gravity: {y: -10}, lifetime: 30, colliders: [{position: {param: floor}}]}]}`)
			run(in, 3)
			change(in)
			for range fps / 2 {
				in.Advance(1 / float64(fps))
			}
			nearPoint(t, fmt.Sprint(name, " at ", fps), youngest(t, in, 0).Position, 0, -0.5, 0)
		}
	}
}
