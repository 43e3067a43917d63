package engine

import (
	"fmt"
	"math"
	"testing"
)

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
