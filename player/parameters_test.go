package player

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
)

func bound(settings string) string {
	return `{parameters: [{name: n, value: 2, min: 1, max: 5}, {name: c, type: color, color: "#00ff00"}, {name: p, type: point, point: {y: 3}}],
		emitters: [{name: a, lifetime: 9, ` + settings + `}]}`
}

func TestNumbersAreBoundedAndMapped(t *testing.T) {
	for _, c := range []struct {
		name, size string
		set, want  float64
	}{
		{"direct", "{param: n}", 4, 4},
		{"above the most", "{param: n}", math.Inf(1), 5},
		{"below the least", "{param: n}", -3, 1},
		{"NaN leaves the default", "{param: n}", math.NaN(), 2},
		{"mapped", "{param: n, from: 10, to: 30}", 4, 25},
		{"mapped backwards", "{param: n, from: 8, to: 0}", 4, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			in := start(t, bound("rate: 60, size: "+c.size))
			equal(t, "known", in.SetNumber("n", c.set), true)
			in.Advance(step)
			near(t, "size", youngest(t, in, 0).Size[0], c.want, 1e-5)
		})
	}
}

func TestBirthSettingsReachOnlyNewParticles(t *testing.T) {
	in := start(t, bound("rate: 60, tint: {param: c}, velocity: {param: p}"))
	in.Advance(step)
	in.SetColor("c", color.NRGBA{B: 255, A: 255})
	in.SetPoint("p", engine.Vec3{X: 7})
	in.SetPoint("p", engine.Vec3{X: float32(math.NaN())})
	in.Advance(step)
	all := particles(in, 0)
	equal(t, "old tint", all[0].Tint, dump.Tint{G: 255, A: 255})
	equal(t, "new tint", all[1].Tint, dump.Tint{B: 255, A: 255})
	nearPoint(t, "old velocity", all[0].Velocity, 0, 3, 0)
	nearPoint(t, "new velocity", all[1].Velocity, 7, 0, 0)
}

func TestGravityAndForcesReachLiveParticles(t *testing.T) {
	for settings, want := range map[string]float64{
		"gravity: {x: {param: n}}": 4,
		"gravity: {param: p}":      100,
		"forces: [{type: radial, falloff: constant, strength: {param: n}, position: {x: -50}}]": 4,
		"forces: [{type: radial, falloff: constant, strength: 3, position: {param: p}}]":        -3,
	} {
		t.Run(settings, func(t *testing.T) {
			in := start(t, bound("bursts: [{time: 0.01, count: 1}], "+settings))
			in.Advance(step)
			in.SetNumber("n", 4)
			in.SetPoint("p", engine.Vec3{X: 100})
			run(in, 1)
			nearPoint(t, "velocity after a second", youngest(t, in, 0).Velocity, want, 0, 0)
		})
	}
}

func TestARateFollowsItsParameter(t *testing.T) {
	in := start(t, bound("rate: {param: n, from: 0, to: 40}"))
	run(in, 1)
	in.SetNumber("n", 5)
	run(in, 1)
	equal(t, "count", in.Count(), 10+40)
}

func TestAParameterAnswersOnlyToItsNameAndType(t *testing.T) {
	in := start(t, bound(""))
	equal(t, "unknown name", in.SetNumber("m", 1), false)
	equal(t, "number for a colour", in.SetNumber("c", 1), false)
	equal(t, "colour for a point", in.SetColor("p", color.NRGBA{}), false)
	equal(t, "point for a number", in.SetPoint("n", engine.Vec3{}), false)
}

func TestNoPointBreaksASetting(t *testing.T) {
	fx := load(t, bound(`rate: 60, speed: 1, position: {param: p}, orientation: {param: p}, shape: {direction: fixed, toward: {param: p}},
		forces: [{type: vortex, axis: {param: p}}, {type: turbulence, scroll: {param: p}}, {type: wind, velocity: {param: p}}],
		colliders: [{normal: {param: p}}, {type: box, orientation: {param: p}}]`))
	for _, point := range []engine.Vec3{{}, {X: 1e-30}, {Y: -1e9}, {Z: 1e30}} {
		in := fx.Play()
		in.SetPoint("p", point)
		run(in, 0.1)
		for _, x := range youngest(t, in, 0).Position {
			near(t, "position", x, 0, math.MaxFloat32)
		}
	}
}
