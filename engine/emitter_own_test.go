package engine

import (
	"math"
	"testing"
)

func TestOwnForcesAndCollidersActAsIfCompiled(t *testing.T) {
	with := func(strength, bounce float32) Options {
		return Options{
			Rate: 60, Speed: Between(1, 2), Gravity: Vec3{Y: -20}, Seed: 3,
			Forces:    []Force{{Field: &Radial{Strength: strength, Position: Vec3{X: 1}}}},
			Colliders: []Collider{{Position: Vec3{Y: -bounce}, Bounce: bounce}},
		}
	}
	shared, err := Compile(with(1, 0.1))
	equal(t, "the error", err, nil)
	own := with(-3, 0.8)
	got, want, other := shared.New(3), start(t, own), shared.New(3)
	equal(t, "the error", got.SetCompiledWith(shared, 3, own.Forces, own.Colliders), nil)
	equal(t, "too few forces are refused", got.SetCompiledWith(shared, 3, nil, own.Colliders) != nil, true)
	equal(t, "a NaN is refused", got.SetCompiledWith(shared, 3, own.Forces, []Collider{{Bounce: float32(math.NaN())}}) != nil, true)
	for _, s := range []*Simulation{got, want} {
		run(s, 40, tick)
		s.SetRate(90)
		run(s, 40, tick)
	}
	sameParticles(t, got, want)
	equal(t, "its own bounce", got.Options().Colliders[0].Bounce, 0.8)
	equal(t, "another's bounce", other.Options().Colliders[0].Bounce, 0.1)
	equal(t, "another's rate", other.Options().Rate, 60)
}
