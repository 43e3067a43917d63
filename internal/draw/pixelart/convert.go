package pixelart

import (
	"image"
	"image/color"
)

// A Style says how to convert the frames of one animation. Its amounts run from 0 to 255.
type Style struct {
	// Threshold is the least [Coverage] of a solid pixel. It is at least 1.
	Threshold uint8
	// Palette, if not empty, has the only colours that are used. They are opaque.
	Palette []color.NRGBA
	Dither  uint8
	// Shading is how far thin pixels go towards the grey Shade, since they can no longer be see-through.
	// Those with a coverage of Densest keep their colour. It needs a palette.
	Shading, Shade, Densest uint8
	// Outline and Background are used if they are opaque.
	Outline, Background color.NRGBA
}

// Coverage gives how much a premultiplied pixel shows: its alpha, or its added light if that is more.
func Coverage(pixel []uint8) uint8 { return max(pixel[0], pixel[1], pixel[2], pixel[3]) }

// A Converter applies a style, on one goroutine.
type Converter struct {
	style Style
	// matcher is nil with no palette.
	matcher *matcher
}

// NewConverter gives the converter of a style.
func NewConverter(style Style) *Converter {
	c := &Converter{style: style}
	if len(style.Palette) > 0 {
		c.matcher = newMatcher(style.Palette, style.Dither)
	}
	c.style.Outline = c.flat(style.Outline)
	c.style.Background = c.flat(style.Background)
	return c
}

// flat gives the palette's nearest colour to an opaque one, and clear for any other.
func (c *Converter) flat(given color.NRGBA) color.NRGBA {
	if given.A < 255 {
		return color.NRGBA{}
	}
	if c.matcher == nil {
		return given
	}
	index, _ := c.matcher.nearest(labOf(given), -1)
	return c.style.Palette[index]
}

// Convert gives the pixel art of a premultiplied picture whose corner is at the origin.
func (c *Converter) Convert(soft *image.RGBA) *image.RGBA {
	hard := image.NewRGBA(soft.Rect)
	for y := range soft.Rect.Dy() {
		for x := range soft.Rect.Dx() {
			hard.SetRGBA(x, y, color.RGBA(c.colorAt(soft, x, y)))
		}
	}
	return hard
}

func (c *Converter) colorAt(soft *image.RGBA, x, y int) color.NRGBA {
	solid := c.isSolid(soft, x, y)
	if c.style.Outline.A > 0 && c.isOutline(soft, x, y, solid) {
		return c.style.Outline
	}
	if !solid {
		return c.style.Background
	}
	pixel := soft.Pix[soft.PixOffset(x, y):]
	coverage := int(Coverage(pixel))
	var shade int
	if densest := int(c.style.Densest); c.matcher != nil && coverage < densest {
		shade = int(c.style.Shading) * (densest - coverage) / densest
	}
	straight := func(i int) int { return (int(pixel[i])*255 + coverage/2) / coverage }
	red, green, blue := straight(0), straight(1), straight(2)
	// A dark yellow looks green, so its shades go by way of orange, as a painter's do.
	yellow := max(min(red, green)-blue-max(green-red, 0), 0)
	green -= yellow * shade / 255
	towardsShade := func(level int) uint8 { return uint8((level*(255-shade) + int(c.style.Shade)*shade + 127) / 255) }
	shaded := color.NRGBA{R: towardsShade(red), G: towardsShade(green), B: towardsShade(blue), A: 255}
	if c.matcher == nil {
		return shaded
	}
	return c.matcher.at(shaded, x, y)
}

func (c *Converter) isSolid(soft *image.RGBA, x, y int) bool {
	return image.Pt(x, y).In(soft.Rect) && Coverage(soft.Pix[soft.PixOffset(x, y):]) >= c.style.Threshold
}

// isOutline holds for a clear pixel that shares a side with a solid one. At the frame's edge there is
// no room for that, so the shape's own last pixel closes the line.
func (c *Converter) isOutline(soft *image.RGBA, x, y int, solid bool) bool {
	if solid {
		return !image.Pt(x, y).In(soft.Rect.Inset(1))
	}
	return c.isSolid(soft, x-1, y) || c.isSolid(soft, x+1, y) || c.isSolid(soft, x, y-1) || c.isSolid(soft, x, y+1)
}
