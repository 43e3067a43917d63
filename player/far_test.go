package player

import (
	"fmt"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

func TestSlowMotionIsTheSameFarFromTheOrigin(t *testing.T) {
	for _, motion := range []string{
		"velocity: {x: 0.2}",
		"velocity: {x: 0.2}, smoothEmission: true, speedOverLife: [1, 0.5], maxSpeed: 0.15",
		"gravity: {x: 0.05}",
		"velocityOverLife: {x: 0.2}",
		"radialSpeed: 0.2",
		"orbit: 10, shape: {type: circle, from: edge, arc: 0}",
		"forces: [{type: turbulence, strength: 0.1}, {type: vortex, position: {x: -1}, strength: 0.1}]",
		"velocity: {x: 0.2}, gravity: {y: -10}, colliders: [{}]",
		"velocity: {x: 0.2}, colliders: [{type: box, position: {x: 0.5}, size: {x: 0.02, y: 1, z: 1}}]",
	} {
		fx := load(t, `emitters: [{name: a, bursts: [{}], lifetime: 5.005, events: [{}], `+motion+`}]`)
		home := fx.Play()
		want := run(home, 6)[0].Position
		for _, x := range []float32{1e3, 1e4, -1e5} {
			got := run(fx.Play(At(x, x, 0)), 6)[0].Position
			// A float32 position is 1/128 coarse at 100,000.
			near(t, fmt.Sprint(motion, " at ", x), got.Sub(engine.Vec3{X: x, Y: x}).Sub(want).Length(), 0, 1e-3+1e-7*float64(max(x, -x)))
		}
	}
}

func TestParticlesLeftBehindByATeleportKeepTheirPace(t *testing.T) {
	in := start(t, `emitters: [{name: a, bursts: [{trigger: go}], lifetime: 9, velocity: {x: 0.2}}]`)
	places := []float32{0, 1e5, -3e4, 5}
	for _, x := range places {
		in.TeleportTo(x, 0, 0)
		in.Trigger("go")
		in.Advance(step)
	}
	run(in, 5)
	for i, p := range particles(in, 0) {
		near(t, fmt.Sprint("travel from ", places[i]), p.Position[0]-places[i], 0.2*float64(p.Age), 0.005)
	}
}

func TestATinyInstanceAndAFarEmitterKeepTheirPace(t *testing.T) {
	tiny := start(t, `emitters: [{name: a, bursts: [{}], lifetime: 9, velocity: {x: 0.2}}]`, Placed(engine.Transform{Position: engine.Vec3{X: 100}, Scale: 0.001}))
	run(tiny, 5)
	near(t, "travel of the tiny", youngest(t, tiny, 0).Position[0]-100, 0.001, 1e-5)

	far := start(t, `emitters: [{name: a, position: {x: 1e5}, bursts: [{}], lifetime: 9, velocity: {x: 0.2}}]`)
	run(far, 5)
	near(t, "travel of the far", youngest(t, far, 0).Position[0]-1e5, 1, 0.005)
}

func TestWorkersChangeNoBitFarFromTheOrigin(t *testing.T) {
	fx := load(t, `emitters: [{name: a, capacity: 70000, bursts: [{count: 70000}], speed: [0, 1], shape: {type: sphere, radius: 200},
		colliders: [{type: box, size: 90}], render: {facing: velocity}}]`)
	defer engine.SetWorkers(engine.SetWorkers(1))
	alone := fx.Play(At(1e4, 0, 0))
	run(alone, 3*step)
	engine.SetWorkers(3)
	shared := fx.Play(At(1e4, 0, 0))
	run(shared, 3*step)
	equal(t, "checksum", shared.Checksum(), alone.Checksum())
}

func TestAParticleThatDriftsFarOutKeepsItsPace(t *testing.T) {
	in := start(t, `{fixedTimeStep: 1/4, emitters: [{name: a, bursts: [{}], lifetime: infinite, velocity: {x: 0.2}}]}`)
	in.Seek(43200)
	near(t, "distance", youngest(t, in, 0).Position[0], 8640, 0.1)
}
