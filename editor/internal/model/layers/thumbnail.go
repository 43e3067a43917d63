package layers

import (
	"image"
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// Thumbnail draws a layer of an emitter in an opaque square: the channel of its texture that it uses, as
// tiled, or else its gradient or its rim.
func (l Layer) Thumbnail(e *effect.Emitter, files *assets.Set, side int) *image.RGBA {
	var at func(u, v float64) color.RGBA
	switch l {
	case GradientMap:
		at = func(u, _ float64) color.RGBA { return overBlack(e.Material.GradientMap.At(u), 1) }
	case Fresnel:
		at = rim(e.Material.Fresnel)
	default:
		texture, _ := files.Texture(decl.Get[effect.Texture](e, l.own().Key("texture"))) // A missing one shows as its placeholder.
		channel := l.channelOf(texture, decl.Get[effect.LayerChannel](e, l.own().Key("channel")))
		at = tiled(texture, decl.Get[effect.UV](e, l.own().Key("uv")), channel, side)
	}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			picture.SetRGBA(x, y, at((float64(x)+0.5)/float64(side), (float64(y)+0.5)/float64(side)))
		}
	}
	return picture
}

func overBlack(c color.NRGBA, share float64) color.RGBA {
	share *= float64(c.A) / 0xff
	return color.RGBA{R: uint8(float64(c.R) * share), G: uint8(float64(c.G) * share), B: uint8(float64(c.B) * share), A: 0xff}
}

// rim draws the fresnel of a sphere.
func rim(f *effect.Fresnel) func(u, v float64) color.RGBA {
	ink := f.Color.From
	if f.Color.Param != "" {
		ink = rgb(0xffffff)
	}
	return func(u, v float64) color.RGBA {
		radius := 2.2 * math.Hypot(u-0.5, v-0.5)
		if radius > 1 {
			return color.RGBA{A: 0xff}
		}
		const gain = 3 // The brightest of the rim is thinner than a pixel.
		return overBlack(ink, min(gain*math.Pow(1-math.Sqrt(1-radius*radius), f.Power), 1))
	}
}

// channelOf gives what a layer makes of a premultiplied texel, for showing.
func (l Layer) channelOf(texture *render.Texture, channel effect.LayerChannel) func(color.RGBA) color.RGBA {
	if channel == effect.LayerAuto && !l.usesColor() {
		channel = effect.LayerAlpha
		if texture.Opaque() {
			channel = effect.LayerBrightness
		}
	}
	return func(c color.RGBA) color.RGBA {
		var value uint8
		switch channel {
		case effect.LayerAuto:
			return color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff}
		case effect.LayerAlpha:
			value = c.A
		case effect.LayerBrightness:
			value = max(c.R, c.G, c.B)
		case effect.LayerRed:
			value = c.R
		case effect.LayerGreen:
			value = c.G
		case effect.LayerBlue:
			value = c.B
		}
		return color.RGBA{R: value, G: value, B: value, A: 0xff}
	}
}

func (l Layer) usesColor() bool { return l == Flow || l == Detail || l == Distortion }

// tiled reads a texture as a layer does at birth, but for its offset and rotation, which may be random.
func tiled(texture *render.Texture, uv effect.UV, channel func(color.RGBA) color.RGBA, side int) func(u, v float64) color.RGBA {
	if copies := mostCopies(uv); copies > 2 && !uv.Polar { // So many would blur to grey: show the corner that holds one.
		uv.Tiling = effect.Tiling{X: uv.Tiling.X / copies, Y: uv.Tiling.Y / copies}
	}
	width, height := texture.Size()
	texels := max(float64(width)*math.Abs(uv.Tiling.X), float64(height)*math.Abs(uv.Tiling.Y)) / float64(side)
	pixels := texture.Level(int(math.Log2(max(texels, 1))))
	size := pixels.Rect.Size()
	return func(u, v float64) color.RGBA {
		if uv.Polar {
			u, v = math.Mod(math.Atan2(u-0.5, 0.5-v)/(2*math.Pi)+1, 1), 2*math.Hypot(u-0.5, v-0.5)
		}
		return channel(pixels.RGBAAt(texelAt(u*uv.Tiling.X, uv.Wrap, size.X), texelAt(v*uv.Tiling.Y, uv.Wrap, size.Y)))
	}
}

func texelAt(place float64, wrap effect.Wrap, count int) int {
	switch wrap {
	case effect.WrapRepeat:
		place -= math.Floor(place)
	case effect.WrapMirror:
		place = math.Abs(place - 2*math.Round(place/2))
	case effect.WrapClamp:
	}
	return min(max(int(place*float64(count)), 0), count-1)
}
