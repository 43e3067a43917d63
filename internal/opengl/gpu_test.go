//go:build cgo

package opengl

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/scenery"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

var gpuCamera = render.Camera{Height: 6}

// twins are one effect played twice: gpu is drawn with DrawOnGPU, and cpu never is.
type twins struct {
	testing.TB
	cpu, gpu *player.Instance
	camera   render.Camera
	picture  *image.RGBA
}

func playTwins(t testing.TB, dimensions int, settings string) *twins {
	t.Helper()
	text := fmt.Appendf(nil, effectText, dimensions, "{position: {x: 2, y: 2.5, z: 3.5}, target: {y: 0.8}}", "alpha", "gpu: true\n    "+settings)
	return twinsOf(t, append(text, "loop: true\n"...))
}

func twinsOf(t testing.TB, text []byte) *twins {
	t.Helper()
	fx, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: text}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	camera, saved := fx.Camera()
	if !saved {
		camera = gpuCamera
	}
	w := &twins{t, fx.Play(), fx.Play(), camera, image.NewRGBA(image.Rect(0, 0, 240, 180))}
	mustDraw(t, w.picture, &scenery.Scene{}) // Gives the framebuffer its room.
	return w
}

func (w *twins) both(act func(*player.Instance)) { act(w.cpu); act(w.gpu) }

func (w *twins) inContext(work func(*surface) error) {
	w.Helper()
	if err := offscreen.do(work); err != nil {
		w.Fatal(err)
	}
}

// paint gives the picture that draw makes on the backdrop.
func (w *twins) paint(draw func(r *Renderer, aspect float32) error) []byte {
	w.Helper()
	w.inContext(func(s *surface) error {
		if err := s.paint(w.picture, &scenery.Scene{Background: backdrop}); err != nil {
			return err
		}
		size := w.picture.Rect.Size()
		return errors.Join(draw(s.particles, float32(size.X)/float32(size.Y)), s.readback.read(w.picture))
	})
	return slices.Clone(w.picture.Pix)
}

func (w *twins) drawGPU(r *Renderer, aspect float32) error {
	return r.DrawOnGPU(w.gpu, w.camera, aspect)
}

func (w *twins) drawCPU(r *Renderer, aspect float32) error {
	return r.Draw(w.cpu.Frame(w.camera), aspect)
}

// play runs at 50 frames a second, so that most frames lie between steps. It draws nothing to be seen.
func (w *twins) play(frames int) {
	w.Helper()
	for range frames {
		w.both(func(in *player.Instance) { in.Advance(1.0 / 50) })
		w.inContext(func(s *surface) error {
			gl.Enable(gl.RASTERIZER_DISCARD)
			defer gl.Disable(gl.RASTERIZER_DISCARD)
			return w.drawGPU(s.particles, 1)
		})
		if w.gpu.Total() != w.cpu.Total() || w.gpu.Finished() != w.cpu.Finished() {
			w.Fatalf("at %v s there are %d particles, want %d", w.cpu.Time(), w.gpu.Total(), w.cpu.Total())
		}
	}
}

// onCard reads back the instances of the living particles.
func (w *twins) onCard() (instances []render.Instance) {
	w.inContext(func(s *surface) error {
		for _, e := range playback.ForGPU(w.gpu, false).Residents {
			q := s.particles.gpu.queues.copies[e].copy
			instances = make([]render.Instance, q.length)
			gl.BindBuffer(gl.ARRAY_BUFFER, q.instances.buffer)
			gl.GetBufferSubData(gl.ARRAY_BUFFER, 0, q.length*int(instanceLayout.stride), unsafe.Pointer(unsafe.SliceData(instances)))
		}
		return lastError("reading instances")
	})
	return slices.DeleteFunc(instances, func(i render.Instance) bool { return i == render.Instance{} })
}

// expectSamePlaces allows 0.1% of the effect's extent.
func (w *twins) expectSamePlaces() {
	w.Helper()
	got, want := w.onCard(), w.cpu.Frame(w.camera).Batches[0].Instances
	if len(got) != len(want) || len(want) < 10 {
		w.Fatalf("the card has %d particles and the CPU %d; want the same, and at least 10", len(got), len(want))
	}
	var extent, worst float64
	for i := range want {
		extent, worst = max(extent, apart(want[i], want[0])), max(worst, apart(want[i], got[i]))
	}
	if w.Logf("%d particles, off by at most %.2g%% of the extent", len(got), 100*worst/extent); !(worst <= extent/1000) {
		w.Error("want at most 0.1%")
	}
}

func apart(a, b render.Instance) (distance float64) {
	for axis := range 3 {
		distance = math.Hypot(distance, float64(a.Position[axis]-b.Position[axis]))
	}
	return distance
}

func (w *twins) expectSamePicture() {
	w.Helper()
	expectAlike(w, w.paint(w.drawGPU), w.paint(w.drawCPU), backdrop)
}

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
		"smooth births":       "smoothEmission: true, gravity: {y: -3}",
		"replacing when full": "capacity: 100, bursts: [{time: 1.8, count: 500}]",
		"dropping when full":  "capacity: 100, overflow: drop",
	} {
		for _, dimensions := range []int{2, 3} {
			t.Run(fmt.Sprintf("%s/%dD", name, dimensions), func(t *testing.T) {
				w := twinsOf(t, fmt.Appendf(nil, moving, dimensions, settings))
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
	looks := map[string]string{
		"curves": large + "sizeOverLife: [0.2, 1]\n    opacityOverLife: [1, 0]\n    colorOverLife: ['#ffffff', '#20ff20']\n    angularVelocity: [-200, 200]\n    spinOverLife: [1, 0]",
		"ends":   large + "endSize: 0.2\n    endTint: '#ff00ff'\n    flipX: 0.5\n    render: {additiveOverLife: [0, 1]}",
		"looped": large + "frameDuration: [0.07, 0.2]\n    frameLoop: true\n    startFrame: [0, 3]",
		"local":  large + "space: local\n    orientation: {z: 40}\n    render: {tilt: {x: [0, 40]}}",
	}
	for name, settings := range modes {
		looks[name] = settings // Those that the GPU cannot run must be drawn too.
	}
	for name, settings := range looks {
		for _, dimensions := range []int{2, 3} {
			t.Run(fmt.Sprintf("%s/%dD", name, dimensions), func(t *testing.T) {
				w := playTwins(t, dimensions, settings)
				w.play(61)
				fallsBack := strings.Contains(settings, "depth") || strings.HasPrefix(settings, narrow)
				if playback.ForGPU(w.gpu, false).HandedOver() == fallsBack {
					t.Errorf("want it on the CPU: %v", fallsBack)
				}
				w.expectSamePicture()
			})
		}
	}
}

func TestGPUModeKeepsTheOrderOfEmittersOnBothProcessors(t *testing.T) {
	w := twinsOf(t, []byte(`{version: 1, prewarm: 1, emitters: [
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
		"listen": {func(in *player.Instance) { in.Listen(player.Death) }, false},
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
			w := playTwins(t, 3, large)
			w.play(31)
			w.both(test.act)
			w.play(36)
			if onGPU := playback.ForGPU(w.gpu, false).HandedOver(); onGPU != test.onGPU {
				t.Fatalf("on the GPU: %v", onGPU)
			}
			if w.expectSamePicture(); w.gpu.Checksum() != w.cpu.Checksum() {
				t.Error("the checksum is not the CPU's")
			}
		})
	}
}

func TestGPUModeKillsResumesAndFinishes(t *testing.T) {
	w := playTwins(t, 3, large)
	w.play(30)
	w.both(func(in *player.Instance) { in.Kill(); in.Resume() })
	w.play(30)
	w.expectSamePlaces()
	w.both((*player.Instance).Stop)
	if w.play(75); !w.gpu.Finished() {
		t.Error("not finished")
	}
}

func TestGPUModeLeavesAGamesFeedbackBufferBoundAndAllocatesNothing(t *testing.T) {
	w := playTwins(t, 3, large+"forces: [{type: turbulence}]")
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
		if got.save(); got != (feedbackState{int32(buffer.buffer), int32(buffer.buffer), 16, 32, false}) || allocations > 0 {
			t.Errorf("the state is %+v, after %v allocations a frame", got, allocations)
		}
		return err
	})
}

// A frame is a step and a draw of a million particles, until the card has done.
func BenchmarkFrameOfAMillion(b *testing.B) {
	const text = `{version: 1, emitters: [{name: a, gpu: true, capacity: 1100000, rate: 500000, lifetime: [1.5, 2.5], size: 0.005,
  speed: [0.5, 1], shape: {type: sphere}, gravity: {y: -0.5}, drag: 0.3, forces: [{type: turbulence}], opacityOverLife: [1, 0]}]}`
	w := twinsOf(b, []byte(text))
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
			b.ReportMetric(float64(mode.instance.Total()), "particles")
		})
	}
}
