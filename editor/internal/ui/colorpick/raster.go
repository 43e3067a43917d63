package colorpick

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

const checkSide = 5

// NewColorRaster returns a rounded plate in the colours that colorAt gives, over a
// checker that shows their alpha. x and y run from 0 to 1, from the top left.
func NewColorRaster(colorAt func(x, y float64) color.NRGBA) *canvas.Raster {
	raster := &canvas.Raster{ScaleMode: canvas.ImageScaleFastest}
	raster.Generator = func(width, height int) image.Image {
		return paintColors(width, height, float64(width)/float64(max(raster.Size().Width, 1)), colorAt)
	}
	return raster
}

func paintColors(width, height int, scale float64, colorAt func(x, y float64) color.NRGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	side := max(int(checkSide*scale), 1)
	radius := float64(style.Radius) * scale
	for y := range height {
		for x := range width {
			check := 0x50 + 0x30*float64((x/side+y/side)%2)
			c := colorAt(float64(x)/float64(max(width-1, 1)), float64(y)/float64(max(height-1, 1)))
			alpha := float64(c.A) / 255
			cover := cornerCover(min(x, width-1-x), min(y, height-1-y), radius)
			over := func(channel uint8) uint8 { return uint8((float64(channel)*alpha+check*(1-alpha))*cover + 0.5) }
			picture.SetRGBA(x, y, color.RGBA{R: over(c.R), G: over(c.G), B: over(c.B), A: toByte(cover)})
		}
	}
	return picture
}

// cornerCover is how much of a pixel, x and y from the nearest corner, lies within the rounding.
func cornerCover(x, y int, radius float64) float64 {
	dx, dy := radius-float64(x)-0.5, radius-float64(y)-0.5
	if dx <= 0 || dy <= 0 {
		return 1
	}
	return unit(radius + 0.5 - math.Hypot(dx, dy))
}

// Fade dims a picture whose setting has no effect, or brings it back.
func Fade(picture *canvas.Raster, dimmed bool) {
	fade := 0.0
	if dimmed {
		fade = 0.6
	}
	if picture.Translucency != fade {
		picture.Translucency = fade
		picture.Refresh()
	}
}
