package player

import (
	"math"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/presets"
	"github.com/fxeditor/fxeditor/render"
)

// pointsInWorld lists the points that an emitter places in the world.
func pointsInWorld(e *effect.Emitter) (points []effect.Vector) {
	for _, f := range e.Forces {
		if f.Space == effect.AnchorWorld {
			points = append(points, f.Position)
		}
	}
	for _, c := range e.Colliders {
		if c.Space == effect.AnchorWorld {
			points = append(points, c.Position)
		}
	}
	if e.Arrive != nil && e.Arrive.Space == effect.AnchorWorld {
		points = append(points, e.Arrive.At)
	}
	if e.Render.ToSpace == effect.BeamInWorld {
		points = append(points, e.Render.To)
	}
	return points
}

func hasPlaceInWorld(e *effect.Emitter) bool { return len(pointsInWorld(e)) > 0 }

func isUsedInWorld(fx *Effect, parameter string) bool {
	return slices.ContainsFunc(fx.program.Load().Effect().Emitters, func(e effect.Emitter) bool {
		return slices.ContainsFunc(pointsInWorld(&e), func(v effect.Vector) bool { return v.Param == parameter })
	})
}

// choosesByTime reports whether an effect has children whose random choices go by the very moment of an event, which
// rounds otherwise at another place.
func choosesByTime(fx *Effect) bool {
	return slices.ContainsFunc(fx.program.Load().Effect().Emitters, func(e effect.Emitter) bool {
		return slices.ContainsFunc(e.SubEmitters, func(s effect.SubEmitter) bool { return s.Event == effect.OnCollision || s.Event == effect.OnPath })
	})
}

func TestAShiftedPictureIsTheSameThroughAShiftedCamera(t *testing.T) {
	expectSame := func(t *testing.T, fx *Effect, camera render.Camera) {
		by := engine.Vec3{X: -8, Y: 4}
		moved := camera
		moved.Position, moved.Target = camera.Position.Add(by), camera.Target.Add(by)
		plain, shifted := fx.Play(Flipped(true)), fx.Play(Flipped(true))
		for frame := range 5 {
			swing(plain, frame, 1)
			swing(shifted, frame, 1)
		}
		shifted.Shift(by.X, by.Y, by.Z)
		for _, seconds := range []float64{0, 0.05, 0.3} {
			if seconds > 0 && choosesByTime(fx) {
				return
			}
			run(plain, seconds)
			run(shifted, seconds)
			equal(t, "count", shifted.Count(), plain.Count())
			if n := unlikePixels(overChecks(plain.Frame(camera)), overChecks(shifted.Frame(moved)), false); n > edgePixels(plain) {
				t.Errorf("after %v s more, %d pixels differ", seconds, n)
			}
		}
	}
	eachEffect(t, presets.Files(), expectSame)
	eachEffect(t, os.DirFS("../testdata/v1"), expectSame)
}

func TestAShiftIsNoTravel(t *testing.T) {
	const text = `emitters:
  - {name: a, rate: 10, ratePerUnit: 5, inheritVelocity: 1, lifetime: 9, gravity: {y: -9}, colliders: [{type: plane, position: {y: -0.1}, bounce: 0, friction: 1}]}
  - {name: b, space: local, bursts: [{count: 1}], lifetime: 9, gravity: {y: -9}, colliders: [{type: plane, space: world, position: {y: -0.1}, bounce: 0}]}`
	plain, shifted := start(t, text), start(t, text)
	by := engine.Vec3{X: 30, Y: 50.3}
	for _, in := range []*Instance{plain, shifted} {
		run(in, 0.5)
		in.MoveTo(0.5, 0, 0)
	}
	shifted.Shift(by.X, by.Y, by.Z)
	shifted.Shift(float32(math.NaN()), 0, 0)
	for range 20 {
		plain.Advance(step)
		shifted.Advance(step)
		expectSamePlaces(t, shifted, plain, by, 1e-3)
	}
}

const homing = `
loop: true
parameters: [{name: goal, type: point, point: {x: 1}}]
emitters:
  - {name: a, rate: 10, lifetime: 0.5, arrive: {at: {param: goal}, space: world}, events: [{name: home, event: death}]}
  - {name: b, rate: 10, lifetime: 0.5, arrive: {at: {x: 2}, space: world}, events: [{name: home, event: death}]}
`

func expectArrivals(t *testing.T, events []Event, bound, constant float64) {
	t.Helper()
	equal(t, "some arrive", len(events) > 1, true)
	for _, e := range events {
		near(t, e.Emitter+"'s arrival", e.Position.X, map[string]float64{"a": bound, "b": constant}[e.Emitter], 1e-4)
	}
}

func TestAPointIsSetInTheWorldAsItThenIs(t *testing.T) {
	in := start(t, homing)
	in.Shift(10, 0, 0)
	expectArrivals(t, run(in, 1), 11, 12)
	in.SetPoint("goal", engine.Vec3{X: 1})
	expectArrivals(t, run(in, 1), 1, 12)
	in.Shift(5, 0, 0)
	expectArrivals(t, run(in, 1), 6, 17)
}

func TestPoolsAndWorldsShiftWhatPlaysAndWhatIsToCome(t *testing.T) {
	fx := load(t, homing)
	pool, world := fx.NewPool(4), NewWorld()
	first, handle := pool.Play(At(1, 0, 0)), world.Play(fx, At(1, 0, 0))
	pool.Shift(10, 0, 0)
	world.Shift(10, 0, 0)
	equal(t, "the pool's", first.Transform().Position.X, 11)
	equal(t, "the world's", handle.Transform().Position.X, 11)
	equal(t, "a later one", pool.Play(At(3, 0, 0)).Transform().Position.X, 3)
	world.Play(fx)
	var events []Event
	for range 60 {
		pool.Advance(step)
		world.Advance(step)
		events = slices.AppendSeq(events, pool.Events())
		for e := range world.Events() {
			events = append(events, e.Event)
		}
	}
	expectArrivals(t, events, 11, 12)
}

func TestAReloadKeepsFlipsAndShifts(t *testing.T) {
	const more = "  - {name: c, rate: 10, position: {x: 1}, lifetime: 0.3}\n"
	for _, edit := range []string{"# a comment", "seed: 5"} {
		for _, wait := range []float64{0.5, 8} {
			files := fstest.MapFS{"a.fx.yaml": {Data: []byte(homing + more)}}
			watcher := NewWatcher(files)
			watcher.Interval = 0
			fx, err := watcher.Load("a.fx.yaml")
			equal(t, "error", err, nil)
			in := fx.Play(At(100, 0, 0))
			run(in, 0.5)
			in.Shift(10, 0, 0)
			in.SetPoint("goal", engine.Vec3{X: 1})
			in.SetFlip(true)
			in.Shift(5, 0, 0)
			run(in, wait)
			files["a.fx.yaml"] = &fstest.MapFile{Data: []byte(homing + more + edit)}
			reloaded, err := watcher.Poll()
			equal(t, "error", err, nil)
			equal(t, "reloaded", len(reloaded), 1)
			in.Advance(0)
			nearPoint(t, edit+": the newest", youngest(t, in, 2).Position, 114, 0, 0)
			expectArrivals(t, run(in, 0.5), 6, 17)
			nearPoint(t, edit+": a later one", youngest(t, in, 2).Position, 114, 0, 0)
			equal(t, "flipped", in.Flipped(), true)
		}
	}
}
