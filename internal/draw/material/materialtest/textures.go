package materialtest

import (
	"image"
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/render"
)

// The textures are smooth, so that renderers whose places differ by a fraction of a texel still agree.
var (
	// Waves tiles, and has a different pattern in each of its four channels.
	Waves = paint(64, 32, func(u, v float64) [4]float64 {
		return [4]float64{wave(u + 0.1), wave(v + 0.3), wave(u + v), 0.35 + 0.65*wave(u-v+0.6)}
	})
	// Noise tiles, and is opaque. Its sides are no powers of two.
	Noise = paint(48, 40, func(u, v float64) [4]float64 {
		return [4]float64{wave(u) * wave(v+0.2), 0.8 * wave(2*u+0.3*wave(v)), 0.7 * wave(v-u), 1}
	})
	// Slope does not tile and has no symmetry, so it shows each wrap and each turn.
	Slope = paint(32, 32, func(u, v float64) [4]float64 { return [4]float64{u, v, 1 - u*v, 1 - 0.5*u*u} })
	// Ramp is a gradient map.
	Ramp = paint(16, 1, func(u, _ float64) [4]float64 { return [4]float64{min(2*u, 1), u * u, wave(u), min(0.4+u, 1)} })
	// The texels of wideRamp stand in for those of blankRamp.
	blankRamp = paint(256, 1, func(_, _ float64) [4]float64 { return [4]float64{3: 1} })
	wideRamp  = paint(256, 1, func(u, _ float64) [4]float64 { return [4]float64{wave(u), u, 1 - u, min(0.4+u, 1)} })
	// Fine is large, so that its smaller levels are used.
	Fine = paint(256, 256, func(u, v float64) [4]float64 { return [4]float64{wave(3 * u), wave(2 * v), 0.3 + 0.2*wave(32*u), 1} })
)

func wave(turns float64) float64 { return 0.5 + 0.5*math.Sin(2*math.Pi*turns) }

// paint takes the colour at each texel's centre, not premultiplied.
func paint(width, height int, at func(u, v float64) [4]float64) *render.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			for i, channel := range at((float64(x)+0.5)/float64(width), (float64(y)+0.5)/float64(height)) {
				picture.Pix[picture.PixOffset(x, y)+i] = uint8(channel*255 + 0.5)
			}
		}
	}
	return render.NewTexture(picture)
}

// Size is that of the picture that the scenes are made for.
var Size = image.Pt(240, 180)

// Backdrop gives a new, opaque picture to draw a scene over. It is uneven, so that distortion shows.
func Backdrop() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: Size})
	for y := range Size.Y {
		for x := range Size.X {
			red, green := wave(float64(x)/50), wave(float64(y)/40)
			picture.SetRGBA(x, y, color.RGBA{uint8(30 + 100*red), uint8(50 + 100*green), 110, 255})
		}
	}
	return picture
}
