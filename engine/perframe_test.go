package engine

import (
	"cmp"
	"math"
	"strings"
	"testing"
)

func startPerFrame(t *testing.T, terms PerFrame) *Simulation {
	t.Helper()
	s, err := NewPerFrame(terms)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPerFrameFollowsTheRecurrenceAsItsTermsChange(t *testing.T) {
	for _, delta := range []float64{tick, 0.1, 1} {
		for _, friction := range []float64{0, 0.5, 0.98, 1, 1.01} {
			terms := PerFrame{FrameLength: delta, Gravity: Vec3{Y: -0.25}, AirFriction: &friction}
			s := startPerFrame(t, terms)
			s.Emit(1, nil)
			p, _ := s.Find(0)
			p.SetVelocity(Vec3{Y: -3})
			p.SetAngularVelocity(2)
			velocity := -3.0
			position := 0.0
			angle := 0.0
			for frame := range 99 {
				if frame == 50 {
					terms.Gravity.Y, terms.AirFriction = -1, new(0.9)
					equal(t, "error", terms.Apply(s), nil)
				}
				equal(t, "steps", s.Advance(delta), 1)
				velocity = (velocity + float64(terms.Gravity.Y)) * *terms.AirFriction
				position, angle = position+velocity*delta, angle+2*delta
				within(t, "velocity", p.Velocity().Y, velocity, 1e-5*math.Abs(velocity))
				near(t, "position", p.Position().Y, position)
				near(t, "rotation", p.Rotation(), angle)
			}
		}
	}
}

func TestParticlesDieInTheFrameOfTheirMaxAge(t *testing.T) {
	for _, frameLength := range []float64{0, 0.1, 1.0 / 144, 1} {
		for _, maxAge := range []int{0, 1, 7, 60, 1001} {
			s := startPerFrame(t, PerFrame{FrameLength: frameLength, MaxAge: maxAge})
			frame := cmp.Or(frameLength, tick)
			run(s, 13, frame)
			p := emitOne(s)
			run(s, cmp.Or(maxAge, 100)-1, frame)
			equal(t, "alive a frame before", p.Alive(), true)
			s.Step(frame)
			equal(t, "alive at MaxAge", p.Alive(), false)
		}
	}
}

func TestDefaultsKeepVelocityAndThePoolIsBounded(t *testing.T) {
	s := startPerFrame(t, PerFrame{PoolSize: 3})
	s.Emit(5, nil)
	p := throwInto(s, Vec3{}, Vec3{X: 2})
	run(s, 10, tick)
	equal(t, "count", s.Count(), 3)
	equal(t, "velocity", p.Velocity(), Vec3{X: 2})
}

func TestBadPerFrameTermsAreRefused(t *testing.T) {
	for want, terms := range map[string]PerFrame{
		"AirFriction": {AirFriction: new(-0.5)},
		"FrameLength": {FrameLength: math.NaN()},
		"MaxAge":      {MaxAge: -1},
		"Gravity":     {Gravity: Vec3{X: infinity}},
	} {
		_, creating := NewPerFrame(terms)
		for _, err := range []error{creating, terms.Apply(startPerFrame(t, PerFrame{}))} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("error = %v, want one about %s", err, want)
			}
		}
	}
}
