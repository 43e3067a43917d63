package engine

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestEmitCountsAndOverflows(t *testing.T) {
	for _, c := range []struct {
		overflow Overflow
		counts   []int
		spawned  int
		ids      []uint64
	}{
		{OverflowReplaceOldest, []int{2, 2}, 2, []uint64{1, 2, 3}},
		{OverflowReplaceOldest, []int{1, 100}, 100, []uint64{98, 99, 100}},
		{OverflowDrop, []int{2, 2}, 1, []uint64{0, 1, 2}},
		{OverflowDrop, []int{3, 1}, 0, []uint64{0, 1, 2}},
		{OverflowReplaceOldest, []int{1, -4}, 0, []uint64{0}},
	} {
		for _, init := range []InitFunc{nil, func(Particle, *EmitContext) {}} {
			s := start(t, Options{Capacity: 3, Overflow: c.overflow})
			s.Emit(c.counts[0], init)
			equal(t, "spawned", s.Emit(c.counts[1], init), c.spawned)
			same(t, "ids", ids(s), c.ids...)
		}
	}
}

func TestInitsRunInOrderOnTheDefaults(t *testing.T) {
	s := start(t, Options{Opacity: Exactly(0.5), Init: func(p Particle, _ *EmitContext) { p.SetOpacity(p.Opacity() + 1) }})
	s.SetTransform(Transform{Position: Vec3{X: 5}})
	s.Step(2)
	var indices []int
	s.Emit(3, func(p Particle, ctx *EmitContext) {
		indices = append(indices, ctx.Index)
		equal(t, "opacity", p.Opacity(), 1.5)
		equal(t, "lifetime", p.Lifetime(), 1)
		equal(t, "tint", p.Tint(), white)
		equal(t, "position", p.Position(), Vec3{X: 5})
		equal(t, "origin", ctx.Origin, Vec3{X: 5})
		equal(t, "count", ctx.Count, 3)
		equal(t, "time", ctx.Time, 2)
		if a, b := ctx.Between(4, 6), ctx.Between(4, 6); a == b || min(a, b) < 4 || max(a, b) > 6 {
			t.Errorf("two numbers between 4 and 6 are %v and %v", a, b)
		}
	})
	same(t, "indices", indices, 0, 1, 2)
}

func TestAParticleIsNeverReplacedByItsOwnUpdate(t *testing.T) {
	for _, c := range []struct {
		capacity, spawned int
		ids               []uint64
	}{{1, 0, []uint64{0}}, {3, 50, []uint64{0, 51, 52}}} {
		var s *Simulation
		s = start(t, Options{Capacity: c.capacity, Update: func(p Particle, _ float64) {
			equal(t, "the particle updated", p.ID(), 0)
			equal(t, "spawned", s.Emit(50, func(Particle, *EmitContext) {}), c.spawned)
			p.SetOpacity(0.25)
		}})
		s.Emit(c.capacity, nil)
		s.Step(tick)
		same(t, "ids", ids(s), c.ids...)
		equal(t, "its opacity, set after the emit", s.Buffers().Opacity[0], 0.25)
	}
}

func TestEmitIsSafeInsideAnInit(t *testing.T) {
	s := start(t, Options{Capacity: 4})
	s.Emit(2, func(p Particle, ctx *EmitContext) {
		s.Emit(20, func(Particle, *EmitContext) {})
		p.SetFrame(ctx.Index + 1)
	})
	same(t, "ids", ids(s), 21, 39, 40, 41)
	same(t, "frames", s.Buffers().Frame, 2, 0, 0, 0)
}

func TestRateGivesBirthKAtKOverRate(t *testing.T) {
	for _, perSecond := range []int{7, 24, 60, 144, 1000} {
		for _, rate := range []int{1, 3, 60, 250} {
			s := start(t, Options{Rate: float64(rate)})
			for step := 1; step <= 60*perSecond; step++ {
				s.Step(1 / float64(perSecond))
				if got, want := s.Stats().Spawned, uint64(step*rate/perSecond); got != want {
					t.Fatalf("rate %d at %d Hz: %d births by step %d, want %d", rate, perSecond, got, step, want)
				}
			}
		}
	}
}

func TestRateDoesNotDriftInADay(t *testing.T) {
	s := start(t, Options{Rate: 60, Capacity: 1, Overflow: OverflowDrop, Lifetime: forever, Duration: 0.7, Loop: true})
	run(s, 86400*7, 1.0/7)
	equal(t, "births due", s.Stats().Spawned+s.Stats().Dropped, 86400*60)
}

func birthsPerStep(s *Simulation, steps int, dt float64) (births []uint64) {
	for range steps {
		before := s.Stats().Spawned
		s.Step(dt)
		births = append(births, s.Stats().Spawned-before)
	}
	return births
}

func TestBurstsFireEachCycleOnce(t *testing.T) {
	for _, c := range []struct {
		name     string
		burst    Burst
		duration float64
		loop     bool
		want     []uint64
	}{
		{"at 0, in the first step", Burst{Count: 4}, 0, false, []uint64{4, 0, 0, 0, 0, 0}},
		{"in the step that reaches it", Burst{Time: 0.3, Count: 4}, 0, false, []uint64{0, 0, 4, 0, 0, 0}},
		{"cycles", Burst{Time: 0.15, Count: 1, Interval: 0.15, Cycles: 3}, 0, false, []uint64{0, 1, 1, 0, 1, 0}},
		{"several in a step", Burst{Count: 1, Interval: 0.025, Cycles: Forever}, 0, false, []uint64{5, 4, 4, 4, 4, 4}},
		{"no interval", Burst{Count: 2, Cycles: 3}, 0, false, []uint64{6, 0, 0, 0, 0, 0}},
		{"no interval, for ever", Burst{Count: 2, Cycles: Forever}, 0, false, []uint64{2, 0, 0, 0, 0, 0}},
		{"only before the duration", Burst{Time: 0.1, Count: 1, Interval: 0.1, Cycles: Forever}, 0.3, false, []uint64{1, 1, 0, 0, 0, 0}},
		{"once at the loop's seam", Burst{Count: 1, Interval: 0.3, Cycles: Forever}, 0.3, true, []uint64{1, 0, 1, 0, 0, 1}},
		{"several laps in a step", Burst{Time: 0.01, Count: 1}, 0.025, true, []uint64{4, 4, 4, 4, 4, 4}},
	} {
		s := start(t, Options{Bursts: []Burst{c.burst}, Duration: c.duration, Loop: c.loop})
		same(t, c.name, birthsPerStep(s, 6, 0.1), c.want...)
	}
}

func TestCyclesDueWhileNotEmittingAreSkipped(t *testing.T) {
	s := start(t, Options{Rate: 10, Bursts: []Burst{{Count: 100, Interval: 0.1, Cycles: 5}}, NotEmitting: true})
	same(t, "while stopped", birthsPerStep(s, 2, 0.1), 0, 0)
	equal(t, "Emit while stopped", s.Emit(1, nil), 1)
	s.SetEmitting(true)
	same(t, "once started", birthsPerStep(s, 3, 0.1), 101, 101, 1)
}

func TestBurstsFallOnTheStepThatExactArithmeticGives(t *testing.T) {
	s := start(t, Options{Bursts: []Burst{{Time: 0.1, Count: 1, Interval: 0.1, Cycles: Forever}}})
	for i, births := range birthsPerStep(s, 60*600, tick) {
		if (births == 1) != ((i+1)%6 == 0) {
			t.Fatalf("%d births in step %d", births, i+1)
		}
	}
}

func TestFinishedWaitsOnlyForBirthsThatWillCome(t *testing.T) {
	for _, c := range []struct {
		name    string
		options Options
		steps   int
	}{
		{"a burst", Options{Bursts: []Burst{{Time: 0.5, Count: 1}}, Duration: 100}, 15},
		{"a slow rate", Options{Rate: 0.5, Duration: 5.9}, 50},
		{"a rate's last birth on the duration", Options{Rate: 0.5, Duration: 6}, 70},
		{"a burst beyond the duration", Options{Bursts: []Burst{{Time: 2, Count: 1}}, Duration: 2, Loop: true}, 0},
		{"a loop", Options{Bursts: []Burst{{Count: 1}}, Duration: 3, Loop: true}, 200},
	} {
		s, steps := start(t, c.options), 0
		for ; !s.Finished() && steps < 200; steps++ {
			s.Step(0.1)
		}
		equal(t, c.name, steps, c.steps)
	}
}

func TestChangingOneRangeLeavesOtherChoicesAlone(t *testing.T) {
	options := Options{Seed: 3, Shape: Shape{Kind: ShapeSphere}, Rotation: Between(0, 6), Tint: MixedTint(white, color.NRGBA{})}
	plain := start(t, options)
	options.Size = Between(1, 2)
	options.Lifetime = Between(1, 2)
	options.Capacity = 50
	changed := start(t, options)
	options.Seed++
	reseeded := start(t, options)
	for _, s := range []*Simulation{plain, changed, reseeded} {
		s.Emit(20, nil)
	}
	same(t, "x", changed.Buffers().X, plain.Buffers().X...)
	same(t, "rotation", changed.Buffers().Rotation, plain.Buffers().Rotation...)
	same(t, "tint", changed.Buffers().Tint, plain.Buffers().Tint...)
	equal(t, "another seed gives the same", slices.Equal(reseeded.Buffers().X, plain.Buffers().X), false)
}

func TestACallersSourceMakesEveryChoice(t *testing.T) {
	s := start(t, Options{Random: func() float64 { return 0.25 }, Lifetime: Between(2, 6), Shape: Shape{Kind: ShapeBox}})
	s.Emit(1, func(p Particle, ctx *EmitContext) {
		equal(t, "lifetime", p.Lifetime(), 3)
		equal(t, "position", p.Position(), Vec3{-0.25, -0.25, -0.25})
		equal(t, "the context's number", ctx.Random(), 0.25)
	})
}

func TestColumnsAndHandlesFollowTheirParticles(t *testing.T) {
	s := start(t, Options{Capacity: 40, Lifetime: Between(0.1, 1), Rate: 100})
	names := NewColumn[uint64](s)
	options := s.Options()
	options.Init = func(p Particle, _ *EmitContext) {
		equal(t, "a newborn's value", names.Get(p), 0)
		names.Set(p, p.ID()+1000)
	}
	if err := s.SetOptions(options); err != nil {
		t.Fatal(err)
	}
	run(s, 100, tick)
	held := slices.Collect(s.Particles())
	run(s, 10, tick)
	alive := ids(s)
	for _, p := range held {
		equal(t, "alive", p.Alive(), slices.Contains(alive, p.ID()))
		if p.Alive() {
			equal(t, "value", names.Get(p), p.ID()+1000)
		}
	}
	equal(t, "oldest value", names.Values()[0], alive[0]+1000)
}

func TestWrongOptionsAreRefusedByName(t *testing.T) {
	for name, options := range map[string]Options{
		"Capacity": {Capacity: -1}, "Dimensions": {Dimensions: 4}, "Rate": {Rate: math.NaN()},
		"Lifetime": {Lifetime: Between(1, infinity)}, "Drag": {Drag: Exactly(-1)}, "Duration": {Loop: true},
		"Interval": {Bursts: []Burst{{Interval: -1}}}, "FixedTimeStep": {FixedTimeStep: -1},
	} {
		if _, err := New(options); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("a wrong %s gives %v", name, err)
		}
	}
}

func TestRoomNearTheCapacityIsTakenAtOnce(t *testing.T) {
	s := start(t, Options{Capacity: 120, Speed: Between(1, 2)})
	for range 100 {
		s.Emit(1, nil)
	}
	before := s.store.bytes()
	s.Emit(20, nil)
	equal(t, "bytes when full", s.store.bytes(), before)
}
