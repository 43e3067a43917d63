package exportpanel

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// A backdrop is what the frames are played over: squares of two greys.
type backdrop struct {
	name string
	a, b uint8
}

var backdrops = []backdrop{{"Light", 0xff, 0xff}, {"Dark", 0x10, 0x10}, {"Checker", 0x66, 0x99}}

// under gives a sprite of some size laid over the backdrop.
func (b backdrop) under(sprite frames.Sprite, size image.Point) *image.RGBA {
	square := max(4, max(size.X, size.Y)/16)
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for i := range len(picture.Pix) / 4 {
		grey := b.a
		if x, y := i%size.X, i/size.X; (x/square+y/square)%2 == 1 {
			grey = b.b
		}
		copy(picture.Pix[4*i:], []uint8{grey, grey, grey, 0xff})
	}
	sprite.Draw(picture)
	return picture
}
