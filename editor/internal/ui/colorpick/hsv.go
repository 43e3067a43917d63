package colorpick

import (
	"image/color"
	"math"
)

// hsv is a colour as the picker holds it. Every part runs from 0 to 1.
type hsv struct{ hue, saturation, value, alpha float64 }

func (c hsv) color() color.NRGBA {
	channel := func(offset float64) uint8 {
		sector := math.Mod(offset+6*c.hue, 6)
		return toByte(c.value * (1 - c.saturation*unit(min(sector, 4-sector))))
	}
	return color.NRGBA{R: channel(5), G: channel(3), B: channel(1), A: toByte(c.alpha)}
}

// movedTo returns to as an hsv. Grey has no hue and black no saturation, so
// those stay as they were: the markers must not jump while passing through them.
func (c hsv) movedTo(to color.NRGBA) hsv {
	if c.color() == to {
		return c
	}
	r, g, b := float64(to.R)/255, float64(to.G)/255, float64(to.B)/255
	high := max(r, g, b)
	spread := high - min(r, g, b)
	c.value, c.alpha = high, float64(to.A)/255
	if high > 0 {
		c.saturation = spread / high
	}
	switch {
	case spread == 0:
	case high == r:
		c.hue = math.Mod((g-b)/spread+6, 6) / 6
	case high == g:
		c.hue = ((b-r)/spread + 2) / 6
	default:
		c.hue = ((r-g)/spread + 4) / 6
	}
	return c
}

func unit(v float64) float64 { return min(max(v, 0), 1) }

func toByte(v float64) uint8 { return uint8(math.Round(255 * unit(v))) }
