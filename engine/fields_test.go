package engine

import (
	"fmt"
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

func TestWindDrawsVelocityGeometrically(t *testing.T) {
	s := start(t, Options{Forces: forcesOf(&Wind{Velocity: Vec3{X: 10}, Strength: 3})})
	p := throwInto(s, Vec3{}, Vec3{-2, 4, 0})
	run(s, 30, tick)
	left := float32(math.Pow(1-3*tick, 30))
	nearVec(t, "velocity", p.Velocity(), Vec3{10 - 12*left, 4 * left, 0})
}

func TestWindsNeverOvershoot(t *testing.T) {
	wind := &Wind{Velocity: Vec3{X: 10}, Strength: 6}
	confined := func(x float32) Force {
		return Force{Field: wind, Volume: Volume{Kind: VolumeSphere, Position: Vec3{X: x}, Radius: 5, Core: 1}}
	}
	for name, forces := range map[string][]Force{
		"two":                   forcesOf(wind, wind),
		"many":                  {confined(0), {Field: wind}, confined(0), {Field: wind}},
		"after some, elsewhere": {confined(50), confined(50), confined(0), confined(0)},
	} {
		for _, dt := range []float64{0.1, 1, 1000} {
			s := start(t, Options{Forces: forces})
			p := throwInto(s, Vec3{}, Vec3{Y: 3})
			s.Step(dt)
			nearVec(t, fmt.Sprint(name, " at ", dt), p.Velocity(), wind.Velocity)
		}
	}
}

func TestGustsVaryTheWindSmoothlyByTheirShare(t *testing.T) {
	speed := func(seed uint32, frequency float32, time float64) float32 {
		wind := Wind{Velocity: Vec3{X: 10}, Strength: 1, Gust: 0.5, GustFrequency: frequency, Seed: seed}
		return feltAt(start(t, Options{Forces: forcesOf(&wind)}), Vec3{}, time).X
	}
	least := infinity
	most := float32(0)
	before := speed(0, 0, -40)
	for time := -40.0; time < 40; time += 0.05 {
		now := speed(0, 0, time)
		// Smoothstep's steepest slope is 1.5, over a range of 10.
		within(t, "change", now-before, 0, 15*0.05)
		least = min(least, now)
		most = max(most, now)
		before = now
	}
	within(t, "least", least, 5.5, 0.5)
	within(t, "most", most, 14.5, 0.5)
	equal(t, "four times as often", speed(0, 4, 0.625), speed(0, 1, 2.5))
	equal(t, "two seeds agree", speed(1, 1, 2.5) == speed(0, 1, 2.5), false)
}

func TestKillRadiusCatchesWhatCrossesIt(t *testing.T) {
	hole := Force{Field: &Radial{KillRadius: 1}}
	for name, c := range map[string]struct {
		options      Options
		at, velocity Vec3
		dies         bool
	}{
		"inside":         {at: Vec3{X: 0.5}, dies: true},
		"outside":        {at: Vec3{X: 1.5}},
		"right through":  {at: Vec3{-10, 0.9, 0}, velocity: Vec3{X: 100}, dies: true},
		"close by":       {at: Vec3{-10, 1.1, 0}, velocity: Vec3{X: 100}},
		"short":          {at: Vec3{X: -10}, velocity: Vec3{X: 8}},
		"leaving":        {at: Vec3{X: 2}, velocity: Vec3{X: 100}},
		"falling":        {options: Options{Gravity: Vec3{Y: -50}}, at: Vec3{Y: 10}, dies: true},
		"held by drag":   {options: Options{Drag: Exactly(5)}, at: Vec3{X: -10}, velocity: Vec3{X: 100}},
		"by later force": {options: Options{Forces: forcesOf(&Radial{Strength: -1e4})}, at: Vec3{Z: 10}, dies: true},
	} {
		c.options.Forces, c.options.Record = append([]Force{hole}, c.options.Forces...), EventDeath
		s := start(t, c.options)
		p := throwInto(s, c.at, c.velocity)
		s.Step(1)
		equal(t, name+": died", !p.Alive(), c.dies)
		equal(t, name+": told once", len(s.Events()) == 1, c.dies)
		for _, death := range s.Events() {
			within(t, name+": distance at death", death.Position.Length(), 0, 1)
		}
	}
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
