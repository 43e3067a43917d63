package engine

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestAnEmitterAtRestGivesWhatOneThatNeverRestsGives(t *testing.T) {
	options := Options{
		Rate: 90, RatePerUnit: 5, Duration: 0.7, Loop: true, SmoothEmission: true, Ribbon: true,
		Lifetime: Between(0.3, 0.6), Speed: Between(1, 2), InheritVelocity: Between(0.2, 1),
		Pose: Pose{Position: [3]Range{Between(0, 3)}},
	}
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var sims [2]*Simulation
		var saved [2]Snapshot
		for i := range sims {
			var err error
			if sims[i], err = New(options); err != nil {
				t.Fatal(err)
			}
			sims[i].Save(&saved[i])
		}
		rested := 0
		for step := range 150 {
			call, place := random.IntN(40), Vec3{X: random.Float32() * 200}
			dt := float64(min(random.IntN(10), 1)) / 60
			for i, s := range sims {
				switch call {
				case 0:
					s.SetTransform(Transform{Position: place})
				case 1:
					s.Teleport(Transform{Position: place, Scale: 2})
				case 2:
					s.Shift(place)
				case 3:
					s.SetMirrored(place.X < 100)
				case 4:
					s.Save(&saved[i])
				case 5:
					if err := s.Restore(&saved[i]); err != nil {
						t.Fatal(err)
					}
				}
			}
			if sims[0].state.stillSteps == atRest {
				rested++
			}
			sims[1].state.stillSteps = 0
			var bands [2]Bands
			for i, s := range sims {
				s.Step(dt)
				s.FillRibbon(&bands[i], 0.5)
			}
			if !reflect.DeepEqual(sims[0].Buffers(), sims[1].Buffers()) || !reflect.DeepEqual(bands[0], bands[1]) {
				t.Fatalf("seed %d: they differ after step %d", seed, step)
			}
		}
		if rested < 30 {
			t.Errorf("seed %d: it rested for only %d steps", seed, rested)
		}
	}
}
