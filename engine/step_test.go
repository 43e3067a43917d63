package engine

import (
	"fmt"
	"math"
	"testing"
)

func TestMotionFollowsTheRecurrence(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		s := start(t, Options{Dimensions: dimensions, Gravity: Vec3{0, -10, 4}, Lifetime: forever, AngularVelocity: Exactly(3)})
		// Eleven, so that some take the vector path and some the portable one.
		s.Emit(11, func(p Particle, ctx *EmitContext) {
			p.SetVelocity(Vec3{1, 2, 3})
			p.SetAcceleration(Vec3{X: float32(ctx.Index)})
			p.SetDrag(float32(ctx.Index) / 4)
		})
		run(s, 20, 0.1)
		for p := range s.Particles() {
			index := float64(p.ID())
			velocity, push := [3]float64{1, 2, 3}, [3]float64{index, -10, 4}
			var position [3]float64
			for range 20 {
				for axis := range dimensions {
					velocity[axis] = (velocity[axis] + push[axis]*0.1) * math.Exp(-index/4*0.1)
					position[axis] += velocity[axis] * 0.1
				}
			}
			nearVec(t, "position", p.Position(), Vec3{float32(position[0]), float32(position[1]), float32(position[2])})
			near(t, "rotation", p.Rotation(), 6)
			near(t, "age", p.Age(), 2)
		}
	}
}

func TestStagesRunInOrder(t *testing.T) {
	var log []string
	var s *Simulation
	s = start(t, Options{
		Lifetime: Exactly(2), Speed: Exactly(1), FrameSequence: []int{5, 6}, FrameDuration: Exactly(1),
		Rate: 1, Bursts: []Burst{{Time: 2, Count: 2}, {Time: 1.5, Count: 3}},
		Init: func(_ Particle, ctx *EmitContext) {
			if ctx.Index == 0 {
				log = append(log, fmt.Sprint("spawn ", ctx.Count))
			}
		},
		Update: func(p Particle, _ float64) {
			log = append(log, fmt.Sprint("update ", p.ID(), " y ", p.Position().Y, " frame ", p.Frame()))
		},
		OnStep: func(float64) { log = append(log, fmt.Sprint("step at ", s.Time(), " with ", s.Count())) },
	})
	s.Emit(1, nil)
	run(s, 2, 1)
	same(t, "log", log, "spawn 1",
		"update 0 y 1 frame 6", "step at 1 with 1", "spawn 1",
		"update 1 y 1 frame 6", "step at 2 with 1", "spawn 1", "spawn 2", "spawn 3")
}

func TestUpdateMayKillAndChange(t *testing.T) {
	s := start(t, Options{Update: func(p Particle, _ float64) {
		if p.ID()%2 == 0 {
			p.Kill()
		}
		p.SetSize(3, 4)
	}})
	s.Emit(5, nil)
	s.Step(tick)
	same(t, "ids", ids(s), 1, 3)
	same(t, "heights", s.Buffers().Height, 4, 4)
}

func TestNewbornsAreDrawnAsBornAndMoveNext(t *testing.T) {
	s := start(t, Options{Speed: Exactly(2), Gravity: Vec3{X: 4}, Bursts: []Burst{{Count: 1}}, FixedTimeStep: 0.5, Lifetime: forever})
	s.Advance(0.75)
	s.Emit(1, func(p Particle, _ *EmitContext) { p.SetPosition(Vec3{Z: 7}) })
	equal(t, "burst's particle", drawnAt(s.Buffers(), 0), Vec3{})
	equal(t, "emitted particle", drawnAt(s.Buffers(), 1), Vec3{Z: 7})
	s.Step(0.5)
	equal(t, "burst's particle, a step on", drawnAt(s.Buffers(), 0), Vec3{1, 1, 0})
	equal(t, "emitted particle, a step on", drawnAt(s.Buffers(), 1), Vec3{1, 1, 7})
}

func TestLifetimesLastWholeSteps(t *testing.T) {
	for _, perSecond := range []int{10, 24, 30, 50, 60, 144, 240} {
		for _, tenths := range []int{5, 10, 15, 30, 70} {
			for _, earlier := range []float64{0, 1234.5, 86400} {
				s := start(t, Options{Lifetime: Exactly(float32(tenths) / 10)})
				s.Step(earlier)
				s.Emit(9, nil)
				steps := 0
				for ; s.Count() == 9; steps++ {
					s.Step(1 / float64(perSecond))
				}
				if want := tenths * perSecond / 10; steps != want || s.Count() != 0 {
					t.Errorf("%d tenths at %d Hz after %v s lasted %d steps, want %d", tenths, perSecond, earlier, steps, want)
				}
			}
		}
	}
}

func TestEachAdvanceOfOneStepRunsOne(t *testing.T) {
	for _, dt := range []float64{tick, 0.1, 1.0 / 144} {
		s := start(t, Options{FixedTimeStep: dt})
		for call := range 6000 {
			if steps := s.Advance(dt); steps != 1 {
				t.Fatalf("call %d at %v ran %d steps", call, dt, steps)
			}
		}
	}
}

func TestAdvanceCountsSteps(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, c := range []struct {
		name         string
		fixed, scale float64
		most         int
		deltas       []float64
		steps        []int
		time         float64
	}{
		{"one step of the scaled delta", 0, 2, 0, []float64{0.25, 3}, []int{1, 1}, 6.5},
		{"carries the rest", 0.1, 1, 0, []float64{0.25, 0.04, 0.01}, []int{2, 0, 1}, 0.3},
		{"scale changes the count", 0.1, 0.5, 0, []float64{0.4}, []int{2}, 0.2},
		{"scale 0 freezes", 0, 0, 0, []float64{1}, []int{0}, 0},
		{"drops beyond eight", 0.1, 1, 0, []float64{5, 0.05}, []int{8, 0}, 0.8},
		{"drops beyond its own cap", 0.1, 1, 3, []float64{1e300, 0.1}, []int{3, 1}, 0.4},
		{"bad deltas, fixed", 0.1, 1, 0, []float64{0.05, -1, nan, inf, 0.05}, []int{0, 0, 0, 0, 1}, 0.1},
		{"bad deltas, free", 0, 1, 0, []float64{-1, nan, inf}, []int{0, 0, 0}, 0},
	} {
		s := start(t, Options{FixedTimeStep: c.fixed, MaxStepsPerTick: c.most})
		s.SetTimeScale(c.scale)
		var steps []int
		for _, delta := range c.deltas {
			steps = append(steps, s.Advance(delta))
		}
		same(t, c.name, steps, c.steps...)
		near(t, c.name+": time", s.Time(), c.time)
	}
}

func TestStepRunsExactlyOne(t *testing.T) {
	s := start(t, Options{FixedTimeStep: 0.1})
	s.SetTimeScale(0)
	for _, dt := range []float64{5, -1, math.NaN(), math.Inf(1)} {
		s.Step(dt)
	}
	equal(t, "time", s.Time(), 5)
}

func TestIterationClearAndRestart(t *testing.T) {
	s := start(t, Options{Rate: 0.75, Bursts: []Burst{{Count: 2}}, Lifetime: Exactly(2.5)})
	s.Step(1)
	s.Restart(false)
	equal(t, "time", s.Time(), 0)
	s.Step(1)
	same(t, "the burst again, and no rate birth from the old fraction", ids(s), 0, 1, 2, 3)
	run(s, 2, 1)
	same(t, "the first two died at their own age", ids(s), 2, 3, 4, 5)
	s.Clear()
	equal(t, "count after Clear", s.Count(), 0)
	equal(t, "time after Clear", s.Time(), 3)
	s.Emit(1, nil)
	s.Restart(true)
	equal(t, "count after Restart", s.Count(), 0)

	fixed := start(t, Options{FixedTimeStep: 1})
	fixed.Advance(0.75)
	fixed.Restart(false)
	equal(t, "steps from the carried time", fixed.Advance(0.75), 0)
}

func TestLiveOptionsReachLiveParticlesAndOthersDoNot(t *testing.T) {
	s := start(t, Options{Size: Exactly(2), Lifetime: forever})
	s.Emit(1, nil)
	options := s.Options()
	options.Size, options.Gravity = Exactly(5), Vec3{Y: -1}
	if err := s.SetOptions(options); err != nil {
		t.Fatal(err)
	}
	s.SetRate(1)
	s.Step(1)
	same(t, "widths", s.Buffers().Width, 2, 5)
	same(t, "heights above ground", s.Buffers().Y, -1, 0)
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	for name, update := range map[string]func(Particle, float64){"plain": nil, "callbacks": func(p Particle, _ float64) { p.SetOpacity(p.Age()) }} {
		options := Options{
			Capacity: 300, Rate: 400, Lifetime: Between(0.5, 1), Drag: Between(0, 1), AngularVelocity: Between(0, 1),
			Bursts: []Burst{{Count: 5, Interval: 0.1, Cycles: Forever}}, Duration: 1, Loop: true, Update: update,
		}
		if update != nil {
			options.Init = func(p Particle, ctx *EmitContext) { p.SetRotation(ctx.Random()) }
		}
		s := start(t, options)
		step := func() {
			run(s, 60, tick)
			s.Buffers()
		}
		for range 3 {
			step()
		}
		equal(t, name+" allocations", testing.AllocsPerRun(1, step), 0)
	}
}
