package engine

import (
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/workers"
)

func TestAStepMakesFewMoreThanTheCapacityAndCountsTheRest(t *testing.T) {
	const capacity = 10
	flood := []Burst{{Count: 1000, Interval: 0.001, Cycles: 1000}}
	for name, c := range map[string]struct {
		options Options
		dt      float64
		due     uint64
	}{
		"a rate":                 {Options{Rate: 1e9}, 1, 1e9},
		"a rate beyond 32 bits":  {Options{Rate: 1e12}, 100, 1e14},
		"a huge move":            {Options{RatePerUnit: 1e6}, 1, 1 << 20 * 1e6},
		"a huge burst":           {Options{Bursts: []Burst{{Count: math.MaxInt32}}}, 1, math.MaxInt32},
		"many full cycles":       {Options{Bursts: flood}, 1, 1e6},
		"many bursts":            {Options{Bursts: slices.Repeat(flood, 1000)}, 1, 1e9},
		"cycles together":        {Options{Bursts: []Burst{{Count: 1e9, Cycles: 1e6}}}, 1, 1e15},
		"endless cycles":         {Options{Bursts: []Burst{{Count: 3, Interval: 0x1p-28, Cycles: Forever}}}, 1, 3 * (1<<28 + 1)},
		"a burst in many laps":   {Options{Duration: 0.125, Loop: true, Bursts: []Burst{{Time: 0.1, Count: 7}}}, 1e9, 7 * 8e9},
		"a rate in many laps":    {Options{Duration: 0.125, Loop: true, Rate: 8}, 1e9, 8e9},
		"a rate in many holds":   {Options{Duration: 1, Rate: 8, Hold: Hold{Start: 0.25, End: 0.5}}, 1e9, 8e9},
		"a huge count to top up": {Options{MinAlive: math.MaxInt32}, 1, capacity},
	} {
		for variant := range 8 {
			o, made := c.options, 0
			o.Capacity = capacity
			o.Lifetime = forever
			o.Record = EventBirth
			o.Overflow, o.SmoothEmission = Overflow(variant&1), variant&2 != 0
			if variant&4 != 0 {
				o.Init = func(Particle, *EmitContext) { made++ }
			}
			s := start(t, o)
			s.Teleport(Transform{})
			s.SetTransform(Transform{Position: Vec3{X: 1 << 20}})
			queue := newWorkspace()
			s.borrow(queue)
			s.Step(c.dt)

			want := Stats{Spawned: c.due, Replaced: c.due - capacity, Bytes: s.Stats().Bytes}
			if o.Overflow == OverflowDrop {
				want.Spawned = capacity
				want.Dropped = c.due - capacity
				want.Replaced = 0
			}
			equal(t, name+": stats", s.Stats(), want)
			if all := ids(s); len(all) != capacity || all[0] != want.Spawned-capacity || all[capacity-1] != want.Spawned-1 {
				t.Errorf("%s: ids are %v", name, all)
			}
			most := 3 * capacity
			if len(o.Bursts) == 0 && o.Duration == 0 {
				most = capacity
			}
			if made > most || len(s.Events()) > most || cap(queue.waiting.items) > 10*capacity {
				t.Errorf("%s: %d inits, %d births and room for %d items", name, made, len(s.Events()), cap(queue.waiting.items))
			}
		}
	}
}

func TestAnInitSeesTheLastOfAFloodByTheirOwnIndex(t *testing.T) {
	var indices []int
	s := start(t, Options{Capacity: 3, Bursts: []Burst{{Count: 1000}}, Init: func(_ Particle, ctx *EmitContext) {
		indices = append(indices, ctx.Index)
		equal(t, "count", ctx.Count, 1000)
	}})
	s.Step(tick)
	same(t, "indices", indices, 997, 998, 999)
}

func TestBirthsThatLeaveRoomAtOnceDoNotKeepAStepGoing(t *testing.T) {
	made := 0
	s := start(t, Options{
		Capacity: 10, Overflow: OverflowDrop, Rate: 1e9, Bursts: []Burst{{Count: 10, Cycles: 1000}},
		Init: func(p Particle, _ *EmitContext) { made++; p.Kill() },
	})
	s.Step(1)
	equal(t, "inits", made, 20)
	equal(t, "births due", s.Stats().Spawned+s.Stats().Dropped, 1e9+10*1000)
}

func TestIdsNeverWrapRound(t *testing.T) {
	s := start(t, Options{Capacity: 2, Rate: largest, Lifetime: forever})
	var last uint64
	for range 3000 {
		s.Step(1e6)
		all := ids(s)
		if len(all) != 2 || all[0] <= last {
			t.Fatalf("ids are %v after %d", all, last)
		}
		last = all[1]
	}
}

func TestAPrewarmOfManyLapsCountsThemAll(t *testing.T) {
	s := start(t, Options{Capacity: 10, Duration: 0.125, Bursts: []Burst{{Time: 0.1, Count: 1}}})
	s.RestartEarly(1, 1e6)
	s.Step(2e6)
	equal(t, "births", s.Stats().Spawned, 8e6+1)
}

func TestWaypointsAreBoundedByTheCapacityWithAnyWorkers(t *testing.T) {
	const capacity = workers.Large
	var kept [2][]Event
	for i, workers := range []int{1, 4} {
		before := SetWorkers(workers)
		s := start(t, Options{Capacity: capacity, Paths: []Path{{PerSecond: 120}, {PerSecond: 1200}}})
		s.Emit(capacity, nil)
		s.Step(tick)
		SetWorkers(before)
		kept[i] = s.Events()
		equal(t, "waypoints", len(kept[i]), 16*capacity+4096)
	}
	equal(t, "the same waypoints", slices.Equal(kept[0], kept[1]), true)
}

func TestATinyTrailIntervalKeepsOnlyItsPoints(t *testing.T) {
	s := start(t, Options{Lifetime: forever, Speed: Exactly(1), Trail: Trail{Points: 4, Interval: 1e-6}})
	s.Emit(1, nil)
	run(s, 3, 1e6)
	var b Bands
	s.FillTrails(&b, 0, 1, 1)
	equal(t, "points, with the head", len(b.Positions), 5)
}
