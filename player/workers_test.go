package player

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/workers"
	"github.com/fxeditor/fxeditor/render"
)

// everyModule takes a number of particles and a way to draw them.
const everyModule = `{version: 1, loop: true, emitters: [
	{name: storm, capacity: 60000, bursts: [{count: %d}], rate: 600, smoothEmission: true, lifetime: [0.02, 2],
		shape: {type: sphere, radius: 1}, speed: [1, 4], gravity: {y: -9}, drag: [0, 1], thrust: 1, maxSpeed: 3,
		angularVelocity: 90, orbit: 20, radialSpeed: 0.2, radialAcceleration: 1, tangentialAcceleration: 1, endSize: 2,
		sizeOverLife: [1, 0], opacityOverLife: [1, 0], speedOverLife: [1, 0.5], spinOverLife: [1, 0], dragOverLife: [1, 2],
		thrustOverLife: [1, 0], velocityOverLife: {x: [0, 1]}, accelerationOverLife: {z: [1, 0]}, sizeBySpeed: [1, 2],
		frames: {columns: 2, rows: 2}, frameSequence: [0, 1, 2, 3],
		forces: [{type: turbulence, strength: 4}, {type: vortex, strength: 2},
			{type: wind, strength: 1, velocity: {x: 2}, volume: {type: sphere, radius: 0.8}},
			{type: radial, strength: -2, position: {x: 1}, killRadius: 0.3}],
		colliders: [{position: {y: -0.8}, bounce: 0.4, friction: 0.3, lifeLoss: 0.2},
			{type: sphere, position: {z: 1}, radius: 0.3, kill: true}, {type: box, position: {x: -1.3}}],
		subEmitters: [{emitter: sparks, event: collision}, {emitter: sparks, event: death}, {emitter: sparks, event: path, ratePerUnit: 5}],
		render: {%s}},
	{name: sparks, speed: 1}]}`

// A show is an Instance or a Pool.
type show interface {
	Advance(dt float64)
	Events() iter.Seq[Event]
	Frame(camera render.Camera) *render.Frame
}

// playCopies plays one instance, or a pool of more.
func playCopies(fx *Effect, copies int) (show, []*Instance) {
	if copies == 1 {
		in := fx.Play()
		return in, []*Instance{in}
	}
	pool := fx.NewPool(copies)
	for i := range copies {
		pool.Play(At(float32(i), 0, 0))
	}
	return pool, pool.playing
}

func withWorkers(t *testing.T, count int) {
	before := engine.SetWorkers(count)
	t.Cleanup(func() { engine.SetWorkers(before) })
}

func TestWorkersChangeNoChecksumFrameOrEvent(t *testing.T) {
	type outcome struct {
		checksums []string
		events    []Event
		quads     []render.Instance
	}
	for _, c := range []struct {
		name, look string
		copies     int
	}{
		{"a large emitter of streaks", "facing: velocity, stretch: 0.2, blendFrames: true, erosionOverLife: [0, 1]", 1},
		{"a large emitter of sorted meshes", "mode: mesh, mesh: 'builtin:cone', tilt: {x: [0, 360]}, order: depth", 1},
		{"a pool of small instances", "order: youngest-first", 150},
	} {
		t.Run(c.name, func(t *testing.T) {
			fx := load(t, fmt.Sprintf(everyModule, 48000/c.copies, c.look))
			play := func(count int) (o outcome) {
				withWorkers(t, count)
				playing, instances := playCopies(fx, c.copies)
				for _, in := range instances {
					in.Listen(EventDeath | EventCollision)
				}
				for range 3 {
					playing.Advance(1.2 * step)
					o.events = slices.AppendSeq(o.events, playing.Events())
				}
				for _, in := range instances {
					o.checksums = append(o.checksums, in.Checksum())
				}
				frame := playing.Frame(render.Camera{})
				equal(t, "large enough to split", len(frame.Batches[0].Instances) > workers.Large, true)
				o.quads = drawn(frame)
				return o
			}
			want := play(1)
			equal(t, "there are events", len(want.events) > 1000, true)
			for _, workers := range []int{2, 5} {
				if !reflect.DeepEqual(play(workers), want) {
					t.Errorf("%d workers differ from one", workers)
				}
			}
		})
	}
}

func TestWorkersAllocateNothingOnceWarm(t *testing.T) {
	withWorkers(t, 5)
	for _, copies := range []int{1, 100} {
		playing, _ := playCopies(load(t, fmt.Sprintf(`{version: 1, loop: true, emitters: [{name: a, capacity: 60000,
			rate: %d, lifetime: 0.1, speed: 1, forces: [{type: vortex, strength: 1}]}]}`, 450000/copies)), copies)
		frame := func() {
			playing.Advance(step)
			playing.Frame(render.Camera{})
		}
		for range 12 {
			frame()
		}
		equal(t, "large enough to split", len(drawn(playing.Frame(render.Camera{}))) > workers.Large, true)
		equal(t, "allocations", testing.AllocsPerRun(10, frame), 0)
	}
}
