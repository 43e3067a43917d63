//go:build cgo

package preview

import (
	"image"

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
// for each batch, and more for solids, distortion and bloom. The viewport is aspect
// times as wide as it is high; a camera with its own Projection ignores that.
//
// It obeys the depth, stencil and scissor tests and the colour mask, writes no
// depth, and leaves all of the context's state as it found it. What the depth or
// stencil test hides neither glows nor distorts. It reports and clears OpenGL's
// error, even one from before the call.
func (r *Renderer) Draw(frame *render.Frame, aspect float32) error {
	return r.inner.Draw(frame, aspect)
}

// DrawWorld is Draw for what a camera sees of a world. It culls by the aspect too.
func (r *Renderer) DrawWorld(world *player.World, camera render.Camera, aspect float32) error {
	world.SetAspect(aspect)
	return r.inner.Draw(world.Frame(camera), aspect)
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

// A Scene is what a game has drawn before its effects, as GL_TEXTURE_2D textures that are not
// multisampled. Either may be 0, and the zero Scene has neither.
type Scene struct {
	// Depth is a depth texture, drawn with the frame's own camera and OpenGL's default depth range. It
	// hides the particles behind it, and soft ones fade before it. Without it they fade before their
	// emitter's plane colliders.
	Depth uint32
	// Color is what distortion bends, before any of the frame is drawn. It must not be attached to the
	// bound framebuffer. Without it the viewport is copied for each batch that distorts, so that
	// earlier particles are bent too.
	Color uint32
	// Area is the part of the framebuffer that both are stretched over, in pixels from its bottom left
	// corner. Empty means the viewport.
	Area image.Rectangle
}

// SetScene gives later draws a game's depth and colour. The textures stay the game's, and are read at
// each draw, so set the scene again before deleting one.
func (r *Renderer) SetScene(scene Scene) {
	r.inner.Scene = opengl.Scene{Depth: scene.Depth, Color: scene.Color, Area: scene.Area}
}

// SetBloom says whether later draws add an effect's own glow, as they do at first. Turn it off in a game
// that has a bloom of its own: a framebuffer of floats keeps the light past white.
func (r *Renderer) SetBloom(on bool) { r.inner.SkipsBloom = !on }

// Close frees all that the renderer holds in its context.
func (r *Renderer) Close() { r.inner.Close() }
