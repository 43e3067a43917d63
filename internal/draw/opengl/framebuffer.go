//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
)

// A hostFramebuffer is what must be known of a game's framebuffer to copy from it.
type hostFramebuffer struct {
	// color and depth are zero if there is no such buffer.
	color, depth format
	drawBuffer   uint32
	multisampled bool
	// needsBlit is set for a multisampled framebuffer object, which only a blit to the very same format
	// can read. Any other is read by CopyTexSubImage2D, because a window's format cannot be known for sure.
	needsBlit bool
	// answer is kept here so that handing it to C allocates nothing.
	answer int32
}

// colorBits tells formats apart. Blue has as many as red, or about.
type colorBits struct {
	red, alpha  int32
	float, sRGB bool
}

// colorFormats are those that a game is likely to draw in. Any other is copied to RGBA32F.
var colorFormats = map[colorBits]int32{
	{red: 8, alpha: 8}:                gl.RGBA8,
	{red: 8}:                          gl.RGB8,
	{red: 8, alpha: 8, sRGB: true}:    gl.SRGB8_ALPHA8,
	{red: 8, sRGB: true}:              gl.SRGB8,
	{red: 10, alpha: 2}:               gl.RGB10_A2,
	{red: 16, alpha: 16}:              gl.RGBA16,
	{red: 16}:                         gl.RGB16,
	{red: 11, float: true}:            gl.R11F_G11F_B10F,
	{red: 16, alpha: 16, float: true}: gl.RGBA16F,
	{red: 16, float: true}:            gl.RGB16F,
	{red: 32, float: true}:            gl.RGB32F,
}

// describe asks about the framebuffer that is bound for drawing.
func (f *hostFramebuffer) describe(isDefault bool) {
	gl.GetIntegerv(gl.SAMPLE_BUFFERS, &f.answer)
	f.multisampled = f.answer > 0
	f.needsBlit = f.multisampled && !isDefault
	gl.GetIntegerv(gl.DRAW_BUFFER0, &f.answer)
	f.drawBuffer = uint32(f.answer)
	switch f.drawBuffer { // These name several buffers, of which one is to be read.
	case gl.BACK:
		f.drawBuffer = gl.BACK_LEFT
	case gl.FRONT, gl.LEFT, gl.FRONT_AND_BACK:
		f.drawBuffer = gl.FRONT_LEFT
	case gl.RIGHT:
		f.drawBuffer = gl.FRONT_RIGHT
	}
	f.color = f.colorFormat()
	if isDefault {
		f.depth = f.depthFormat(gl.DEPTH, gl.STENCIL)
	} else {
		f.depth = f.depthFormat(gl.DEPTH_ATTACHMENT, gl.STENCIL_ATTACHMENT)
	}
}

func (f *hostFramebuffer) ask(attachment, name uint32) int32 {
	gl.GetFramebufferAttachmentParameteriv(gl.DRAW_FRAMEBUFFER, attachment, name, &f.answer)
	return f.answer
}

func (f *hostFramebuffer) has(attachment uint32) bool {
	return attachment != gl.NONE && f.ask(attachment, gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != gl.NONE
}

func (f *hostFramebuffer) colorFormat() format {
	if !f.has(f.drawBuffer) {
		return format{}
	}
	internal, known := colorFormats[colorBits{
		red:   f.ask(f.drawBuffer, gl.FRAMEBUFFER_ATTACHMENT_RED_SIZE),
		alpha: f.ask(f.drawBuffer, gl.FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE),
		float: f.ask(f.drawBuffer, gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == gl.FLOAT,
		// Where it can be, sRGB is copied as plain bytes, so that it is filtered as in other renderers.
		sRGB: f.needsBlit && f.ask(f.drawBuffer, gl.FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == gl.SRGB,
	}]
	if !known {
		internal = gl.RGBA32F
	}
	return colorFormat(internal)
}

func (f *hostFramebuffer) depthFormat(depth, stencil uint32) format {
	if !f.has(depth) {
		return format{}
	}
	bits := f.ask(depth, gl.FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE)
	float := f.ask(depth, gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == gl.FLOAT
	hasStencil := f.has(stencil) && f.ask(stencil, gl.FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0
	alone := func(internal int32) format {
		return format{internal, gl.DEPTH_COMPONENT, gl.FLOAT, gl.DEPTH_ATTACHMENT}
	}
	switch {
	case bits == 0:
		return format{}
	case hasStencil && float:
		return format{gl.DEPTH32F_STENCIL8, gl.DEPTH_STENCIL, gl.FLOAT_32_UNSIGNED_INT_24_8_REV, gl.DEPTH_STENCIL_ATTACHMENT}
	case hasStencil:
		return format{gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8, gl.DEPTH_STENCIL_ATTACHMENT}
	case float:
		return alone(gl.DEPTH_COMPONENT32F)
	case bits <= 16:
		return alone(gl.DEPTH_COMPONENT16)
	case bits <= 24:
		return alone(gl.DEPTH_COMPONENT24)
	}
	return alone(gl.DEPTH_COMPONENT32)
}

// isSRGB reports whether a texture of the format is decoded as it is read.
func (f format) isSRGB() bool { return f.internal == gl.SRGB8_ALPHA8 || f.internal == gl.SRGB8 }

// copyViewport copies the game's colour, or its depth and stencil, to the corner of a target.
func (r *Renderer) copyViewport(role targetRole, f format) (*renderTarget, error) {
	from := viewportOf(r.output.viewport)
	t, err := r.target(role, f, from.Size())
	if err != nil {
		return nil, err
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, uint32(r.output.drawFramebuffer))
	var buffers uint32
	switch f.attachment {
	case gl.DEPTH_ATTACHMENT:
		buffers = gl.DEPTH_BUFFER_BIT
	case gl.DEPTH_STENCIL_ATTACHMENT:
		buffers = gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT
	default:
		buffers = gl.COLOR_BUFFER_BIT
		gl.GetIntegerv(gl.READ_BUFFER, &r.framebuffer.answer)
		defer gl.ReadBuffer(uint32(r.framebuffer.answer))
		gl.ReadBuffer(r.framebuffer.drawBuffer)
	}
	gl.Disable(gl.FRAMEBUFFER_SRGB)
	gl.Disable(gl.SCISSOR_TEST)
	x, y, width, height := int32(from.Min.X), int32(from.Min.Y), int32(from.Dx()), int32(from.Dy())
	if r.framebuffer.needsBlit {
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.framebuffer)
		gl.BlitFramebuffer(x, y, x+width, y+height, 0, 0, width, height, buffers, gl.NEAREST)
	} else {
		r.units.bind(glsl.Picture, t.texture, 0)
		gl.CopyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, x, y, width, height)
	}
	return t, nil
}
