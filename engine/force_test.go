package engine

import (
	"math"
	"testing"
)

func TestFieldsAddToGravityFromTheStateBeforeTheStep(t *testing.T) {
	spring := FieldFunc(func(position, velocity Vec3, _ float64) Vec3 { return position.Scale(-4).Sub(velocity) })
	s := start(t, Options{Gravity: Vec3{Y: -10}, Acceleration: [3]Range{2: Exactly(1)}, Forces: forcesOf(spring, spring)})
	for i := range 1000 {
		throwInto(s, Vec3{X: float32(i)}, Vec3{Y: 2})
	}
	s.Step(0.25)
	for p := range s.Particles() {
		nearVec(t, "velocity", p.Velocity(), Vec3{-2 * float32(p.ID()), 2 - 14*0.25, 0.25})
		equal(t, "own acceleration", p.Acceleration(), Vec3{Z: 1})
	}
}

// killer is a caller's own Field, which kills all that it is shown.
type killer struct{}

func (killer) Accelerate(b *Block) {
	for i := range b.Len() {
		b.Kill(i)
	}
}

func TestAnchorsPlaceAForce(t *testing.T) {
	// The transform takes (x, y) to (10 − 2y, 2x). The pose lifts the emitter by 1 within that.
	transform := Transform{Position: Vec3{X: 10}, Orientation: Euler(0, 0, math.Pi/2), Scale: 2}
	// In its own frame the field pushes by 3 along +X at (3, 0), and kills round (1, 0).
	field := &Radial{Position: Vec3{X: 1}, Strength: 12, KillRadius: 0.25}
	for name, c := range map[string]struct {
		space            Space
		anchor           Anchor
		centre, at, want Vec3
	}{
		"world, in simulation": {SpaceWorld, AnchorSimulation, Vec3{X: 1}, Vec3{X: 3}, Vec3{X: 3}},
		"world, in world":      {SpaceWorld, AnchorWorld, Vec3{X: 1}, Vec3{X: 3}, Vec3{X: 3}},
		"world, in transform":  {SpaceWorld, AnchorTransform, Vec3{10, 2, 0}, Vec3{10, 6, 0}, Vec3{Y: 6}},
		"local, in simulation": {SpaceLocal, AnchorSimulation, Vec3{X: 1}, Vec3{X: 3}, Vec3{X: 3}},
		"local, in transform":  {SpaceLocal, AnchorTransform, Vec3{1, -1, 0}, Vec3{3, -1, 0}, Vec3{X: 3}},
		"local, in world":      {SpaceLocal, AnchorWorld, Vec3{Y: 3.5}, Vec3{Y: 2.5}, Vec3{Y: -1.5}},
	} {
		for dimensions := 2; dimensions <= 3; dimensions++ {
			s := start(t, Options{
				Dimensions: dimensions, Space: c.space, Pose: Pose{Position: [3]Range{1: Exactly(1)}},
				Forces: []Force{{Field: field, Anchor: c.anchor}},
			})
			s.Teleport(transform)
			nearVec(t, name, feltAt(s, c.at, 0), c.want)
			p := throwInto(s, c.at, c.centre.Sub(c.at).Scale(120))
			s.Step(tick)
			equal(t, name+": alive after crossing the centre", p.Alive(), false)
		}
	}
}
