//go:build cgo

package opengl

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

func TestGPUModeMovesParticlesAsTheCPUDoes(t *testing.T) {
	const moving = `{version: 1, dimensions: %d, emitters: [{name: a, gpu: true, rate: 300, lifetime: [0.5, 2.5],
  speed: [1, 2], shape: {type: sphere, radius: 0.5}, %s}]}`
	for name, settings := range map[string]string{
		"gravity and drag":    "gravity: {x: [-1, 1], y: -3}, drag: [0.2, 2]",
		"curves":              "drag: 1, dragOverLife: [0, 2], speedOverLife: [[0, 1], [0.3, 2], [1, 0.2]]",
		"winds":               "forces: [{type: wind, strength: 2, gust: 0.8, velocity: {x: 3}}, {type: wind, strength: 90, volume: {position: {x: 2}}}]",
		"inverse square":      "forces: [{type: radial, strength: -1, position: {y: 1}, minDistance: 0.5}]",
		"other falloffs":      "forces: [{type: radial, strength: 2, falloff: constant}, {type: radial, strength: -4, falloff: linear, radius: 3}]",
		"vortex":              "forces: [{type: vortex, strength: 2, axis: {x: 1, y: 1}, minDistance: 0.3}]",
		"turbulence":          "forces: [{type: turbulence, strength: 3, octaves: 3, scroll: {x: 1, z: -0.4}}]",
		"in a box":            "forces: [{type: turbulence, strength: 5, space: world, volume: {type: box, size: 3}}]",
		"local space":         "space: local, scale: 1.5, orientation: {z: 30}, gravity: {y: -1}, forces: [{type: vortex, space: world, minDistance: 0.5}]",
		"a squashed emitter":  "space: local, scale: {x: 2, y: 0.5}, forces: [{type: radial, position: {x: 1}, minDistance: 0.5}, {type: wind}]",
		"smooth births":       "smoothEmission: true, gravity: {y: -3}",
		"replacing when full": "capacity: 100, bursts: [{time: 1.8, count: 500}]",
		"dropping when full":  "capacity: 100, overflow: drop",
	} {
		for _, dimensions := range []int{2, 3} {
			t.Run(fmt.Sprintf("%s/%dD", name, dimensions), func(t *testing.T) {
				w := pairOf(t, fmt.Appendf(nil, moving, dimensions, settings))
				w.play(50)
				w.both(func(in *player.Instance) {
					in.Move(engine.Transform{Position: engine.Vec3{X: 0.5}, Orientation: engine.Euler(0, 0, 0.4), Scale: 1.2})
				})
				w.play(51)
				w.expectSamePlaces()
			})
		}
	}
}

func TestGPUModeDrawsWhatTheCPUDoes(t *testing.T) {
	appearances := map[string]string{
		"curves": large + "sizeOverLife: [0.2, 1]\n    opacityOverLife: [1, 0]\n    colorOverLife: ['#ffffff', '#20ff20']\n    angularVelocity: [-200, 200]\n    spinOverLife: [1, 0]",
		"ends":   large + "endSize: 0.2\n    endTint: '#ff00ff'\n    flipX: 0.5\n    render: {additiveOverLife: [0, 1]}",
		"looped": large + "frameDuration: [0.07, 0.2]\n    frameLoop: true\n    startFrame: [0, 3]",
		"local":  large + "space: local\n    orientation: {z: 40}\n    render: {tilt: {x: [0, 40]}}",
	}
	for name, settings := range modes {
		appearances[name] = settings // Those that the GPU cannot run must be drawn too.
	}
	for name, settings := range appearances {
		for _, dimensions := range []int{2, 3} {
			t.Run(fmt.Sprintf("%s/%dD", name, dimensions), func(t *testing.T) {
				w := playPair(t, dimensions, settings)
				w.play(61)
				fallsBack := strings.Contains(settings, "depth") || strings.HasPrefix(settings, narrow)
				if w.isOnGPU() == fallsBack {
					t.Errorf("want it on the CPU: %v", fallsBack)
				}
				w.expectSamePicture()
			})
		}
	}
}

func TestGPUModeDrawsAFlippedShiftedInstanceAsTheCPUDoes(t *testing.T) {
	for name, settings := range map[string]string{
		"spinning": large + "angularVelocity: [20, 200]\n    position: {x: 0.5}\n    forces: [{type: vortex, space: world, position: {x: 1}, minDistance: 0.5}]",
		"streaks":  large + "velocity: {x: 1}\n    render: {facing: velocity, stretch: 0.3}",
		"tilted":   large + "space: local\n    orientation: {z: 40}\n    render: {tilt: {y: [0, 40]}, pivot: {x: 0.3}}",
		"in plane": large + "orientation: {y: 20}\n    render: {facing: plane, normal: {x: 1, z: 2}}",
	} {
		for _, dimensions := range []int{2, 3} {
			t.Run(fmt.Sprintf("%s/%dD", name, dimensions), func(t *testing.T) {
				w := playPair(t, dimensions, settings)
				w.both(func(in *player.Instance) { in.SetFlip(true) })
				w.play(30)
				w.both(func(in *player.Instance) { in.Shift(0.5, -0.25, 0) })
				w.expectSamePicture()
				w.play(11)
				if !w.isOnGPU() {
					t.Error("want it on the GPU")
				}
				w.expectSamePicture()
			})
		}
	}
}

func TestGPUModeBoundsAStreakThatIsLevelWithTheEye(t *testing.T) {
	w := pairOf(t, []byte(`{version: 1, emitters: [{name: a, gpu: true, rate: 0, bursts: [{count: 1}], lifetime: 5, speed: 0,
  velocity: {z: 1}, render: {facing: velocity, stretch: 0.5}}]}`))
	w.play(10)
	// On screen it moves at 1e17 / 0.001 units a second, whose square no float holds.
	eye := engine.Vec3{X: 1e17, Z: w.gpuInstances()[0].Position[2] + 0.001}
	w.camera = render.Camera{Position: eye, Target: eye.Sub(engine.Vec3{Z: 1})}
	w.paint(w.drawGPU)
	if got := float64(w.gpuInstances()[0].Size[1]); !(math.Abs(got/0.5e18-1) < 1e-3) {
		t.Errorf("its height is %v, want half of the greatest speed, 1e18", got)
	}
}

func TestGPUModeKeepsTheOrderOfEmittersOnBothProcessors(t *testing.T) {
	w := pairOf(t, []byte(`{version: 1, prewarm: 1, emitters: [
  {name: a, gpu: true, rate: 9, speed: 1, tint: "#ff0000", lifetime: infinite},
  {name: b, rate: 9, speed: 2, tint: "#00ff00", render: {mode: trail, withQuad: true}},
  {name: c, gpu: true, rate: 9, speed: -1, tint: "#0000ff", render: {mode: mesh}}]}`))
	w.paint(w.drawGPU)
	w.both(func(in *player.Instance) { in.SetTint(color.NRGBA{R: 200, G: 255, B: 120, A: 200}) })
	w.play(20)
	w.expectSamePicture()
}

func TestGPUModeFollowsWhatAGameDoes(t *testing.T) {
	for name, test := range map[string]struct {
		act   func(*player.Instance)
		onGPU bool
	}{
		"restart": {(*player.Instance).Restart, true},
		"seek":    {func(in *player.Instance) { in.Seek(0.3) }, true},
		"a long while undrawn": {func(in *player.Instance) {
			for range 200 {
				in.Advance(0.1)
			}
		}, true},
		"listen": {func(in *player.Instance) { in.Listen(player.EventDeath) }, false},
		"bounds": {func(in *player.Instance) { in.Bounds() }, false},
		"frame":  {func(in *player.Instance) { in.Frame(gpuCamera) }, false},
		"roll back": {func(in *player.Instance) {
			var snapshot player.Snapshot
			in.Save(&snapshot)
			in.Advance(0.1)
			_ = in.Restore(&snapshot)
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			w := playPair(t, 3, large)
			w.play(31)
			w.both(test.act)
			w.play(36)
			if onGPU := w.isOnGPU(); onGPU != test.onGPU {
				t.Fatalf("on the GPU: %v", onGPU)
			}
			w.expectSamePicture()
			if w.gpu.Checksum() != w.cpu.Checksum() {
				t.Error("the checksum is not the CPU's")
			}
		})
	}
}

func TestGPUModeKillsResumesAndFinishes(t *testing.T) {
	w := playPair(t, 3, large)
	w.play(30)
	w.both(func(in *player.Instance) { in.Kill(); in.Resume() })
	w.play(30)
	w.expectSamePlaces()
	w.both((*player.Instance).Stop)
	w.play(75)
	if !w.gpu.Finished() {
		t.Error("not finished")
	}
}

func TestGPUModeLeavesAGamesFeedbackBufferBoundAndAllocatesNothing(t *testing.T) {
	w := playPair(t, 3, large+"forces: [{type: turbulence}]")
	w.play(200)
	w.inContext(func(s *surface) (err error) {
		buffer := newStream(instanceLayout)
		defer buffer.free()
		gl.BufferData(gl.ARRAY_BUFFER, 64, nil, gl.STATIC_DRAW)
		gl.BindBufferRange(gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffer.buffer, 16, 32)
		allocations := testing.AllocsPerRun(20, func() {
			w.gpu.Advance(1.0 / 60)
			err = w.drawGPU(s.particles, 1)
		})
		var got feedbackState
		got.save()
		if got != (feedbackState{int32(buffer.buffer), int32(buffer.buffer), 16, 32, false}) || allocations > 0 {
			t.Errorf("the state is %+v, after %v allocations a frame", got, allocations)
		}
		return err
	})
}

// A frame is a step and a draw of a million particles, until the GPU has done.
func BenchmarkFrameOfAMillion(b *testing.B) {
	const text = `{version: 1, emitters: [{name: a, gpu: true, capacity: 1100000, rate: 500000, lifetime: [1.5, 2.5], size: 0.005,
  speed: [0.5, 1], shape: {type: sphere}, gravity: {y: -0.5}, drag: 0.3, forces: [{type: turbulence}], opacityOverLife: [1, 0]}]}`
	w := pairOf(b, []byte(text))
	w.picture = image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	for _, mode := range []struct {
		name     string
		instance *player.Instance
		draw     func(*Renderer, float32) error
	}{{"CPU", w.cpu, w.drawCPU}, {"GPU", w.gpu, w.drawGPU}} {
		b.Run(mode.name, func(b *testing.B) {
			w.TB = b
			mode.instance.Seek(2.5)
			w.paint(mode.draw)
			for b.Loop() {
				mode.instance.Advance(1.0 / 60)
				w.inContext(func(s *surface) error {
					defer gl.Finish()
					return mode.draw(s.particles, 16.0/9)
				})
			}
			b.ReportMetric(float64(mode.instance.Count()), "particles")
		})
	}
}
