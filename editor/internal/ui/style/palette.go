package style

import "image/color"

// Surfaces, from the deepest to the most raised.
var (
	Divider    = rgb(0x0e0f12) // lines between panels
	Well       = rgb(0x16171b) // behind the effect, plots and thumbnails
	Card       = rgb(0x1a1b20) // behind the settings of a material's layer
	Panel      = rgb(0x1f2127)
	Header     = rgb(0x262931) // group headers and popovers
	Field      = rgb(0x2c2f39) // controls at rest
	FieldHover = rgb(0x383c48)
	FieldOn    = rgb(0x474d5e) // a toggle that is on
	Grid       = rgb(0x30333b) // grid lines and outlines
)

// Inks: the colours of text and lines.
var (
	Text    = rgb(0xdcdee4)
	TextDim = rgb(0x8b909c)
	TextOff = rgb(0x626773) // what has no effect or cannot be used
	Warning = rgb(0xffd75e)
	Error   = rgb(0xff7b72)
	// Override marks what this file changes in another's effect.
	Override = rgb(0x6cb8ff)
	// Mixed outlines a value that differs among the selected emitters.
	Mixed = rgb(0xb99cff)
)

// The one accent colour, and its tints.
var (
	Accent      = rgb(0xff9440)
	AccentHover = rgb(0xffa862)
	AccentFill  = rgb(0x4d4136) // the filled part of a bounded number
	Selection   = rgb(0x3b2f24) // the selected row
	OnAccent    = rgb(0x1a1206) // ink on an accent surface
)

// Clear paints nothing.
var Clear = color.NRGBA{}

// EmitterColorCount is how many emitters can each have a colour of their own.
const EmitterColorCount = len(emitterColors)

var emitterColors = [...]color.NRGBA{
	rgb(0x8f94a3), rgb(0xff9440), rgb(0xffd75e), rgb(0x55b3ff),
	rgb(0xe0607e), rgb(0x6fd68b), rgb(0xb07dff), rgb(0x4fd1c5),
}

// EmitterColor is one of the colours that tell emitters apart. The workspace assigns them.
func EmitterColor(index int) color.NRGBA {
	return emitterColors[max(index, 0)%len(emitterColors)]
}

// Faded returns c with the given opacity, from 0 to 1.
func Faded(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A)*opacity + 0.5)
	return c
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
