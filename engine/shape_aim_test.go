package engine

import (
	"fmt"
	"math"
	"testing"
)

func TestEachShapeAimsAsItSays(t *testing.T) {
	fixed := func(v Vec3) func(sampled) Vec3 { return func(sampled) Vec3 { return v } }
	fromCentre := func(p sampled) Vec3 { return p.at.Unit() }
	fromAxis := func(p sampled) Vec3 { return Vec3{X: p.at.X, Z: p.at.Z}.Unit() }
	fromTube := func(p sampled) Vec3 {
		if p.flat {
			return p.at.Sub(fromCentre(p)).Unit()
		}
		return p.at.Sub(fromAxis(p)).Unit()
	}
	for name, c := range map[string]struct {
		shape Shape
		want  func(sampled) Vec3
	}{
		"line":            {Shape{Kind: ShapeLine}, fixed(up)},
		"rectangle":       {Shape{Kind: ShapeRectangle}, fixed(up)},
		"mask":            {Shape{Kind: ShapeMask}, fixed(up)},
		"ring":            {Shape{Kind: ShapeRing}, fromCentre},
		"hemisphere":      {Shape{Kind: ShapeHemisphere}, fromCentre},
		"cylinder":        {Shape{Kind: ShapeCylinder}, fromAxis},
		"torus":           {Shape{Kind: ShapeTorus, TubeRadius: Exactly(0.9)}, fromTube},
		"closed torus":    {Shape{Kind: ShapeTorus, TubeRadius: Exactly(3)}, fromTube},
		"outward":         {Shape{Kind: ShapeBox, Aim: AimOutward}, fromCentre},
		"fixed":           {Shape{Kind: ShapeSphere, Aim: AimFixed, Toward: Vec3{X: 3, Y: -4}}, fixed(Vec3{X: 0.6, Y: -0.8})},
		"fixed, but bare": {Shape{Kind: ShapeSphere, Aim: AimFixed}, fixed(up)},
		"a cone's edge": {Shape{Kind: ShapeCone, Edge: true, Angle: Exactly(math.Pi / 4)}, func(p sampled) Vec3 {
			return fromAxis(p).Add(up).Unit()
		}},
	} {
		for _, flat := range []bool{false, true} {
			for _, p := range sampleShape(c.shape, flat, 100) {
				nearVec(t, fmt.Sprintf("%s (flat %v) at %v", name, flat, p.at), p.along, c.want(p))
			}
		}
	}
}

func TestAFlatAimStaysInItsPlane(t *testing.T) {
	for toward, want := range map[Vec3]Vec3{{X: -2, Z: 9}: {X: -1}, {Z: 1}: up} {
		nearVec(t, "direction", sampleShape(Shape{Aim: AimFixed, Toward: toward}, true, 1)[0].along, want)
	}
}

func TestScatteredDirectionsAreEven(t *testing.T) {
	for name, c := range map[string]struct {
		shape     Shape
		axis      Vec3
		halfAngle float64
	}{
		"random":                {Shape{Kind: ShapeSphere, Aim: AimRandom}, up, math.Pi},
		"outward at the centre": {Shape{Aim: AimOutward}, up, math.Pi},
		"a natural aim spread":  {Shape{Spread: Exactly(0.3)}, up, 0.3},
		"a fixed aim spread":    {Shape{Aim: AimFixed, Toward: Vec3{X: -4, Y: 3}, Spread: Exactly(2)}, Vec3{X: -0.8, Y: 0.6}, 2},
		"spread all round":      {Shape{Aim: AimFixed, Toward: Vec3{X: 1}, Spread: Exactly(math.Pi)}, Vec3{X: 1}, math.Pi},
	} {
		t.Run(name, func(t *testing.T) {
			across := Vec3{X: -c.axis.Y, Y: c.axis.X}
			expectEven(t, sampleShape(c.shape, false, 20000), func(p sampled) ([]float64, float64) {
				capShare := (1 - float64(p.along.Dot(c.axis))) / (1 - math.Cos(c.halfAngle))
				return []float64{capShare, turnsOf(float64(p.along.Dot(across)), float64(p.along.Z))}, float64(p.along.Length() - 1)
			})
			expectEven(t, sampleShape(c.shape, true, 20000), func(p sampled) ([]float64, float64) {
				angle := math.Atan2(float64(p.along.Dot(across)), float64(p.along.Dot(c.axis)))
				return []float64{0.5 + angle/c.halfAngle/2}, float64(p.along.Length() - 1)
			})
		})
	}
}

func TestALinesEdgeIsItsTwoEnds(t *testing.T) {
	for _, c := range []struct {
		kind ShapeKind
		flat bool
		end  float32
	}{{ShapeLine, false, 0.5}, {ShapeLine, true, 0.5}, {ShapeCone, true, 1}} {
		counts := map[Vec3]float64{}
		for _, p := range sampleShape(Shape{Kind: c.kind, Edge: true}, c.flat, 10000) {
			counts[p.at]++
		}
		equal(t, "places", len(counts), 2)
		within(t, "births at the left", counts[Vec3{X: -c.end}], 5000, 250)
		within(t, "births at the right", counts[Vec3{X: c.end}], 5000, 250)
	}
}
