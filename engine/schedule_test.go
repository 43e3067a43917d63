package engine

import (
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func straight(values ...float64) curves.Curve { return curves.Even(curves.Linear, values...) }

// birthTimes steps a simulation that records births, and gives their times.
func birthTimes(s *Simulation, steps int, dt float64) (times []float64) {
	for _, event := range eventsOver(s, steps, dt, EventBirth) {
		times = append(times, event.Time)
	}
	return times
}

func nearAll(t *testing.T, what string, got []float64, want ...float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
	for i := range got {
		near(t, what, got[i], want[i])
	}
}

func TestBirthsFallAtTheirOwnTimesAtAnyStepLength(t *testing.T) {
	one := func(time float64) Burst { return Burst{Time: time, Count: 1} }
	ends := []Burst{one(0), one(0.5), one(1)}
	for name, c := range map[string]struct {
		options Options
		want    []float64
	}{
		"start and length":      {Options{Rate: 4, Start: 0.5, Length: 1}, []float64{0.75, 1, 1.25, 1.5}},
		"length cut short":      {Options{Rate: 4, Start: 0.5, Length: 9, Duration: 1}, []float64{0.75, 1}},
		"start in each loop":    {Options{Rate: 4, Start: 0.5, Length: 0.25, Duration: 1, Loop: true}, []float64{0.75, 1.75, 2.75}},
		"bursts from the start": {Options{Start: 1, Length: 1, Bursts: []Burst{{Count: 1, Interval: 0.5, Cycles: Forever}}}, []float64{1, 1.5}},
		"a hold's first moment": {Options{Duration: 2, Hold: Hold{Start: 0.5, End: 1}, Bursts: ends}, []float64{0, 0.5, 1, 1.5, 2, 2.5, 3}},
		"rate through a hold":   {Options{Rate: 1, Duration: 1, Hold: Hold{Start: 0.6, End: 0.7}}, []float64{1, 2, 3}},
	} {
		t.Run(name, func(t *testing.T) {
			c.options.SmoothEmission, c.options.Record = true, EventBirth
			for _, steps := range []int{10, 30, 180, 720} {
				nearAll(t, "births", birthTimes(start(t, c.options), steps, 3/float64(steps)), c.want...)
			}
		})
	}
}

func TestReleaseEndsAHold(t *testing.T) {
	for name, c := range map[string]struct {
		skip, loop bool
		after      int // steps of 0.1 before the release
		want       []float64
	}{
		"plays out the pass":      {false, false, 12, []float64{0, 0.5, 1, 1.5}},
		"skips to the end":        {true, false, 12, []float64{0, 0.5, 1, 1.2}},
		"early, plays once":       {false, false, 2, []float64{0, 0.5, 1}},
		"early, skips all of it":  {true, false, 2, []float64{0, 0.5}},
		"holds in the next lap":   {false, true, 2, []float64{0, 0.5, 1, 1.5, 2, 2.5, 3}},
		"skips, then holds again": {true, true, 7, []float64{0, 0.5, 0.7, 1.2, 1.7, 2.2, 2.7}},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, Options{
				Duration: 1.5, Loop: c.loop, Hold: Hold{Start: 0.5, End: 1, Skip: c.skip}, SmoothEmission: true, Record: EventBirth,
				Bursts: []Burst{{Count: 1}, {Time: 0.5, Count: 1}, {Time: 1, Count: 1}},
			})
			times := birthTimes(s, c.after, 0.1)
			s.Release()
			nearAll(t, "births", append(times, birthTimes(s, 30-c.after, 0.1)...), c.want...)
		})
	}
}

func TestAPrewarmLoopsPastTheHold(t *testing.T) {
	s := start(t, Options{Duration: 1, Hold: Hold{Start: 0.5, End: 0.75}, Bursts: []Burst{{Time: 0.8, Count: 1}}, Record: EventBirth})
	s.RestartEarly(20, 0.1)
	nearAll(t, "births", birthTimes(s, 50, 0.1), -1.2, -0.2)
}

func TestRatesGiveTheirIntegral(t *testing.T) {
	for name, c := range map[string]struct {
		options Options
		density float64
		want    uint64
	}{
		"a ramp":            {Options{Rate: 100, Duration: 2, RateOverTime: straight(0, 1)}, 1, 100},
		"a looping ramp":    {Options{Rate: 100, Duration: 1, Loop: true, RateOverTime: straight(2, 0)}, 1, 300},
		"below zero":        {Options{Rate: 100, Duration: 2, RateOverTime: straight(-1, 1)}, 1, 50},
		"half density":      {Options{Rate: 100, Bursts: []Burst{{Count: 40}}}, 0.5, 170},
		"a lone flash":      {Options{Bursts: []Burst{{Count: 1}}}, 0.1, 1},
		"no density at all": {Options{Rate: 100, Bursts: []Burst{{Count: 40}}}, 0, 0},
	} {
		s := start(t, c.options)
		s.SetDensity(c.density)
		run(s, 180, tick)
		equal(t, name, s.Stats().Spawned, c.want)
	}
}

func TestBurstCountsCoverTheirRangeEvenly(t *testing.T) {
	s := start(t, Options{Bursts: []Burst{{Time: 1, Count: 2, MaxCount: 5, Interval: 1, Cycles: Forever}}})
	seen := map[uint64]float64{}
	for _, count := range birthsPerStep(s, 4000, 1) {
		seen[count]++
	}
	equal(t, "different counts", len(seen), 4)
	for count := uint64(2); count <= 5; count++ {
		within(t, "cycles with one count", seen[count], 1000, 100)
	}
}

func TestTriggeredBurstsCountFromTheTrigger(t *testing.T) {
	s := start(t, Options{Duration: 0.1, SmoothEmission: true, Record: EventBirth, Bursts: []Burst{
		{Count: 1, Trigger: "hit"}, {Time: 0.25, Count: 1, Interval: 0.5, Cycles: 2, Trigger: "hit"}, {Count: 9, Trigger: "other"},
	}})
	equal(t, "births untriggered", len(birthTimes(s, 10, 0.1)), 0)
	equal(t, "an unknown name", s.Trigger("miss") || s.Trigger(""), false)
	equal(t, "a known name", s.Trigger("hit"), true)
	times := birthTimes(s, 1, 0.1)
	s.Trigger("hit")
	nearAll(t, "births", append(times, birthTimes(s, 20, 0.1)...), 1, 1.1, 1.25, 1.35, 1.75, 1.85)
}

func TestFinishedComesWithTheLastDeath(t *testing.T) {
	const never = -1
	flash := []Burst{{Count: 20}}
	for name, c := range map[string]struct {
		options Options
		act     func(*Simulation)
		want    int // steps of 0.1; every life is 1 s
	}{
		"a late start":     {Options{Start: 2, Bursts: flash}, nil, 30},
		"a short length":   {Options{Rate: 10, Length: 0.5}, nil, 15},
		"a rate that ends": {Options{Rate: 10, Duration: 4, RateOverTime: straight(2, 0, 0, 0, 0)}, nil, 20},
		"an idle trigger":  {Options{Bursts: []Burst{{Count: 1, Trigger: "go"}}}, nil, 0},
		"a pulled trigger": {Options{Bursts: []Burst{{Time: 2, Count: 1, Trigger: "go"}}}, func(s *Simulation) { s.Trigger("go") }, 30},
		"a held outro":     {Options{Duration: 2, Hold: Hold{End: 1}, Start: 1.5, Bursts: flash}, nil, never},
		"a released outro": {Options{Duration: 2, Hold: Hold{End: 1}, Start: 1.5, Bursts: flash}, (*Simulation).Release, 25},
		"by distance":      {Options{RatePerUnit: 1, Duration: 2}, nil, 20},
		"a sparse loop":    {Options{Rate: 0.01, Duration: 1, Loop: true}, nil, never},
	} {
		c.options.SmoothEmission = true
		s, steps := start(t, c.options), 0
		if c.act != nil {
			c.act(s)
		}
		for ; !s.Finished() && steps < 100; steps++ {
			s.Step(0.1)
		}
		if steps == 100 {
			steps = never
		}
		equal(t, name, steps, c.want)
	}
}
