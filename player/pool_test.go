package player

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

const flash = `{seed: 40, emitters: [{name: a, lifetime: 0.2, speed: [1, 2], bursts: [{count: 3}]}, {name: b, lifetime: 0.1, bursts: [{count: 1}]}]}`

func TestAReusedInstanceEqualsAFreshOne(t *testing.T) {
	fx := load(t, busy)
	for _, frames := range []int{0, 20, 30, 60} {
		pool := fx.NewPool(1)
		used := pool.Play(At(1, 2, 3))
		used.Listen(EventBirth)
		record(used, 0, frames)
		used.Trigger("pop")
		used.Release()
		equal(t, "instance", pool.Play(), used)
		equal(t, "plays as a fresh one with the next seed", slices.Equal(record(used, 1, 60), record(fx.Play(Seed(1)), 1, 60)), true)
	}
}

func TestAFullPoolReplacesAFinishedInstanceOrElseTheOldest(t *testing.T) {
	pool := load(t, flash).NewPool(2)
	first, second := pool.Play(), pool.Play()
	pool.Advance(step)
	second.Kill()
	equal(t, "replaced when one has finished", pool.Play(), second)
	equal(t, "replaced when none has", pool.Play(), first)
	equal(t, "playing", pool.Count(), 2)
	pool.Clear()
	equal(t, "cleared", pool.Count(), 0)
}

func TestAPoolTellsOfEveryFinishAndThenRetires(t *testing.T) {
	pool := load(t, flash).NewPool(4)
	pool.Play()
	killed := pool.Play()
	pool.Advance(step)
	killed.Kill()
	var events []Event
	for range 30 {
		pool.Advance(step)
		events = slices.AppendSeq(events, pool.Events())
	}
	equal(t, "finishes", len(ofKind(EventFinish, events)), 2)
	equal(t, "playing", pool.Count(), 0)
}

func TestAPoolDrawsABatchForEachEmitter(t *testing.T) {
	pool := load(t, flash).NewPool(8)
	for i := range 5 {
		pool.Play(At(float32(i), 0, 0))
	}
	pool.Advance(step)
	batches := pool.Frame(render.Camera{}).Batches
	equal(t, "batches", len(batches), 2)
	equal(t, "quads of the first", len(batches[0].Instances), 15)
	for i, quad := range batches[1].Instances {
		equal(t, "x", quad.Position[0], float32(i))
	}
}

func TestAWarmPoolAllocatesNothing(t *testing.T) {
	pool, events := load(t, busy).NewPool(3), 0
	play := func() {
		for frame := range 60 {
			if frame%10 == 0 {
				in := pool.Play(At(1, 0, 0), Seed(int64(frame)))
				in.Listen(EventBirth)
				in.Trigger("pop")
			}
			pool.Advance(step)
			for range pool.Events() {
				events++
			}
			pool.Frame(render.Camera{})
		}
	}
	play()
	equal(t, "allocations", testing.AllocsPerRun(3, play), 0)
	equal(t, "there were events", events > 0, true)
}

const waitsForATrigger = `{duration: 0.1, emitters: [{name: a, lifetime: 0.2, bursts: [{trigger: go, count: 7}]}]}`

func runPool(pool *Pool, frames int) {
	for range frames {
		pool.Advance(step)
	}
}

func quadsOf(pool *Pool) int { return len(drawn(pool.Frame(render.Camera{}))) }

func TestAPooledInstanceShowsWheneverItIsTriggered(t *testing.T) {
	for _, wait := range []int{0, 1, 2, 600} {
		pool := load(t, waitsForATrigger).NewPool(3)
		in := pool.Play()
		for range 2 {
			runPool(pool, wait)
			equal(t, "another Play takes it", pool.Play() == in, false)
			equal(t, "known", in.Trigger("go"), true)
			pool.Advance(step)
			equal(t, "quads", quadsOf(pool), 7)
			runPool(pool, 14)
			equal(t, "playing once it has finished", pool.Count(), 0)
		}
	}
}

func TestAPooledInstanceShowsWhenAnyOtherCallRevivesIt(t *testing.T) {
	const text = `{loop: true, parameters: [{name: flow, value: 1}], emitters: [{name: a, lifetime: 0.2, rate: {param: flow, from: 0, to: 60}}]}`
	for name, c := range map[string]struct {
		text        string
		end, revive func(*Instance)
	}{
		"a parameter": {text, func(in *Instance) { in.SetNumber("flow", 0) }, func(in *Instance) { in.SetNumber("flow", 1) }},
		"density":     {text, func(in *Instance) { in.SetDensity(0) }, func(in *Instance) { in.SetDensity(1) }},
		"Resume":      {text, (*Instance).Kill, (*Instance).Resume},
		"Restart":     {`{duration: 0.1, emitters: [{name: a, lifetime: 0.2, rate: 60}]}`, (*Instance).Stop, (*Instance).Restart},
	} {
		pool := load(t, c.text).NewPool(2)
		in := pool.Play()
		c.end(in)
		runPool(pool, 30)
		equal(t, "playing before "+name, pool.Count(), 0)
		c.revive(in)
		runPool(pool, 3)
		equal(t, "playing after "+name, pool.Count(), 1)
		equal(t, "quads after "+name, quadsOf(pool), 3)
	}
}

func TestAFullPoolReplacesTheSpentThenTheWaitingThenTheOldest(t *testing.T) {
	pool := load(t, waitsForATrigger).NewPool(3)
	playing := pool.Play()
	waiting := pool.Play()
	spent := pool.Play()
	spent.Trigger("go")
	runPool(pool, 30)
	playing.Trigger("go")
	for _, want := range []*Instance{spent, waiting, playing, spent} {
		equal(t, "replaced", pool.Play(), want)
	}
	equal(t, "playing", pool.Count(), 3)
}

func TestAClearedInstanceIsNotRevived(t *testing.T) {
	pool := load(t, waitsForATrigger).NewPool(2)
	in := pool.Play()
	runPool(pool, 3)
	pool.Clear()
	in.Trigger("go")
	pool.Advance(step)
	equal(t, "quads", quadsOf(pool), 0)
	equal(t, "reused", pool.Play(), in)
}

func TestAFullPoolKeepsTheNewestInOrderHoweverOftenItPlays(t *testing.T) {
	pool := load(t, flash).NewPool(5)
	for i := range 103 {
		pool.Play(At(float32(i), 0, 0))
		equal(t, "the list is at most twice the limit", len(pool.playing) <= 10, true)
	}
	quads := pool.Frame(render.Camera{}).Batches[1].Instances
	equal(t, "quads", len(quads), 5)
	for i, quad := range quads {
		equal(t, "x", quad.Position[0], float32(98+i))
	}
}

func TestALoopOverAPoolsEventsMayPlay(t *testing.T) {
	pool := load(t, flash).NewPool(4)
	for i := range 4 {
		pool.Play(At(float32(i), 0, 0))
	}
	runPool(pool, 12)
	var places []float32
	for event := range pool.Events() {
		places = append(places, event.Position.X)
		pool.Play()
	}
	equal(t, "the finishes", fmt.Sprint(places), "[0 1 2 3]")
	equal(t, "playing", pool.Count(), 4)
}

func BenchmarkPlayOnAFullPool(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			pool := load(b, flash).NewPool(size)
			for range size {
				pool.Play()
			}
			pool.Advance(step)
			for b.Loop() {
				pool.Play()
			}
		})
	}
}

func TestAnOptionalTriggerDoesNotMakeAPoolGrow(t *testing.T) {
	pool := load(t, `{duration: 0.2, emitters: [{name: a, lifetime: 0.2, bursts: [{count: 3}, {count: 3, trigger: go}]}]}`).NewPool(2000)
	for frame := range 200 {
		if in := pool.Play(); frame%2 == 0 {
			in.Trigger("go")
		}
		pool.Advance(step)
	}
	near(t, "instances made", float64(pool.made), 0.2/step, 3)
}
