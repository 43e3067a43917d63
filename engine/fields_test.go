package engine

import (
	"math"
	"strings"
	"testing"
)

func forcesOf(fields ...Field) (forces []Force) {
	for _, field := range fields {
		forces = append(forces, Force{Field: field})
	}
	return forces
}

func throwInto(s *Simulation, position, velocity Vec3) Particle {
	p := emitOne(s)
	p.SetLifetime(infinity)
	p.SetPosition(position)
	p.SetVelocity(velocity)
	return p
}

// feltAt gives the acceleration of a particle at rest.
func feltAt(s *Simulation, position Vec3, time float64) Vec3 {
	const dt = 1.0 / 64
	p := throwInto(s, position, Vec3{})
	defer s.Clear()
	s.Tick(Tick{DT: dt, Time: time})
	return p.Velocity().Scale(1 / dt)
}

func TestFieldsFollowTheirFormulas(t *testing.T) {
	for name, c := range map[string]struct {
		field      Field
		dimensions int
		at, want   Vec3
	}{
		"wind":                   {&Wind{Velocity: Vec3{1, 2, 3}, Strength: 2}, 3, Vec3{}, Vec3{2, 4, 6}},
		"radial repels":          {&Radial{Position: Vec3{1, 1, 1}, Strength: 50}, 3, Vec3{4, 1, 5}, Vec3{1.2, 0, 1.6}},
		"radial attracts":        {&Radial{Strength: -8}, 3, Vec3{Y: 2}, Vec3{Y: -2}},
		"radial near its centre": {&Radial{Strength: 1}, 3, Vec3{X: 0.01}, Vec3{X: 100}},
		"radial, own distance":   {&Radial{Strength: 1, MinDistance: 2}, 3, Vec3{X: 1}, Vec3{X: 0.25}},
		"radial constant":        {&Radial{Strength: 5, Falloff: FalloffNone}, 3, Vec3{30, 40, 0}, Vec3{3, 4, 0}},
		"radial fading":          {&Radial{Strength: 8, Falloff: FalloffLinear, Radius: 4}, 3, Vec3{Z: 1}, Vec3{Z: 6}},
		"radial faded":           {&Radial{Strength: 8, Falloff: FalloffLinear, Radius: 4}, 3, Vec3{Z: 5}, Vec3{}},
		"radial with no radius":  {&Radial{Strength: 8, Falloff: FalloffLinear}, 3, Vec3{}, Vec3{}},
		"radial in 2D":           {&Radial{Position: Vec3{Z: 9}, Strength: 8}, 2, Vec3{X: 2}, Vec3{X: 2}},
		"vortex":                 {&Vortex{Strength: 6}, 3, Vec3{2, 7, 0}, Vec3{Z: -3}},
		"vortex, long axis":      {&Vortex{Position: Vec3{Y: 1}, Axis: Vec3{X: 5}, Strength: 6}, 3, Vec3{9, 4, 0}, Vec3{Z: 2}},
		"vortex near its axis":   {&Vortex{Strength: 6}, 3, Vec3{X: 0.01}, Vec3{Z: -60}},
		"vortex in 2D":           {&Vortex{Position: Vec3{Z: 9}, Axis: Vec3{Y: 1}, Strength: 6}, 2, Vec3{X: 2}, Vec3{Y: 3}},
		"vortex in 2D, reversed": {&Vortex{Axis: Vec3{Z: -2}, Strength: 6}, 2, Vec3{X: 2}, Vec3{Y: -3}},
	} {
		nearVec(t, name, feltAt(start(t, Options{Dimensions: c.dimensions, Forces: forcesOf(c.field)}), c.at, 0), c.want)
	}
}

func TestAFieldPushesOffItsCentreAsHardAsBesideIt(t *testing.T) {
	felt := func(field Field, at Vec3) Vec3 { return feltAt(start(t, Options{Forces: forcesOf(field)}), at, 0) }
	within(t, "radial", felt(&Radial{Strength: 1}, Vec3{}).Length(), 100, 1e-3)
	nearVec(t, "attractor", felt(&Radial{Strength: -1}, Vec3{}), Vec3{})
	orbitBlock := felt(&Vortex{Strength: 6}, Vec3{Y: 3})
	within(t, "vortex", orbitBlock.Length(), 60, 1e-3)
	near(t, "vortex, along its axis", orbitBlock.Y, 0)
}

func everyKindOfForce(strength float32) []Force {
	return append(forcesOf(
		&Wind{Velocity: Vec3{3, 1, 2}, Strength: strength, Gust: 1},
		&Radial{Strength: -strength, MinDistance: 1e-30},
		&Radial{Position: Vec3{X: 2}, Strength: strength, Falloff: FalloffLinear, KillRadius: 0.01},
		&Vortex{Strength: strength, MinDistance: 1e-30},
		FieldFunc(func(_, _ Vec3, _ float64) Vec3 { return Vec3{Y: 1} }),
	), Force{Field: &Turbulence{Strength: strength, Scroll: Vec3{1, 2, 3}}, Anchor: AnchorTransform, Volume: Volume{Kind: VolumeSphere, Radius: largest}})
}

func TestNoFieldBlowsUp(t *testing.T) {
	for dimensions := 2; dimensions <= 3; dimensions++ {
		for _, force := range everyKindOfForce(1e6) {
			for _, dt := range []float64{0, 1e-9, tick, 100} {
				s := start(t, Options{Dimensions: dimensions, Forces: []Force{force}})
				for _, x := range []float32{0, 1e-20, 1e-3, 1, 1e12} {
					throwInto(s, Vec3{X: x}, Vec3{})
				}
				run(s, 50, dt)
				equal(t, "count", s.Count(), 5)
				for p := range s.Particles() {
					if !p.Position().finite() || !p.Velocity().finite() {
						t.Errorf("%+v in %dD at %v: position %v, velocity %v", force.Field, dimensions, dt, p.Position(), p.Velocity())
					}
				}
			}
		}
	}
}

func TestForcesAndModulesAllocateNothing(t *testing.T) {
	s := start(t, Options{
		Capacity: 1500, Rate: 600, Velocity: [3]Range{Between(-1, 1)}, Forces: everyKindOfForce(1),
		Modules: []Module{func(c Columns, _ float64) { c.Rotation()[0]++ }},
	})
	s.Emit(1500, nil)
	run(s, 70, tick)
	equal(t, "allocations", testing.AllocsPerRun(1, func() { run(s, 20, tick) }), 0)
}

func TestBadFieldsAreRefused(t *testing.T) {
	nan := float32(math.NaN())
	for want, field := range map[string]Field{
		"wind's Strength":        &Wind{Strength: -1},
		"wind's Gust ":           &Wind{Gust: nan},
		"field's Falloff":        &Radial{Falloff: 9},
		"field's KillRadius":     &Radial{KillRadius: -1},
		"vortex's Axis":          &Vortex{Axis: Vec3{X: infinity}},
		"turbulence's Frequency": &Turbulence{Frequency: -1},
		"force's Field":          (*Wind)(nil),
		"Field must be set":      nil,
	} {
		if _, err := New(Options{Forces: forcesOf(field)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one about %q", err, want)
		}
	}
}
