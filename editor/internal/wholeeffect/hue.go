package wholeeffect

import (
	"image/color"
	"math"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/decl"
)

// ShiftHue returns the effect with every colour turned round the colour wheel. Textures stay as they are.
func ShiftHue(fx *effect.Effect, degrees float64) *effect.Effect {
	both := func(c effect.Color) effect.Color {
		c.From, c.To = turned(c.From, degrees), turned(c.To, degrees)
		return c
	}
	return rewritten(fx, func(_ decl.Path, _ *decl.Setting, value reflect.Value) {
		switch v := value.Addr().Interface().(type) {
		case *effect.Color:
			*v = both(*v)
		case **effect.Color:
			if *v != nil {
				*v = new(both(**v))
			}
		case *effect.Palette:
			*v = slices.Clone(*v)
			for i, c := range *v {
				(*v)[i] = turned(c, degrees)
			}
		case *curves.Gradient:
			v.Stops = slices.Clone(v.Stops)
			for i, stop := range v.Stops {
				v.Stops[i].Color = turned(stop.Color, degrees)
			}
		}
	})
}

// turned keeps a colour's saturation, value and alpha.
func turned(c color.NRGBA, degrees float64) color.NRGBA {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	high := max(r, g, b)
	spread := high - min(r, g, b)
	var sixths float64
	switch {
	case spread == 0:
		return c
	case high == r:
		sixths = (g - b) / spread
	case high == g:
		sixths = (b-r)/spread + 2
	default:
		sixths = (r-g)/spread + 4
	}
	channel := func(offset float64) uint8 {
		sector := math.Mod(offset+sixths+math.Mod(degrees, 360)/60+12, 6)
		return uint8(math.Round(high - spread*min(max(min(sector, 4-sector), 0), 1)))
	}
	return color.NRGBA{R: channel(5), G: channel(3), B: channel(1), A: c.A}
}
