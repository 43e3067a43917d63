package player

import (
	"image"
	"image/color"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/presets"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

const pictureSide = 96

// overChecks draws a frame on a board that is its own mirror image, so that distortion shows.
func overChecks(frame *render.Frame) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, pictureSide, pictureSide))
	for y := range pictureSide {
		for x := range pictureSide {
			grey := uint8(20 + (min(x, pictureSide-1-x)/3+y/3)%2*140)
			pixels.SetRGBA(x, y, color.RGBA{R: grey, G: grey, B: grey, A: 255})
		}
	}
	new(raster.Renderer).Draw(pixels, frame)
	return pixels
}

// unlikePixels counts those that differ by more than rounding, with the second picture mirrored or not.
func unlikePixels(a, b *image.RGBA, mirrored bool) (count int) {
	for y := range pictureSide {
		for x := range pictureSide {
			p, q := a.RGBAAt(x, y), b.RGBAAt(x, y)
			if mirrored {
				q = b.RGBAAt(pictureSide-1-x, y)
			}
			if max(math.Abs(float64(p.R)-float64(q.R)), math.Abs(float64(p.G)-float64(q.G)), math.Abs(float64(p.B)-float64(q.B))) > 6 {
				count++
			}
		}
	}
	return count
}

// edgePixels gives how many pixel centres may lie so near an edge that rounding decides their side.
func edgePixels(in *Instance) int { return 8 + in.Count()/100 }

// eachEffect runs a test on each effect of a folder, with a camera that fits it.
func eachEffect(t *testing.T, files fs.FS, test func(t *testing.T, fx *Effect, camera render.Camera)) {
	names, err := fs.Glob(files, "*.fx.yaml")
	if err != nil || len(names) == 0 {
		t.Fatal("no effects:", err)
	}
	for _, name := range names {
		t.Run(strings.TrimSuffix(name, ".fx.yaml"), func(t *testing.T) {
			fx, err := Load(files, name)
			equal(t, "error", err, nil)
			camera := still.Camera(fx.program.Load(), 0, 1)
			// Off the axis, so that edges do not run through pixel centres.
			aside := engine.Vec3{X: 0.0137, Y: 0.0071}
			camera.Position, camera.Target = camera.Position.Add(aside), camera.Target.Add(aside)
			test(t, fx, camera)
		})
	}
}

// swing plays a frame in which the instance moves and turns, to one side or as the mirror image of that.
func swing(in *Instance, frame int, side float32) {
	if frame == 2 {
		for _, name := range in.effect.Triggers() {
			in.Trigger(name)
		}
	}
	at := float32(frame) / 100
	in.Move(engine.Transform{Position: engine.Vec3{X: side * at, Y: at * at}, Orientation: engine.Euler(0, 0, float64(side*at))})
	in.Advance(1.0 / 50)
}

func TestAFlippedPictureIsTheMirroredPictureForEveryPreset(t *testing.T) {
	eachEffect(t, presets.Files(), expectMirrored)
}

func TestAFlippedPictureIsTheMirroredPictureForEveryKey(t *testing.T) {
	eachEffect(t, os.DirFS("../testdata/v1"), func(t *testing.T, fx *Effect, camera render.Camera) {
		for _, e := range fx.program.Load().Effect().Emitters {
			if hasPlaceInWorld(&e) {
				t.Skip("what is placed in the world does not mirror")
			}
		}
		expectMirrored(t, fx, camera)
	})
}

func expectMirrored(t *testing.T, fx *Effect, camera render.Camera) {
	behind := camera
	behind.Position.X, behind.Target.X = -camera.Position.X, -camera.Target.X
	plain, flipped := fx.Play(), fx.Play(Flipped(true))
	// A point in the world is the game's to mirror.
	for _, p := range fx.Parameters() {
		if p.Type == ParameterPoint && isUsedInWorld(fx, p.Name) {
			flipped.SetPoint(p.Name, engine.Vec3{X: -p.Point.X, Y: p.Point.Y, Z: p.Point.Z})
		}
	}
	for frame := range 60 {
		swing(plain, frame, 1)
		swing(flipped, frame, -1)
		if frame != 3 && frame != 20 && frame != 59 {
			continue
		}
		if n := unlikePixels(overChecks(plain.Frame(camera)), overChecks(flipped.Frame(behind)), true); n > edgePixels(plain) {
			t.Errorf("in frame %d, %d pixels differ", frame, n)
		}
	}
	for i := range fx.Emitters() {
		if !fx.program.Load().Effect().Emitters[i].IsEmitter() {
			continue
		}
		got, want := states(flipped, i), states(plain, i)
		for k := range want {
			p := &want[k]
			p.Position[0], p.Velocity[0] = -p.Position[0], -p.Velocity[0]
			p.Rotation = -p.Rotation
			p.Size[0] = -p.Size[0]
		}
		equal(t, fx.Emitters()[i]+" is mirrored to the bit", slices.Equal(got, want), true)
	}
}

func states(in *Instance, emitter int) (all []playback.ParticleState) {
	in.playing.Emitter(emitter).EachParticle(func(p *playback.ParticleState) { all = append(all, *p) })
	return all
}

// drifting has all that makes a particle in the world differ from its mirror image, and bears only at the start.
const drifting = `
duration: 0.3
emitters:
  - name: leaves
    rate: 40
    position: {x: 0.5}
    orientation: {y: 20, z: 30}
    shape: {type: cone}
    speed: [1, 2]
    lifetime: 2
    size: 0.5
    gravity: {x: 1, y: -1}
    accelerationOverLife: {x: [0, 1]}
    velocityOverLife: {x: [1, 0]}
    angularVelocity: [30, 90]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    forces: [{type: turbulence, strength: 3}, {type: wind, velocity: {x: 1}}, {type: vortex, space: world, position: {x: 2}}]
    colliders: [{type: sphere, space: world, position: {x: -0.5, y: 1}, radius: 0.5}]
    render: {facing: plane, normal: {x: 1, z: 2}, tilt: {y: [0, 40]}, pivot: {x: 0.3}}
    subEmitters: [{emitter: moons, event: birth, follow: true, inheritRotation: true}]
  - {name: moons, velocity: {x: 0.3}, lifetime: 2, size: 0.2, orbit: 90, render: {mode: trail}}
  - {name: wisps, rate: 30, velocity: {x: [0.5, 1], y: 1}, lifetime: 2, size: 0.3, orbit: 60, tangentialAcceleration: 1,
     material: {distortion: {strength: 0.1}}, render: {mode: trail, withQuad: true}}
  - {name: hand, position: {x: -0.6}, orientation: {z: 25}, emitters: [{name: dust, rate: 20, lifetime: 2, size: 0.3, inheritVelocity: 1,
     velocityOverLife: {x: [1, 0]}, render: {facing: emitter, pivot: {x: 0.4}}}]}
  - {name: chips, rate: 20, orientation: {z: 20}, lifetime: 2, size: {x: 0.5, y: 0.25}, texture: builtin:flame, positionOverLife: {x: [0.2, 1], y: [0, 1, 0]},
     rotationOverLife: [10, 200], render: {facing: emitter, tiltVelocity: {y: [20, 40]}, tiltOverLife: {z: [0, 90]}},
     subEmitters: [{emitter: flakes, event: birth, follow: true, inheritRotation: true, inheritSize: true, inheritStretch: true}]}
  - {name: flakes, position: {x: 1, y: 1}, lifetime: 2, rotation: 30, positionOverLife: {x: [0, 1]}, render: {facing: axis}}
  - {name: scarf, rate: 30, velocity: {x: 2, y: [0, 0.2]}, lifetime: 2, size: 0.3, texture: builtin:flame, render: {mode: ribbon}}
`

func expectSamePlaces(t *testing.T, got, want *Instance, by engine.Vec3, tolerance float64) {
	t.Helper()
	for i, e := range dump.Of(want.playing, true).Emitters {
		own := dump.Of(got.playing, true).Emitters[i].Particles
		equal(t, e.Name+"'s count", len(own), len(e.Particles))
		for k, p := range e.Particles {
			for axis, offset := range [3]float32{by.X, by.Y, by.Z} {
				near(t, e.Name+"'s position", own[k].Position[axis], float64(p.Position[axis]+offset), tolerance)
				near(t, e.Name+"'s velocity", own[k].Velocity[axis], float64(p.Velocity[axis]), 10*tolerance)
			}
		}
	}
}

func TestParticlesInTheWorldGoOnAsTheyWereWhenTheInstanceTurnsRound(t *testing.T) {
	for _, dimensions := range []string{"2", "3"} {
		fx := load(t, "dimensions: "+dimensions+drifting)
		at := Placed(engine.Transform{Position: engine.Vec3{X: 0.7}, Orientation: engine.Euler(0, 0, 0.3)})
		plain, turning := fx.Play(at), fx.Play(at)
		camera := render.Camera{Position: engine.Vec3{X: 1.03, Y: 1.1, Z: 6}, Target: engine.Vec3{X: 0.7, Y: 0.8}}
		for turn := range 4 {
			run(plain, 0.35)
			run(turning, 0.35)
			turning.SetFlip(turn%2 == 0)
			expectSamePlaces(t, turning, plain, engine.Vec3{}, 1e-3)
			if n := unlikePixels(overChecks(plain.Frame(camera)), overChecks(turning.Frame(camera)), false); n > edgePixels(plain) {
				t.Errorf("%sD: after turn %d, %d pixels differ", dimensions, turn, n)
			}
		}
	}
}

func TestLocalParticlesAndTheirFollowersTurnRoundAtOnce(t *testing.T) {
	in := start(t, `emitters:
  - {name: a, space: local, bursts: [{count: 1}], position: {x: 1}, velocity: {x: 2}, lifetime: 9, subEmitters: [{emitter: b, event: birth, follow: true}]}
  - {name: b, position: {x: 0.5}, lifetime: 9}
  - {name: c, rate: 2, ratePerUnit: 50, position: {x: 1}, inheritVelocity: 1, lifetime: 9}`, At(10, 0, 0))
	run(in, 0.5)
	in.SetFlip(true)
	nearPoint(t, "the local one", youngest(t, in, 0).Position, 8, 0, 0)
	nearPoint(t, "its follower", youngest(t, in, 1).Position, 7.5, 0, 0)
	run(in, 0.5)
	nearPoint(t, "the local one, later", youngest(t, in, 0).Position, 7, 0, 0)
	nearPoint(t, "its follower, later", youngest(t, in, 1).Position, 6.5, 0, 0)
	equal(t, "births in the world", in.CountOf("c"), 2)
	nearPoint(t, "the older", particles(in, 2)[0].Position, 11, 0, 0)
	nearPoint(t, "the newer", youngest(t, in, 2).Position, 9, 0, 0)
	nearPoint(t, "its velocity", youngest(t, in, 2).Velocity, 0, 0, 0)
}

func TestAGroupJumpsToTheOtherSideAndLeavesNothingOnTheWay(t *testing.T) {
	in := start(t, `emitters: [{name: hand, position: {x: 2}, emitters: [
  {name: a, space: local, bursts: [{count: 1}], position: {x: 1}, lifetime: 9}, {name: b, ratePerUnit: 10, lifetime: 9}]}]`, At(10, 0, 0))
	run(in, 0.1)
	in.MoveTo(10, 1.05, 0)
	in.SetFlip(true)
	run(in, 0.1)
	nearPoint(t, "the local one", youngest(t, in, 0).Position, 7, 1.05, 0)
	equal(t, "births along the instance's own move", in.CountOf("hand/b"), 10)
	near(t, "their x", particles(in, 1)[0].Position[0], 8, 1e-5)
}

func TestWhatIsPlacedInTheWorldStaysThereWhenFlipped(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		in := start(t, `emitters:
  - {name: a, space: `+space+`, bursts: [{count: 1}], velocity: {x: 4}, lifetime: 9, events: [{name: hit, event: collision}],
     colliders: [{type: plane, space: world, position: {x: 3}, normal: {x: 1}, bounce: 1}]}
  - {name: b, space: `+space+`, bursts: [{count: 1}], lifetime: 0.8, arrive: {at: {x: 9, y: 1}, space: world}, events: [{name: home, event: death}]}
  - {name: c, bursts: [{count: 1}], lifetime: 9, size: 0.001, render: {mode: beam, to: {x: 20}, toSpace: world, jitter: 0}}`, At(5, 0, 0), Flipped(true))
		events := run(in, 1)
		equal(t, "events", len(events), 2)
		nearPoint(t, "the hit", axesOf(events[0].Position), 3, 0, 0)
		nearPoint(t, "its normal", axesOf(events[0].Normal), 1, 0, 0)
		nearPoint(t, "its velocity", axesOf(events[0].Velocity), 4, 0, 0)
		nearPoint(t, "the arrival", axesOf(events[1].Position), 9, 1, 0)
		_, high, _ := in.Bounds()
		near(t, "the beam's end", high.X, 20, 0.01)
	}
}

func axesOf(v engine.Vec3) [3]float32 { return [3]float32{v.X, v.Y, v.Z} }

func TestFlippedAndUnflippedCopiesShareADraw(t *testing.T) {
	pool := load(t, `emitters: [{name: a, bursts: [{count: 1}], position: {x: 1}, material: {distortion: {}}}]`).NewPool(2)
	pool.Play()
	pool.Play(Flipped(true))
	pool.Advance(step)
	frame := pool.Frame(render.Camera{})
	equal(t, "batches", len(frame.Batches), 1)
	for i, side := range []float32{1, -1} {
		equal(t, "x", frame.Batches[0].Instances[i].Position[0], side)
		equal(t, "width", frame.Batches[0].Instances[i].Size[0], side)
		equal(t, "mirrored shift", frame.Batches[0].Values.Row(i, render.RowShape)[2], float32(i))
	}
	pool.Play()
	equal(t, "a reused instance is flipped", pool.Play().Flipped(), false)
}

func TestAHandleFlips(t *testing.T) {
	world := NewWorld()
	h := world.Play(load(t, `emitters: [{name: a, space: local, bursts: [{count: 1}], position: {x: 2}, size: 0}]`), Flipped(true))
	for _, want := range []float64{-2, 2} {
		world.Advance(step)
		low, _, _ := h.Bounds()
		near(t, "x", low.X, want, 1e-6)
		h.SetFlip(false)
	}
}

// steerFar is steer for a hero who turns round, in a level that scrolls.
func steerFar(in *Instance, frame int) {
	if frame%37 == 5 {
		in.SetFlip(!in.Flipped())
	}
	if frame%53 == 9 {
		in.Shift(-3, 0.5, 0)
	}
	steer(in, frame)
}

func TestFlipsAndShiftsAreInputsLikeTheOthers(t *testing.T) {
	play := func(in *Instance, from, to int) (sums []string) {
		for frame := from; frame < to; frame++ {
			steerFar(in, frame)
			sums = append(sums, in.Checksum())
		}
		return sums
	}
	fx := load(t, busy)
	in, other := fx.Play(), fx.Play()
	play(in, 0, 20)
	var saved Snapshot
	in.Save(&saved)
	want := play(in, 20, 100)
	equal(t, "error", other.Restore(&saved), nil)
	equal(t, "a snapshot plays on alike", slices.Equal(play(other, 20, 100), want), true)

	sought, played := fx.Play(), fx.Play(Flipped(true))
	run(sought, 1)
	sought.SetFlip(true)
	sought.Seek(0.5)
	run(played, 0.5)
	equal(t, "a seek back", sought.Checksum(), played.Checksum())
}

func TestAGPUTakesAFlippedInstanceAndGivesBackOneThatTurnsRound(t *testing.T) {
	fx := load(t, onGPU)
	gpu, cpu := fx.Play(Flipped(true)), fx.Play(Flipped(true))
	handOver(t, gpu)
	for _, in := range []*Instance{gpu, cpu} {
		run(in, 0.5)
		in.Shift(300, 0, 0)
		run(in, 0.5)
		in.SetFlip(false)
		run(in, 0.1)
	}
	gpu.offload()
	equal(t, "offloaded", gpu.playing.Journal().Offloaded(), false)
	equal(t, "checksum", gpu.Checksum(), cpu.Checksum())
	cpu.offload()
	equal(t, "offloaded with particles both ways round", cpu.playing.Journal().Offloaded(), false)
	run(cpu, 2)
	handOver(t, cpu)
}

func TestTurningRoundAndShiftingAllocateNothingOnceWarm(t *testing.T) {
	in := start(t, "loop: true"+drifting)
	frame := func() {
		in.SetFlip(!in.Flipped())
		in.Shift(1, 0, 0)
		in.Advance(step)
		in.Shift(-1, 0, 0)
		in.Frame(render.Camera{})
	}
	for range 300 {
		frame()
	}
	equal(t, "allocations", testing.AllocsPerRun(20, frame), 0)
}

func TestASpriteTakesTheTurnThatItsEmitterHadAtItsBirth(t *testing.T) {
	for _, dimensions := range []string{"2", "3"} {
		for _, flipped := range []bool{false, true} {
			in := start(t, "dimensions: "+dimensions+`
emitters: [{name: a, bursts: [{count: 1}], rotation: 10, inheritRotation: true, shape: {type: circle}}]`,
				Placed(engine.Transform{Orientation: engine.Euler(0, 0, 0.5)}), Flipped(flipped))
			in.Move(engine.Transform{})
			run(in, 0.1)
			own := 10 * math.Pi / 180
			if flipped {
				own = -own
			}
			near(t, dimensions+"D rotation", drawn(in.Frame(render.Camera{Height: 4}))[0].Rotation, 0.5+own, 1e-5)
		}
	}
}
