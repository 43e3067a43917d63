//go:build cgo

package opengl

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
)

// A format is a texture's internal format, with what OpenGL needs to make and attach one.
type format struct {
	internal   int32
	components uint32
	kind       uint32
	attachment uint32
}

func colorFormat(internal int32) format {
	return format{internal, gl.RGBA, gl.FLOAT, gl.COLOR_ATTACHMENT0}
}

// A targetRole says what a renderTarget holds.
type targetRole int

const (
	solidsTarget targetRole = iota
	shiftsTarget
	colorCopyTarget
	depthCopyTarget
	lightTarget
	// levelTarget is the first of the bloom's levels.
	levelTarget
)

// A targetKey names a renderTarget in a cache, which frees it when it has long gone unused.
type targetKey struct {
	role   targetRole
	format format
}

// A renderTarget is a texture to draw in, and its framebuffer.
type renderTarget struct {
	texture, framebuffer uint32
	format               format
	// capacity is the texture's size. It only grows, so that viewports of several sizes reallocate nothing.
	capacity image.Point
}

func newRenderTarget(key targetKey) (*renderTarget, error) {
	t := &renderTarget{format: key.format}
	gl.GenTextures(1, &t.texture)
	gl.GenFramebuffers(1, &t.framebuffer)
	return t, nil
}

// target gives a renderTarget of at least a size. It may change unit 0 and the framebuffers bound.
func (r *Renderer) target(role targetRole, f format, size image.Point) (*renderTarget, error) {
	t, err := r.targets.get(targetKey{role, f})
	if err != nil || size.X <= t.capacity.X && size.Y <= t.capacity.Y {
		return t, err
	}
	r.units.activate(glsl.Picture)
	r.unpack.makePlain()
	defer r.unpack.restore()
	return t, t.resize(image.Pt(max(size.X, t.capacity.X), max(size.Y, t.capacity.Y)))
}

func (t *renderTarget) resize(size image.Point) error {
	t.capacity = image.Point{}
	gl.BindTexture(gl.TEXTURE_2D, t.texture)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 0)
	gl.TexImage2D(gl.TEXTURE_2D, 0, t.format.internal, int32(size.X), int32(size.Y), 0, t.format.components, t.format.kind, nil)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, t.format.attachment, gl.TEXTURE_2D, t.texture, 0)
	if t.format.attachment != gl.COLOR_ATTACHMENT0 {
		gl.DrawBuffer(gl.NONE)
		gl.ReadBuffer(gl.NONE)
	}
	if err := lastError(fmt.Sprintf("making a render target of %d×%d pixels", size.X, size.Y)); err != nil {
		return err
	}
	t.capacity = size
	return nil
}

// bind has OpenGL draw in a part of the target, whatever masks a game has set. Pixels have the same
// places in it as in the picture, whose size is given.
func (t *renderTarget) bind(size image.Point, area image.Rectangle) {
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.framebuffer)
	setViewport(image.Rectangle{Max: size})
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()))
	gl.ColorMaski(0, true, true, true, true)
	gl.StencilMask(0)
}

// attachDepth has the depth and stencil tests use another target, until detachDepth. This one must be
// bound. With nil, both tests pass.
func attachDepth(depth *renderTarget) {
	if depth != nil {
		gl.FramebufferTexture2D(gl.DRAW_FRAMEBUFFER, depth.format.attachment, gl.TEXTURE_2D, depth.texture, 0)
	}
}

// detachDepth lets the cache free the depth before the bound target.
func detachDepth() {
	gl.FramebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.TEXTURE_2D, 0, 0)
}

func (t *renderTarget) free() {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteTextures(1, &t.texture)
}
