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

func TestVolumesFadeSmoothlyToTheirSurface(t *testing.T) {
	sphere := Volume{Kind: VolumeSphere, Position: Vec3{Z: 10}, Radius: 4}
	box := Volume{Kind: VolumeBox, Size: Vec3{2, 4, 8}}
	for name, c := range map[string]struct {
		volume     Volume
		dimensions int
		at         Vec3
		want       float64
	}{
		"centre":             {sphere, 3, Vec3{Z: 10}, 1},
		"a quarter out":      {sphere, 3, Vec3{Z: 11}, 27.0 / 32},
		"on the sphere":      {sphere, 3, Vec3{Z: 14}, 0},
		"beyond the sphere":  {sphere, 3, Vec3{}, 0},
		"circle":             {sphere, 2, Vec3{X: 2}, 0.5},
		"in the core":        {Volume{Kind: VolumeSphere, Radius: 4, Core: 0.5}, 3, Vec3{X: 2}, 1},
		"half past the core": {Volume{Kind: VolumeSphere, Radius: 4, Core: 0.5}, 3, Vec3{X: 3}, 0.5},
		"all core":           {Volume{Kind: VolumeSphere, Radius: 4, Core: 1}, 3, Vec3{X: 3.99}, 1},
		"half out each way":  {box, 3, Vec3{0.5, -1, 2}, 0.125},
		"on the box":         {box, 3, Vec3{Y: -2}, 0},
		"rectangle":          {Volume{Kind: VolumeBox, Size: Vec3{2, 4, 0}}, 2, Vec3{X: 0.5}, 0.5},
		"no size":            {Volume{Kind: VolumeBox}, 3, Vec3{}, 0},
	} {
		s := start(t, Options{Dimensions: c.dimensions, Forces: []Force{{Field: &Wind{Velocity: Vec3{X: 1}, Strength: 1}, Volume: c.volume}}})
		near(t, name, feltAt(s, c.at, 0).X, c.want)
	}
}

// killer is a caller's own Field, which kills all that it is shown.
type killer struct{}

func (killer) Accelerate(b *Block) {
	for i := range b.Len() {
		b.Kill(i)
	}
}

func TestAFieldKillsOnlyInItsVolume(t *testing.T) {
	for _, field := range []Field{killer{}, &Radial{KillRadius: 1e4}} {
		s := start(t, Options{Capacity: 2000, Forces: []Force{{Field: field, Volume: Volume{Kind: VolumeSphere, Radius: 1497.5}}}})
		for i := range 1500 {
			throwInto(s, Vec3{X: float32(i)}, Vec3{})
		}
		s.Step(tick)
		same(t, "survivors", ids(s), 1498, 1499)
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

func TestAModuleChangesWholeColumnsBetweenMovingAndUpdate(t *testing.T) {
	var updated []float32
	s := start(t, Options{
		Dimensions: 2, Velocity: [3]Range{Exactly(4)},
		Modules: []Module{
			func(c Columns, _ float64) { c.Particle(0).Kill() },
			func(c Columns, dt float64) {
				x, y, z := c.Position()
				vx, _, _ := c.Velocity()
				w, h := c.Size()
				equal(t, "z is nil", z == nil, true)
				for i := range c.Len() {
					y[i], vx[i], w[i], h[i], c.Rotation()[i], c.Opacity()[i] = x[i]+float32(i), 7, 2, 3, 4, float32(dt)
				}
			},
		},
		Update: func(p Particle, _ float64) { updated = append(updated, p.Position().Y) },
	})
	s.Emit(3, nil)
	s.Step(0.5)
	same(t, "heights seen by Update", updated, 2, 3)
	same(t, "ids", ids(s), 1, 2)
	for p := range s.Particles() {
		w, h := p.Size()
		same(t, "values", []float32{p.Velocity().X, w, h, p.Rotation(), p.Opacity()}, 7, 2, 3, 4, 0.5)
	}
}
