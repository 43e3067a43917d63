//go:build cgo

package opengl

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"testing"
	"testing/fstest"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

var gpuCamera = render.Camera{Height: 6}

// pair are one effect played twice: gpu is drawn in GPU mode, and cpu never is.
type pair struct {
	testing.TB
	cpu, gpu *player.Instance
	camera   render.Camera
	picture  *image.RGBA
}

func playPair(t testing.TB, dimensions int, settings string) *pair {
	t.Helper()
	text := fmt.Appendf(nil, effectText, dimensions, "{position: {x: 2, y: 2.5, z: 3.5}, target: {y: 0.8}}", "alpha", "gpu: true\n    "+settings)
	return pairOf(t, append(text, "loop: true\n"...))
}

func pairOf(t testing.TB, text []byte) *pair {
	t.Helper()
	fx, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: text}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	camera, saved := fx.Camera()
	if !saved {
		camera = gpuCamera
	}
	w := &pair{t, fx.Play(), fx.Play(), camera, image.NewRGBA(image.Rect(0, 0, 240, 180))}
	mustDraw(t, w.picture, &scenery.Scene{}) // Gives the framebuffer its room.
	return w
}

func (w *pair) both(act func(*player.Instance)) { act(w.cpu); act(w.gpu) }

func (w *pair) inContext(work func(*surface) error) {
	w.Helper()
	if err := offscreen.do(work); err != nil {
		w.Fatal(err)
	}
}

// paint gives the picture that draw makes on the backdrop.
func (w *pair) paint(draw func(r *Renderer, aspect float32) error) []byte {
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

func (w *pair) drawGPU(r *Renderer, aspect float32) error {
	return r.Draw(w.gpu.GPUFrame(w.camera, r), aspect)
}

func (w *pair) drawCPU(r *Renderer, aspect float32) error {
	return r.Draw(w.cpu.Frame(w.camera), aspect)
}

// play runs at 50 frames a second, so that most frames lie between steps. It draws nothing to be seen.
func (w *pair) play(frames int) {
	w.Helper()
	for range frames {
		w.both(func(in *player.Instance) { in.Advance(1.0 / 50) })
		w.inContext(func(s *surface) error {
			gl.Enable(gl.RASTERIZER_DISCARD)
			defer gl.Disable(gl.RASTERIZER_DISCARD)
			return w.drawGPU(s.particles, 1)
		})
		if w.gpu.Count() != w.cpu.Count() || w.gpu.Finished() != w.cpu.Finished() {
			w.Fatalf("at %v s there are %d particles, want %d", w.cpu.Time(), w.gpu.Count(), w.cpu.Count())
		}
	}
}

// isOnGPU reports whether any of the particles stay on the GPU.
func (w *pair) isOnGPU() (offloaded bool) {
	w.inContext(func(s *surface) error {
		offloaded = len(w.gpu.GPUFrame(w.camera, s.particles).GPU) > 0
		return nil
	})
	return offloaded
}

// gpuInstances reads back the instances of the living particles.
func (w *pair) gpuInstances() (instances []render.Instance) {
	w.inContext(func(s *surface) error {
		for _, e := range w.gpu.GPUFrame(w.camera, s.particles).GPU {
			q := s.particles.gpu.queues.copies[keyOf(&e)].copy
			instances = make([]render.Instance, q.length)
			gl.BindBuffer(gl.ARRAY_BUFFER, q.instances.buffer)
			gl.GetBufferSubData(gl.ARRAY_BUFFER, 0, q.length*int(instanceLayout.stride), unsafe.Pointer(unsafe.SliceData(instances)))
		}
		return lastError("reading instances")
	})
	return slices.DeleteFunc(instances, func(i render.Instance) bool { return i == render.Instance{} })
}

// expectSamePlaces allows 0.1% of the effect's extent.
func (w *pair) expectSamePlaces() {
	w.Helper()
	got, want := w.gpuInstances(), w.cpu.Frame(w.camera).Batches[0].Instances
	if len(got) != len(want) || len(want) < 10 {
		w.Fatalf("the GPU has %d particles and the CPU %d; want the same, and at least 10", len(got), len(want))
	}
	var extent, worst float64
	for i := range want {
		extent, worst = max(extent, apart(want[i], want[0])), max(worst, apart(want[i], got[i]))
	}
	w.Logf("%d particles, off by at most %.2g%% of the extent", len(got), 100*worst/extent)
	if !(worst <= extent/1000) {
		w.Error("want at most 0.1%")
	}
}

func apart(a, b render.Instance) (distance float64) {
	for axis := range 3 {
		distance = math.Hypot(distance, float64(a.Position[axis]-b.Position[axis]))
	}
	return distance
}

func (w *pair) expectSamePicture() {
	w.Helper()
	expectAlike(w, w.paint(w.drawGPU), w.paint(w.drawCPU), backdrop)
}
