//go:build cgo

package preview

import (
	"github.com/fxeditor/fxeditor/internal/draw/opengl"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

// A Renderer draws frames into the OpenGL context it was made in. Make it with [NewRenderer], and use
// it only on the thread where that context is current.
type Renderer struct{ inner *opengl.Renderer }

// NewRenderer prepares to draw in the current context, which must be OpenGL 3.3
// or later. It leaves the context's state as it found it.
func NewRenderer() (*Renderer, error) {
	inner, err := opengl.NewRenderer()
	if err != nil {
		return nil, err
	}
	return &Renderer{inner}, nil
}

// Draw draws a frame over what the bound framebuffer holds, with one draw call
// for each batch. The viewport is aspect times as wide as it is high; a camera
// with its own Projection ignores that.
//
// It obeys the depth, stencil and scissor tests and the colour mask, writes no
// depth, and leaves all of the context's state as it found it. It reports and
// clears OpenGL's error, even one from before the call.
func (r *Renderer) Draw(frame *render.Frame, aspect float32) error {
	return r.inner.Draw(frame, aspect)
}

// DrawOnGPU is Draw for an instance in GPU mode. The particles of the emitters that
// [player.Effect.RunsOn] gives to the GPU stay there, and this call runs the steps since
// the last call. They are close to the CPU's, but not the same to the bit. Other emitters are drawn
// as usual.
//
// Draw an instance with one Renderer, and every frame. What needs its particles, such as its Frame,
// Bounds or Save, replays it on the CPU and keeps it there.
func (r *Renderer) DrawOnGPU(instance *player.Instance, camera render.Camera, aspect float32) error {
	return r.inner.Draw(instance.GPUFrame(camera, r.inner), aspect)
}

// Close frees all that the renderer holds in its context.
func (r *Renderer) Close() { r.inner.Close() }
