package player

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

var fromTheFront = render.Camera{Position: engine.Vec3{Z: 10}, FieldOfView: 1}

func TestDepthOrderHoldsAcrossAPool(t *testing.T) {
	for _, settings := range []string{
		"render: {order: depth}",
		"render: {order: depth, mode: mesh}",
		"render: {order: depth, mode: trail, withQuad: true}",
		"render: {order: depth}, space: local",
		"render: {order: depth}, blend: additive",
	} {
		for _, count := range []int{1, 400} {
			t.Run(fmt.Sprint(settings, "/", count), func(t *testing.T) {
				pool := load(t, fmt.Sprintf(`emitters: [{name: a, bursts: [{count: %d}], shape: {type: sphere}, speed: 1, %s}]`, count, settings)).NewPool(3)
				pool.Play(At(0, 0, 2))
				pool.Play(At(0, 0, -2))
				pool.Play(Placed(engine.Transform{Scale: 3}))
				runPool(pool, 3)
				for _, side := range []float32{1, -1} {
					quads := drawn(pool.Frame(render.Camera{Position: engine.Vec3{Z: 10 * side}, FieldOfView: 1}))
					nearer := func(a, b render.Instance) int { return cmp.Compare(side*a.Position[2], side*b.Position[2]) }
					equal(t, "quads", len(quads), 3*count)
					equal(t, "farthest first", slices.IsSortedFunc(quads, nearer), true)
				}
			})
		}
	}
}

// staggered plays three streams that start apart. Particles rise at 1 u/s, so their height is their age.
func staggered(t *testing.T, settings string) *Pool {
	pool := load(t, `emitters: [{name: a, lifetime: 9, speed: 1, `+settings+`}]`).NewPool(3)
	for i := range 3 {
		pool.Play(At(float32(i), 0, 0))
		runPool(pool, 32)
	}
	return pool
}

func TestOrderByAgeHoldsAcrossAPool(t *testing.T) {
	// All are at one depth, so that order too is by age.
	for order, sign := range map[string]float32{"depth": -1, "youngest-first": 1} {
		for _, settings := range []string{"rate: 10, render: {order: %s}", "rate: 600, render: {order: %s, mode: mesh}"} {
			t.Run(fmt.Sprintf(settings, order), func(t *testing.T) {
				quads := drawn(staggered(t, fmt.Sprintf(settings, order)).Frame(fromTheFront))
				equal(t, "there are quads", len(quads) >= 30, true)
				for i := range quads[1:] {
					equal(t, fmt.Sprint("quad ", i, " is in order"), sign*(quads[i+1].Position[1]-quads[i].Position[1]) >= 0, true)
				}
			})
		}
	}
}

func TestParticlesOfOneAgeNeverSwapPlaces(t *testing.T) {
	pool := load(t, `emitters: [{name: a, lifetime: 9, bursts: [{time: 0}, {time: 0.35}], render: {order: depth}}]`).NewPool(2)
	pool.Play(At(1, 0, 0))
	runPool(pool, 21)
	pool.Play(At(2, 0, 0))
	for range 400 {
		pool.Advance(step)
		quads := drawn(pool.Frame(fromTheFront))
		equal(t, "the second and third", [2]float32{quads[1].Position[0], quads[2].Position[0]}, [2]float32{1, 2})
	}
}

func TestByDefaultAPoolDrawsItsOldestInstanceFirst(t *testing.T) {
	quads := drawn(staggered(t, "rate: 10").Frame(fromTheFront))
	equal(t, "there are quads", len(quads) >= 30, true)
	equal(t, "by instance, then by age", slices.IsSortedFunc(quads, func(a, b render.Instance) int {
		return cmp.Or(cmp.Compare(a.Position[0], b.Position[0]), cmp.Compare(b.Position[1], a.Position[1]))
	}), true)
}

func BenchmarkFrameOfAPool(b *testing.B) {
	for _, settings := range []string{"blend: additive", "blend: alpha", "render: {order: depth}", "render: {mode: trail}"} {
		b.Run(settings, func(b *testing.B) {
			pool := load(b, `{loop: true, emitters: [{name: a, rate: 100, speed: 1, shape: {type: sphere}, `+settings+`}]}`).NewPool(1000)
			for range 1000 {
				pool.Play()
			}
			runPool(pool, 70)
			pool.Frame(fromTheFront)
			for b.Loop() {
				pool.Frame(fromTheFront)
			}
		})
	}
}
