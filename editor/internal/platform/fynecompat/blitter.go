//go:build cgo

package fynecompat

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/go-gl/gl/v3.3-core/gl"
)

// emptyPicture is a picture that Fyne spends no time on.
var emptyPicture = &image.RGBA{}

// Blitter returns an object to put just after a raster whose pictures are opaque. On a software
// driver it copies those that fit the raster exactly into the window, where Fyne would sample and
// blend every pixel. Other pictures, and other drivers, are left to Fyne.
func Blitter(raster *canvas.Raster) fyne.CanvasObject {
	b := &blitter{raster: raster}
	generate := raster.Generator
	raster.Generator = func(width, height int) image.Image {
		picture := generate(width, height)
		exact, ok := picture.(*image.RGBA)
		b.holding = software && ok && exact.Rect == image.Rect(0, 0, width, height) && b.hold(exact)
		if b.holding {
			return emptyPicture
		}
		return picture
	}
	return onPaint(b.paint)
}

type blitter struct {
	raster               *canvas.Raster
	texture, framebuffer uint32
	size                 image.Point
	usable, holding      bool
}

// hold reports whether the picture is now in the framebuffer.
func (b *blitter) hold(picture *image.RGBA) bool {
	size := picture.Rect.Size()
	if picture.Rect.Empty() || picture.Stride != 4*size.X {
		return false
	}
	if size != b.size {
		b.resize(size)
	}
	if b.usable {
		gl.BindTexture(gl.TEXTURE_2D, b.texture)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
	}
	return b.usable
}

func (b *blitter) resize(size image.Point) {
	b.size = size
	if b.texture == 0 {
		gl.GenTextures(1, &b.texture)
		gl.GenFramebuffers(1, &b.framebuffer)
	}
	gl.BindTexture(gl.TEXTURE_2D, b.texture)
	// With its bytes in the window's order, the driver copies rows and runs no shader.
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, int32(size.X), int32(size.Y), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, b.framebuffer)
	defer gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, b.texture, 0)
	b.usable = gl.GetError() == gl.NO_ERROR && gl.CheckFramebufferStatus(gl.READ_FRAMEBUFFER) == gl.FRAMEBUFFER_COMPLETE
}

func (b *blitter) paint() {
	if !b.holding {
		return
	}
	driver := fyne.CurrentApp().Driver()
	var window [4]int32
	gl.GetIntegerv(gl.VIEWPORT, &window[0])
	at := driver.AbsolutePositionForObject(b.raster)
	whole := driver.CanvasForObject(b.raster).Size()
	inPixels := func(share float32, of int32) int32 { return int32(math.Round(float64(share) * float64(of))) }
	left, top := inPixels(at.X/whole.Width, window[2]), window[3]-inPixels(at.Y/whole.Height, window[3])
	width, height := int32(b.size.X), int32(b.size.Y)

	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, b.framebuffer)
	defer gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
	gl.BlitFramebuffer(0, 0, width, height, left, top, left+width, top-height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}
