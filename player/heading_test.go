package player

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

func TestAStreakKeepsItsHeadingAtRest(t *testing.T) {
	for _, brake := range []string{
		"velocity: {x: 2}, thrust: -4",
		"velocity: {x: 2}, thrust: -1e4",
		"velocity: {x: 2}, drag: 100",
		"velocity: {x: 2}, speedOverLife: [[0, 1], [0.01, 0]]",
		"velocityOverLife: {x: [[0, 2], [0.01, 0]]}",
		"velocity: {x: 2}, forces: [{type: wind, velocity: {x: 0}, strength: 60}]",
		"velocity: {x: 2}, colliders: [{position: {x: 1}, normal: {x: -1}, bounce: 0}]",
		"velocity: {x: 2}, thrust: -4, space: local",
		"radialSpeed: -2, shape: {type: circle, from: edge, arc: 0}, position: {x: 1}, orientation: {z: 180}",
	} {
		in := start(t, `{dimensions: 2, emitters: [{name: a, bursts: [{}], lifetime: 30, render: {facing: velocity, stretch: 1}, `+brake+`}]}`)
		for in.Time() < 3 {
			run(in, 0.05)
			near(t, brake+": angle", drawn(in.Frame(render.Camera{}))[0].Rotation, -math.Pi/2, 1e-3)
		}
		near(t, brake+": length at rest", drawn(in.Frame(render.Camera{}))[0].Size[1], 1, 1e-4)
	}
}

func TestAMeshKeepsItsHeadingAtRest(t *testing.T) {
	in := start(t, `emitters: [{name: a, bursts: [{}], lifetime: 30, velocity: {x: 2, z: 1}, thrust: -4, render: {mode: mesh, facing: velocity}}]`)
	run(in, 0.1)
	moving := drawn(in.Frame(render.Camera{}))[0]
	in.Seek(3)
	resting := drawn(in.Frame(render.Camera{}))[0]
	equal(t, "axis", resting.Axis, moving.Axis)
	near(t, "angle", resting.Rotation, float64(moving.Rotation), 1e-4)
}

func TestAParticleThatNeverMovedIsUprightInAReusedSlot(t *testing.T) {
	in := start(t, `{dimensions: 2, parameters: [{name: v, value: 1}], emitters: [{name: a, bursts: [{}, {time: 2}], velocity: {x: {param: v}}, render: {facing: velocity}}]}`)
	in.SetNumber("v", 0)
	run(in, 2.5)
	near(t, "angle", drawn(in.Frame(render.Camera{}))[0].Rotation, 0, 1e-6)
}
