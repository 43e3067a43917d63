package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

var downwards = Vec3{Y: -10}

// launch gives a simulation of one everlasting particle, which records its hits.
func launch(t *testing.T, o Options, position, velocity Vec3) (*Simulation, Particle) {
	t.Helper()
	o.Lifetime, o.Record = o.Lifetime.or(infinity), EventCollision|EventDeath
	s := start(t, o)
	p := emitOne(s)
	p.SetPosition(position)
	p.SetVelocity(velocity)
	return s, p
}

// floors gives a solid of each kind whose top is at the origin.
func floors(bounce float32) map[string]Collider {
	return map[string]Collider{
		"plane":    {Bounce: bounce},
		"sphere":   {Kind: ColliderSphere, Position: Vec3{Y: -2}, Radius: 1.5, Margin: 0.5, Bounce: bounce},
		"box":      {Kind: ColliderBox, Position: Vec3{Y: -1}, Size: Vec3{2, 6, 6}, Orientation: Euler(0, 0, math.Pi/2), Bounce: bounce},
		"thin box": {Kind: ColliderBox, Size: Vec3{4, 0, 4}, Bounce: bounce},
	}
}

func TestABounceReachesItsSquareOfTheHeight(t *testing.T) {
	for _, bounce := range []float32{0.5, 0.8, 1} {
		for name, floor := range floors(bounce) {
			for dimensions := 2; dimensions <= 3; dimensions++ {
				s, p := launch(t, Options{Dimensions: dimensions, Gravity: downwards, Colliders: []Collider{floor}}, Vec3{Y: 5}, Vec3{})
				hits, top := 0, float32(0)
				for step := 0; hits < 2 && step < 600; step++ {
					hits += len(eventsOver(s, 1, tick, EventCollision))
					if hits == 1 {
						top = max(top, p.Position().Y)
					}
				}
				within(t, fmt.Sprint(name, " ", dimensions, "D: height"), top, float64(5*bounce*bounce), 0.005)
			}
		}
	}
}

func TestAPerfectBounceGainsNoEnergy(t *testing.T) {
	for _, dt := range []float64{tick, 0.1} {
		s, p := launch(t, Options{Gravity: downwards, Colliders: []Collider{{Bounce: 1}}}, Vec3{Y: 3.3}, Vec3{})
		top := float32(0)
		for range 6000 {
			s.Step(dt)
			top = max(top, p.Position().Y)
		}
		if ceiling := 3.3 + 10*dt*dt/8 + 1e-3; float64(top) > ceiling {
			t.Errorf("rose to %v at steps of %v, above %v", top, dt, ceiling)
		}
	}
}

func TestAHitHasItsOwnTimePlaceAndCost(t *testing.T) {
	for name, c := range map[string]struct {
		loss          float32
		lifetime, end float64
	}{"none": {0, 4, 4}, "a quarter": {0.25, 3, 3}, "more than is left": {0.9, 0, 1}, "all": {1, 0, 1}} {
		t.Run(name, func(t *testing.T) {
			o := Options{Lifetime: Exactly(4), Colliders: []Collider{{Bounce: 0.5, Friction: 0.25, LifeLoss: c.loss}}}
			s, p := launch(t, o, Vec3{Y: 2}, Vec3{4, -2, 0})
			events := eventsOver(s, 4, 0.3, EventCollision|EventDeath)
			near(t, "lifetime", p.Lifetime(), c.lifetime)
			events = append(events, eventsOver(s, 20, 0.3, EventCollision|EventDeath)...)
			if len(events) != 2 {
				t.Fatalf("events = %v, want a hit and a death", events)
			}
			near(t, "time", events[0].Time, 1)
			nearVec(t, "place", events[0].Position, Vec3{X: 4})
			nearVec(t, "velocity", events[0].Velocity, Vec3{3, 1, 0})
			nearVec(t, "normal", events[0].Normal, up)
			near(t, "time of death", events[1].Time, c.end)
			nearVec(t, "place of death", events[1].Position, Vec3{3, 1, 0}.Scale(float32(c.end-1)).Add(Vec3{X: 4}))
		})
	}
}

func TestFrictionStopsASlideInItsDistance(t *testing.T) {
	s, p := launch(t, Options{Gravity: downwards, Colliders: []Collider{{Friction: 0.5}}}, Vec3{}, Vec3{X: 5})
	equal(t, "hits", len(eventsOver(s, 2000, 0.001, EventCollision)), 0)
	within(t, "v²/2μg", p.Position().X, 2.5, 0.01)
}

func TestNoSpeedTunnels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 2000 {
		dimensions, turn := 2+trial%2, Transform{Position: Vec3{30, -20, 0}, Orientation: Euler(0, 0, 7*random.Float64())}
		if dimensions == 3 {
			turn.Orientation = Euler(7*random.Float64(), 7*random.Float64(), 7*random.Float64())
		}
		down, speed := turn.Direction(Vec3{Y: -1}), float32(math.Pow(10, 1+4*random.Float64()))
		for name, floor := range floors(float32(trial%3) / 2) {
			floor.Anchor = AnchorTransform
			o := Options{Dimensions: dimensions, Gravity: down.Scale(10), Colliders: []Collider{floor}}
			if name == "sphere" {
				o.Gravity = Vec3{}
			}
			s, p := launch(t, o, turn.Point(up), down.Scale(speed))
			s.SetTransform(turn)
			run(s, 30, tick)
			if p.Position().Sub(turn.Position).Dot(down) > 1e-2 {
				t.Fatalf("went through a %s in %dD at %v units/s, to %v", name, dimensions, speed, p.Position())
			}
		}
	}
}

func TestASettledParticleIsStillAndSilent(t *testing.T) {
	slope := func(x, z float32) Collider { return Collider{Normal: Vec3{x, 1, z}, Bounce: 0.3} }
	ramp := func(x float32) Collider {
		return Collider{Kind: ColliderBox, Size: Vec3{9, 0.1, 9}, Orientation: Euler(0, 0, float64(x)), Bounce: 0.3}
	}
	ball := func(x float32) Collider { return Collider{Kind: ColliderSphere, Position: Vec3{X: x}, Radius: 1} }
	cases := map[string][]Collider{
		"wide V":         {slope(0.3, 0), slope(-0.3, 0)},
		"square V":       {slope(1, 0), slope(-1, 0)},
		"narrow V":       {slope(6, 0), slope(-6, 0)},
		"lopsided V":     {slope(3, 0), slope(-0.2, 0)},
		"slope and wall": {slope(0.5, 0), {Normal: Vec3{X: -1}, Position: Vec3{X: 1}}},
		"V of boxes":     {ramp(0.5), ramp(-0.6)},
		"two spheres":    {ball(-0.7), ball(0.8)},
		"wide bowl":      {slope(0.5, 0), slope(-0.3, 0.4), slope(-0.3, -0.4)},
		"steep bowl":     {slope(3, 0), slope(-2, 2), slope(-2, -3)},
		"funnel":         {slope(1, 0), slope(-1, 0), slope(0, 0.7), slope(0, -0.7)},
		"rough slope":    {{Normal: Vec3{0.3, 1, 0}, Friction: 0.5}},
	}
	for name, floor := range floors(0.5) {
		cases[name] = []Collider{floor}
	}
	for name, solids := range cases {
		for _, dt := range []float64{1.0 / 30, tick, 1.0 / 240} {
			t.Run(fmt.Sprintf("%s at %.0f", name, 1/dt), func(t *testing.T) {
				from := Vec3{Y: 2}
				if len(solids) > 1 {
					from.X = 0.2
				}
				s, p := launch(t, Options{Gravity: downwards, Colliders: solids}, from, Vec3{})
				run(s, int(30/dt), dt)
				settled := p.Position()
				within(t, "distance from the origin", settled.Length(), 0, 2)
				for step := 0; step < 60 && !t.Failed(); step++ {
					equal(t, "hits", len(eventsOver(s, 1, dt, EventCollision)), 0)
					within(t, "creep", p.Position().Sub(settled).Length(), 0, 1e-5)
					within(t, "speed", p.Velocity().Length(), 0, 1e-3)
				}
			})
		}
	}
}

func TestSlidingGoesOnUnhindered(t *testing.T) {
	tile := func(x float32) Collider {
		return Collider{Kind: ColliderBox, Position: Vec3{x, -0.5, 0}, Size: Vec3{1, 1, 1}}
	}
	for name, c := range map[string]struct {
		options        Options
		velocity, want Vec3
	}{
		"over tiles":     {Options{Colliders: []Collider{tile(0), tile(1), tile(2)}}, Vec3{X: 2}, Vec3{X: 2}},
		"off an edge":    {Options{Colliders: []Collider{tile(0)}}, Vec3{X: 1}, Vec3{1, -1.25, 0}},
		"along a groove": {Options{Colliders: []Collider{{Normal: Vec3{0, 1, 2}}, {Normal: Vec3{0, 1, -0.4}}}}, Vec3{X: 3}, Vec3{X: 3}},
		"outwards":       {Options{Colliders: []Collider{{}}, RadialSpeed: Exactly(2)}, Vec3{X: 1}, Vec3{X: 3}},
	} {
		c.options.Gravity = downwards
		s, p := launch(t, c.options, Vec3{}, c.velocity)
		equal(t, name+": hits", len(eventsOver(s, 1000, 0.001, EventCollision)), 0)
		within(t, name+": miss", p.Position().Sub(c.want).Length(), 0, 0.02)
	}
}

func TestOneBornInsideIsPutOutAndNotFlung(t *testing.T) {
	for name, floor := range floors(1) {
		if name != "thin box" {
			s, p := launch(t, Options{Gravity: downwards, Colliders: []Collider{floor}}, Vec3{Y: -0.4}, Vec3{})
			s.Step(tick)
			nearVec(t, name+": place", p.Position(), Vec3{})
			nearVec(t, name+": velocity", p.Velocity(), Vec3{})
		}
	}
}

func TestAParticleRunningBackwardsBouncesToo(t *testing.T) {
	s, p := launch(t, Options{SpeedOverLife: straight(-1, -1).Bake(), Colliders: []Collider{{Bounce: 1}}}, up, Vec3{Y: 3})
	run(s, 10, 0.1)
	nearVec(t, "place", p.Position(), Vec3{Y: 2})
}

func TestNothingLeaksFromARoom(t *testing.T) {
	for _, kind := range []ColliderKind{ColliderPlane, ColliderBox} {
		for _, bounce := range []float32{0, 0.6, 1} {
			turn := Transform{Position: Vec3{X: 20}, Orientation: Euler(0.3, 0.5, 0.2)}
			room := []Collider{{Kind: ColliderSphere, Anchor: AnchorTransform, Position: Vec3{Y: -0.8}, Radius: 0.5, Bounce: bounce}}
			for _, axis := range unturned {
				for _, inwards := range []Vec3{axis, axis.Scale(-1)} {
					size := Vec3{3, 3, 3}.Sub(axis.Scale(3))
					room = append(room, Collider{Kind: kind, Anchor: AnchorTransform, Position: inwards.Scale(-1), Normal: inwards, Size: size, Bounce: bounce})
				}
			}
			fast := Between(-200, 200)
			s := start(t, Options{Lifetime: forever, Gravity: downwards, Velocity: [3]Range{fast, fast, fast}, Colliders: room})
			s.SetTransform(turn)
			s.Emit(200, nil)
			run(s, 240, tick)
			leaked := 0
			for p := range s.Particles() {
				if at := turn.inverse().Point(p.Position()); !(max(at.X, -at.X, at.Y, -at.Y, at.Z, -at.Z) < 1.001) {
					leaked++
				}
			}
			equal(t, fmt.Sprint("leaks from kind ", kind, " at bounce ", bounce), leaked, 0)
		}
	}
}

func TestFrictionSlowsSpin(t *testing.T) {
	for name, c := range map[string]struct {
		options Options
		want    float64
	}{
		"a hit takes its share": {Options{Speed: Exactly(-1), Pose: Pose{Position: [3]Range{1: Exactly(0.5)}}}, 7.5},
		// The rim, half a unit out, loses friction × gravity each second.
		"resting brakes the rim": {Options{Gravity: Vec3{Y: -8}}, 6},
		"and stops it":           {Options{Gravity: Vec3{Y: -80}}, 0},
	} {
		c.options.Lifetime, c.options.AngularVelocity = forever, Exactly(10)
		c.options.Colliders = []Collider{{Normal: up, Friction: 0.25}}
		s := start(t, c.options)
		p := emitOne(s)
		run(s, 60, tick)
		within(t, name, p.AngularVelocity(), c.want, 0.01)
	}
}
