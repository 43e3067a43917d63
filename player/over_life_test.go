package player

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

var fromFront = render.Camera{Position: engine.Vec3{Z: 10}}

// drawnAxis gives where an oriented instance has one of its own axes.
func drawnAxis(p render.Instance, axis engine.Vec3) [3]float32 {

	return axesOf(engine.Transform{Orientation: engine.About(p.Axis.Direction(), p.Rotation)}.Direction(axis))
}

func nearVector(t *testing.T, what string, got [3]float32, want [3]float64) {
	t.Helper()
	for axis := range got {
		near(t, fmt.Sprintf("%s[%d]", what, axis), got[axis], want[axis], 2e-3)
	}
}

func TestParticlesAndTheirFollowersTurnAsTheyAge(t *testing.T) {
	for settings, top := range map[string][3]float64{
		`render: {facing: emitter, tiltVelocity: {x: 90}}`:                              {0, 0, 1},
		`render: {facing: emitter, tilt: {z: 30}, tiltVelocity: {z: 60}}`:               {-1, 0, 0},
		`render: {facing: emitter, tiltOverLife: {x: [0, 180], y: 90}}`:                 {1, 0, 0},
		`render: {facing: emitter}, rotation: 45, rotationOverLife: [0, 90]`:            {-1, 0, 0},
		`render: {facing: emitter, tiltVelocity: {y: 90}}, rotationOverLife: [0, -180]`: {0, 0, -1},
		`render: {facing: axis, tilt: {y: 50, z: -90}}`:                                 {1, 0, 0},
	} {
		for _, side := range []float64{1, -1} {
			in := start(t, lone("lifetime: 2, "+settings+`, subEmitters: [{emitter: b, event: birth, follow: true, inheritRotation: true}]},
{name: b, lifetime: 2, position: {y: 1}`), Flipped(side < 0))
			run(in, 1)
			want := [3]float64{side * top[0], top[1], top[2]}
			both := drawn(in.Frame(fromFront))
			nearVector(t, settings+": the top", drawnAxis(both[0], engine.Vec3{Y: 1}), want)
			nearVector(t, settings+": the follower", both[1].Position, want)
		}
	}
}

func TestFacingAboutItsAxisTurnsToTheCamera(t *testing.T) {
	in := start(t, lone(`render: {facing: axis, tilt: {y: 70, z: 45}}`))
	nearVector(t, "the front", drawnAxis(drawn(in.Frame(fromFront))[0], engine.Vec3{Z: 1}), [3]float64{0, 0, 1})
}

func TestRotationOverLifeTurnsAPlainQuad(t *testing.T) {
	in := start(t, lone(`lifetime: 2, velocity: {x: 1, y: 1, z: 1}, angularVelocity: 30, rotationOverLife: [0, 120]`))
	run(in, 1)
	near(t, "the rotation", drawn(in.Frame(fromFront))[0].Rotation, math.Pi/2, 1e-4)
}

func TestPositionOverLifeAddsAlongTheEmittersAxes(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		// The emitter's X is the world's Y, and its Y the world's −X. The jump falls on the end of a step.
		in := start(t, lone("space: "+space+`, lifetime: 2, orientation: {z: 90}, velocity: {z: 1},
positionOverLife: {x: [1, 5], y: [[0, 0, step], [0.25, 3]]}`), Placed(engine.Transform{Position: engine.Vec3{X: 10}, Scale: 2}))
		nearVector(t, space+": at birth", drawn(in.Frame(fromFront))[0].Position, [3]float64{10, 2, 0})
		run(in, 1)
		nearVector(t, space+": half way", drawn(in.Frame(fromFront))[0].Position, [3]float64{4, 6, 2})
	}
}

func TestPositionOverLifeCountsAsMotion(t *testing.T) {
	in := start(t, lone(`lifetime: 2, positionOverLife: {x: [0, 6]}, render: {facing: velocity, stretch: 1}`))
	run(in, 1)
	near(t, "the stretched height", drawn(in.Frame(fromFront))[0].Size[1], 1+3, 1e-2)
}

func TestBirthsFollowTheirCurvesOverTime(t *testing.T) {
	const child = `{name: a, bursts: [{time: 1, count: 1}], lifetime: 4, size: 2, endSize: 2, speed: 1, velocity: {x: 2}, tint: "#ff8000",
sizeOverTime: [0, 6], speedOverTime: [0, 4], tintOverTime: ["#000000", "#ffffff"]}`
	for name, emitters := range map[string]string{
		"alone":              child,
		"for a later parent": `{name: p, bursts: [{time: 0.5, count: 1}], lifetime: 9, render: {mode: none}, subEmitters: [{emitter: a, event: life}]}, ` + child,
	} {
		in := start(t, "{duration: 2, loop: false, interpolate: false, emitters: ["+emitters+"]}")
		run(in, 2)
		if name != "alone" {
			run(in, 0.5)
		}
		p := drawn(in.Frame(fromFront))[0]
		near(t, name+": the size", p.Size[0], 6, 0.06)
		near(t, name+": x", p.Position[0], 4, 0.1)
		near(t, name+": y", p.Position[1], 2, 0.05)
		near(t, name+": red", float32(p.Color.R), 128, 3)
		near(t, name+": green", float32(p.Color.G), 64, 2)
	}
}

func TestAStretchedParentStretchesItsFollowers(t *testing.T) {
	const link = `event: birth, follow: true, inheritSize: true, inheritRotation: true, inheritStretch: true`
	for _, space := range []string{"world", "local"} {
		for _, scale := range []float64{1, 2} {
			// Half way through its life the parent is 2 by 3 by 5. The child lies on its side.
			in := start(t, lone(`lifetime: 2, size: {x: 2, y: 1, z: 10}, sizeOverLife: {y: [1, 5], z: [1, 0]}, render: {mode: none},
subEmitters: [{emitter: b, `+link+`}]},
{name: b, space: `+space+`, lifetime: 2, position: {x: 1, y: 1, z: 1}, rotation: 90, render: {mode: mesh, facing: emitter},
subEmitters: [{emitter: c, `+link+`}]},
{name: c, lifetime: 2, size: 0.5, position: {x: 1}, render: {facing: emitter}`), Placed(engine.Transform{Scale: float32(scale)}))
			run(in, 1)
			frame := in.Frame(fromFront)
			child, grandchild := drawn(frame)[0], drawn(frame)[1]
			depth := frame.Batches[0].Values.Row(0, render.RowShape)[0]
			scaled := func(x, y, z float64) [3]float64 { return [3]float64{scale * x, scale * y, scale * z} }
			nearVector(t, space+": the child's place", child.Position, scaled(2, 3, 5))
			nearVector(t, space+": the child's size", [3]float32{child.Size[0], child.Size[1], depth}, scaled(3, 2, 5))
			nearVector(t, space+": the grandchild's place", grandchild.Position, scaled(2, 6, 5))
			nearVector(t, space+": the grandchild's size", [3]float32{grandchild.Size[0], grandchild.Size[1]}, scaled(1.5, 1, 0))
		}
	}
}

func TestAStretchedParentStretchesAGroupThatPlaysForIt(t *testing.T) {
	in := start(t, lone(`size: {x: 2, y: 3}, render: {mode: none},
subEmitters: [{emitter: g, event: life, follow: true, inheritSize: true, inheritStretch: true}]},
{name: g, emitters: [{name: b, space: local, bursts: [{count: 1}], position: {x: 1, y: 1}}]`))
	run(in, 0.5)
	member := drawn(in.Frame(fromFront))[0]
	nearVector(t, "the member's place", member.Position, [3]float64{2, 3, 0})
	nearVector(t, "the member's size", [3]float32{member.Size[0], member.Size[1]}, [3]float64{2, 3, 0})
}

func TestAColliderStopsAPathOverLife(t *testing.T) {
	in := start(t, lone(`lifetime: 2, positionOverLife: {y: [1, -7]}, colliders: [{type: plane, bounce: 0}]`))
	run(in, 1)
	near(t, "the height", drawn(in.Frame(fromFront))[0].Position[1], 0, 0.01)
}

func TestAParentOfNoWidthStillGivesItsHeight(t *testing.T) {
	in := start(t, lone(`size: {x: 0, y: 3}, subEmitters: [{emitter: b, event: birth, follow: true, inheritSize: true, inheritStretch: true}]},
{name: b, position: {x: 1, y: 1}`))
	run(in, 0.5)
	nearVector(t, "the child's place", drawn(in.Frame(fromFront))[1].Position, [3]float64{0, 3, 0})
}

func TestAFollowersDepthGoesByItsSpeed(t *testing.T) {
	in := start(t, lone(`render: {mode: none}, subEmitters: [{emitter: b, event: birth, follow: true}]},
{name: b, size: {z: 3}, sizeBySpeed: 2, render: {mode: mesh}`))
	run(in, 0.5)
	near(t, "the depth", onlyBatch(t, in.Frame(fromFront)).Values.Row(0, render.RowShape)[0], 6, 1e-5)
}

func TestARingsMiddleCircleHasItsOwnPlaceAndColour(t *testing.T) {
	fx := load(t, lone(`size: 2, lifetime: 2, texture: "builtin:square", render: {mode: ring, ring: {inner: {radius: 0, color: "#000"}, outer: {color: "#000"},
middle: {position: 0.5, positionOverLife: [1, 2], color: {param: team}}}}`))
	world := NewWorld()
	for _, team := range []color.NRGBA{{R: 255, A: 255}, {B: 255, A: 255}} {
		world.Play(fx).SetColor("team", team)
	}
	runWorld(world, 1)
	values := &onlyBatch(t, world.Frame(fromFront)).Values
	nearRow(t, "the first colour", values.Row(0, render.RowMiddleColor), render.Row{1, 0, 0, 1})
	nearRow(t, "the second colour", values.Row(1, render.RowMiddleColor), render.Row{0, 0, 1, 1})
	near(t, "the position", values.Row(1, render.RowShape)[3], 0.75, 0.01)
}

func TestWhatTheGPUCannotDoOverLifeFallsBack(t *testing.T) {
	for settings, onCPU := range map[string]bool{
		`rotationOverLife: [0, 9]`: true, `positionOverLife: {x: [0, 9]}`: true, `render: {tiltVelocity: {x: 9}}`: true,
		`render: {tiltOverLife: {z: 9}}`: true, `render: {facing: axis}`: true, `render: {mode: ring, ring: {middle: {}}}`: true,
		`sizeOverTime: [1, 2], tintOverTime: ["#f00", "#00f"]`: false,
	} {
		on, _, _ := load(t, lone("gpu: true, "+settings)).RunsOn("a")
		equal(t, settings, on == CPU, onCPU)
	}
}
