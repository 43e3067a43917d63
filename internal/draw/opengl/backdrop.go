//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// A backdropTexture holds a scene's Backdrop in a framebuffer of its own, so that it is sent only once.
type backdropTexture struct {
	texture, framebuffer uint32
	held                 *image.RGBA
}

// draw stretches a picture over the framebuffer that is bound for drawing. It changes the one for reading.
func (b *backdropTexture) draw(picture *image.RGBA, size image.Point) {
	if picture == nil || picture.Rect.Empty() {
		return
	}
	if b.framebuffer == 0 {
		gl.GenTextures(1, &b.texture)
		gl.GenFramebuffers(1, &b.framebuffer)
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, b.framebuffer)
	width, height := int32(picture.Rect.Dx()), int32(picture.Rect.Dy())
	if picture != b.held {
		b.held = picture
		gl.BindTexture(gl.TEXTURE_2D, b.texture)
		gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(picture.Stride/4))
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&picture.Pix[0]))
		gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
		gl.BindTexture(gl.TEXTURE_2D, 0)
		gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, b.texture, 0)
	}
	gl.BlitFramebuffer(0, 0, width, height, 0, 0, int32(size.X), int32(size.Y), gl.COLOR_BUFFER_BIT, gl.LINEAR)
}
