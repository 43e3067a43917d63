package engine

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/workers"
)

// manyParticles is large enough to split unevenly, even after some deaths.
const manyParticles = workers.Large*3/2 + 77

func withWorkers(t *testing.T, count int) {
	before := SetWorkers(count)
	t.Cleanup(func() { SetWorkers(before) })
}

func startLarge(t *testing.T, options Options) *Simulation {
	options.Capacity, options.Shape = manyParticles, Shape{Kind: ShapeSphere, Radius: Exactly(1)}
	options.Speed, options.Record = Between(1, 4), EventDeath|EventCollision
	s := start(t, options)
	s.Emit(manyParticles, nil)
	return s
}

func everyValue(s *Simulation) (values []uint32) {
	for a := range attributeCount {
		for slot := range s.store.length {
			values = append(values, s.store.bits(a, slot))
		}
	}
	return values
}

func TestWorkersChangeNoBitAndNoEvent(t *testing.T) {
	floor := func(c Collider) []Collider {
		c.Position.Y = -0.8
		return []Collider{c}
	}
	curve := straight(1, 2).Bake()
	var tried behaviourSet
	for name, options := range map[string]Options{
		"pulls add up": {
			Lifetime: Between(0.01, 1), Thrust: Exactly(1), RadialAcceleration: Exactly(1), AccelerationOverLife: AxisTables{curve}, MaxSpeed: 3,
		},
		"orbits and curves carry": {Lifetime: Between(0.01, 1), Orbit: Exactly(1), RadialSpeed: Exactly(1), VelocityOverLife: AxisTables{curve}, KeepsHeading: true},
		"a path over life":        {Lifetime: Between(0.01, 1), PositionOverLife: AxisTables{curve, nil, curve}, KeepsHeading: true},
		"flights end on a point":  {Lifetime: Between(0.01, 1), Arrival: Arrival{Point: [3]Range{Between(1, 2)}}, Colliders: floor(Collider{})},
		"gravity keeps to the world": {
			Lifetime: Between(0.01, 1), Space: SpaceLocal, WorldGravity: true, Acceleration: [3]Range{Between(1, 2)}, Pose: Pose{Angles: [3]Range{Exactly(1)}},
		},
		"old age":                    {Lifetime: Between(0.01, 1)},
		"one spin is braked":         {AngularVelocity: Exactly(3), Colliders: floor(Collider{Friction: 0.5})},
		"one lifetime is shortened":  {Colliders: floor(Collider{Bounce: 0.5, LifeLoss: 0.5})},
		"a collider kills":           {Colliders: floor(Collider{LifeLoss: 1})},
		"a sink kills":               {Forces: []Force{{Field: &Radial{Position: Vec3{X: 1}, Strength: -3, KillRadius: 0.4}}}},
		"paths are marked":           {Paths: []Path{{PerUnit: 8}}},
		"frames turn in two columns": {Dimensions: 2, FrameSequence: []int{0, 1, 2}, FrameDuration: Exactly(0.02), Lifetime: Between(0.01, 1)},
	} {
		small := start(t, options)
		small.Emit(1, nil)
		tried |= small.particles.active(behaviours.stepping)
		t.Run(name, func(t *testing.T) {
			play := func(workers int) (values []uint32, events []Event) {
				withWorkers(t, workers)
				s := startLarge(t, options)
				for range 4 {
					s.Step(tick)
					events = append(events, s.Events()...)
				}
				equal(t, "split", s.parallel != nil && s.store.parallelSweep != nil, workers > 1)
				return everyValue(s), events
			}
			values, events := play(1)
			equal(t, "there are events", len(events) > 100, true)
			for _, workers := range []int{2, 5} {
				if gotValues, gotEvents := play(workers); !slices.Equal(gotValues, values) || !slices.Equal(gotEvents, events) {
					t.Errorf("%d workers differ from one", workers)
				}
			}
		})
	}
	for b := range behaviours.each(behaviours.stepping &^ tried) {
		t.Errorf("the behaviour of order %d needs a case in engine/workers_test.go", b.order)
	}
}

func TestACallersFieldSeesALargeEmitterInOrder(t *testing.T) {
	withWorkers(t, 5)
	var seen, want []Vec3
	s := startLarge(t, Options{Forces: []Force{{Field: FieldFunc(func(position, _ Vec3, _ float64) Vec3 {
		seen = append(seen, position)
		return Vec3{}
	})}}})
	for p := range s.Particles() {
		want = append(want, p.Position())
	}
	s.Step(tick)
	equal(t, "in order", slices.Equal(seen, want), true)
	equal(t, "split", s.parallel != nil, false)
}
