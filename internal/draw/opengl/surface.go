//go:build cgo

package opengl

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

// A surface paints scenes in a framebuffer and reads them back. What it holds
// goes when its context does.
type surface struct {
	particles   *Renderer
	lines       *lineRenderer
	backdrop    backdropTexture
	depth       depthMapTexture
	readback    readback
	framebuffer uint32
	camera      glsl.Camera // kept here so that handing it to C allocates nothing
	// capacity is the framebuffer's size. It only grows, so that a thumbnail
	// between two large pictures reallocates nothing.
	capacity image.Point
}

func newSurface() (*surface, error) {
	particles, err := NewRenderer()
	if err != nil {
		return nil, err
	}
	lines, err := newLineRenderer()
	if err != nil {
		return nil, err
	}
	// The context is ours alone, so these stay bound for good.
	var framebuffer, colors uint32
	gl.GenFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	gl.GenRenderbuffers(1, &colors)
	gl.BindRenderbuffer(gl.RENDERBUFFER, colors)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colors)
	return &surface{particles: particles, lines: lines, framebuffer: framebuffer}, lastError("making a framebuffer")
}

func (s *surface) reserve(size image.Point) error {
	if size.X <= s.capacity.X && size.Y <= s.capacity.Y {
		return nil
	}
	capacity := image.Pt(max(size.X, s.capacity.X), max(size.Y, s.capacity.Y))
	s.capacity = image.Point{}
	gl.RenderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, int32(capacity.X), int32(capacity.Y))
	if err := lastError(fmt.Sprintf("making room for %d×%d pixels", size.X, size.Y)); err != nil {
		return err
	}
	s.capacity = capacity
	return nil
}

func (s *surface) paint(into *image.RGBA, scene *scenery.Scene) error {
	if into.Rect.Empty() {
		return nil
	}
	size := into.Rect.Size()
	if err := s.reserve(size); err != nil {
		return err
	}
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	back := scene.Background
	gl.ClearColor(float32(back.R)/255, float32(back.G)/255, float32(back.B)/255, float32(back.A)/255)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	s.backdrop.draw(scene.Backdrop, size)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, s.framebuffer)

	s.camera = glsl.NewCamera(scene.Frame.Camera, float32(size.X)/float32(size.Y), size).UpsideDown()
	s.lines.draw(scene.Behind, &s.camera)
	depth, err := s.depth.sceneOf(scene.Depth)
	if err != nil {
		return err
	}
	if err := s.particles.draw(&scene.Frame, &s.camera, depth, image.Rectangle{Max: size}); err != nil {
		return err
	}
	s.lines.draw(scene.InFront, &s.camera)
	// A later Draw in this context puts back what is bound, and a mesh's may be freed by then.
	gl.BindVertexArray(0)
	gl.BindBuffer(gl.ARRAY_BUFFER, 0)

	return s.readback.read(into)
}
