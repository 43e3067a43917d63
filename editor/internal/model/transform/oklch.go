package transform

import (
	"image/color"
	"math"
)

// oklch is a colour in the polar form of Oklab, where equal turns of hue look equal.
type oklch struct{ lightness, chroma, hue float64 }

func oklchOf(c color.NRGBA) oklch {
	r, g, b := decoded(c.R), decoded(c.G), decoded(c.B)
	l := math.Cbrt(0.4122214708*r + 0.5363325363*g + 0.0514459929*b)
	m := math.Cbrt(0.2119034982*r + 0.6806995451*g + 0.1073969566*b)
	s := math.Cbrt(0.0883024619*r + 0.2817188376*g + 0.6299787005*b)
	redness := 1.9779984951*l - 2.4285922050*m + 0.4505937099*s
	yellowness := 0.0259040371*l + 0.7827717662*m - 0.8086757660*s
	return oklch{0.2104542553*l + 0.7936177850*m - 0.0040720468*s, math.Hypot(redness, yellowness), math.Atan2(yellowness, redness)}
}

// linear gives red, green and blue light, which may lie outside 0 to 1.
func (c oklch) linear() (r, g, b float64) {
	redness, yellowness := c.chroma*math.Cos(c.hue), c.chroma*math.Sin(c.hue)
	l := c.lightness + 0.3963377774*redness + 0.2158037573*yellowness
	m := c.lightness - 0.1055613458*redness - 0.0638541728*yellowness
	s := c.lightness - 0.0894841775*redness - 1.2914855480*yellowness
	l, m, s = l*l*l, m*m*m, s*s*s
	return 4.0767416621*l - 3.3077115913*m + 0.2309699292*s,
		-1.2684380046*l + 2.6097574011*m - 0.3413193965*s,
		-0.0041960863*l - 0.7034186147*m + 1.7076147010*s
}

// inGamut gives up chroma until sRGB can show the colour. Clipping would change its hue and lightness.
func (c oklch) inGamut() oklch {
	const chromaStep = 0.0005
	for ; c.chroma > 0; c.chroma = max(c.chroma-chromaStep, 0) {
		if r, g, b := c.linear(); min(r, g, b) >= 0 && max(r, g, b) <= 1 {
			break
		}
	}
	return c
}

func (c oklch) nrgba(alpha uint8) color.NRGBA {
	r, g, b := c.linear()
	return color.NRGBA{R: encoded(r), G: encoded(g), B: encoded(b), A: alpha}
}

func decoded(channel uint8) float64 {
	v := float64(channel) / 0xff
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}

func encoded(light float64) uint8 {
	v := 12.92 * light
	if light > 0.0031308 {
		v = 1.055*math.Pow(light, 1/2.4) - 0.055
	}
	return uint8(math.Round(0xff * min(max(v, 0), 1)))
}
