package fynecompat

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/go-gl/gl/v3.3-core/gl"
)

// nothing is a picture that Fyne spends no time on.
var nothing = &image.RGBA{}

// Blitter returns an object to put just after a raster whose pictures are opaque. On a software
// driver it copies those that fit the raster exactly into the window, where Fyne would sample and
// blend every pixel. Other pictures, and other drivers, are left to Fyne.
func Blitter(raster *canvas.Raster) fyne.CanvasObject {
	c, generate := &copier{raster: raster}, raster.Generator
	raster.Generator = func(width, height int) image.Image {
		picture := generate(width, height)
		exact, ok := picture.(*image.RGBA)
		c.holding = software && ok && exact.Rect == image.Rect(0, 0, width, height) && c.hold(exact)
		if c.holding {
			return nothing
		}
		return picture
	}
	return onPaint(c.paint)
}

type copier struct {
	raster               *canvas.Raster
	texture, framebuffer uint32
	size                 image.Point
	usable, holding      bool
}

// hold reports whether the picture is now in the framebuffer.
func (c *copier) hold(picture *image.RGBA) bool {
	size := picture.Rect.Size()
	if picture.Rect.Empty() || picture.Stride != 4*size.X {
		return false
	}
	if size != c.size {
		c.resize(size)
	}
	if c.usable {
		gl.BindTexture(gl.TEXTURE_2D, c.texture)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
	}
	return c.usable
}

func (c *copier) resize(size image.Point) {
	c.size = size
	if c.texture == 0 {
		gl.GenTextures(1, &c.texture)
		gl.GenFramebuffers(1, &c.framebuffer)
	}
	gl.BindTexture(gl.TEXTURE_2D, c.texture)
	// With its bytes in the window's order, the driver copies rows and runs no shader.
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, int32(size.X), int32(size.Y), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, c.framebuffer)
	defer gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, c.texture, 0)
	c.usable = gl.GetError() == gl.NO_ERROR && gl.CheckFramebufferStatus(gl.READ_FRAMEBUFFER) == gl.FRAMEBUFFER_COMPLETE
}

func (c *copier) paint() {
	if !c.holding {
		return
	}
	driver := fyne.CurrentApp().Driver()
	var window [4]int32
	gl.GetIntegerv(gl.VIEWPORT, &window[0])
	at, whole := driver.AbsolutePositionForObject(c.raster), driver.CanvasForObject(c.raster).Size()
	inPixels := func(share float32, of int32) int32 { return int32(math.Round(float64(share) * float64(of))) }
	left, top := inPixels(at.X/whole.Width, window[2]), window[3]-inPixels(at.Y/whole.Height, window[3])
	width, height := int32(c.size.X), int32(c.size.Y)

	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, c.framebuffer)
	defer gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
	gl.BlitFramebuffer(0, 0, width, height, left, top, left+width, top-height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}
