package player

import (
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
