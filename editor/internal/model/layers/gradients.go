package layers

import (
	"image/color"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A ReadyGradient is a gradient map to start from.
type ReadyGradient struct {
	Label, Help string
	Gradient    curves.Gradient
}

// Gradients are the ready gradient maps.
var Gradients = []ReadyGradient{
	{"Fire", "Dark red, through orange, to pale yellow.", fire},
	{"Ice", "Deep blue, through cyan, to white.", smooth(0x061848, 0x1060e0, 0x50d0ff, 0xf0ffff)},
	{"Poison", "Dark green to acid yellow.", smooth(0x082008, 0x208020, 0x80e020, 0xf4ffa0)},
	{"Magic", "Indigo, through magenta, to pink.", smooth(0x180840, 0x7020d0, 0xf050e0, 0xffe8ff)},
	{"Grey", "More contrast and no colour, for a tint or a team colour to colour.", grey},
	{"Cartoon fire", "Four flat bands.", bands(0x501008, 0xd83010, 0xff9818, 0xfff0a0)},
}

var (
	fire = smooth(0x400800, 0xd02800, 0xff8a10, 0xffe890)
	grey = smooth(0x101010, 0x404040, 0xb0b0b0, 0xffffff)
)

// startingGradient is a new layer's. The tint multiplies it, and two colours multiplied are muddy.
func startingGradient(tint effect.Color) curves.Gradient {
	isGrey := func(c color.NRGBA) bool { return c.R == c.G && c.G == c.B }
	if tint.Param == "" && isGrey(tint.From) && isGrey(tint.To) {
		return fire
	}
	return grey
}

func smooth(colors ...uint32) curves.Gradient { return spaced(colors, len(colors)-1, curves.Linear) }

func bands(colors ...uint32) curves.Gradient { return spaced(colors, len(colors), curves.Step) }

func spaced(colors []uint32, gaps int, ease curves.Ease) (g curves.Gradient) {
	for i, hex := range colors {
		percent := 100 * i / gaps
		g.Stops = append(g.Stops, curves.Stop{Time: float64(percent) / 100, Color: rgb(hex), Ease: ease})
	}
	return g
}
