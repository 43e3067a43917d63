package transform

import (
	"image/color"
	"math"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// ShiftHue returns the effect with every colour turned round the colour wheel. Textures stay as they are.
func ShiftHue(fx *effect.Effect, degrees float64) *effect.Effect {
	both := func(c effect.Color) effect.Color {
		c.From, c.To = turned(c.From, degrees), turned(c.To, degrees)
		return c
	}
	return rewritten(fx, func(_ decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Key == "tintVariance" || s.Key == "endTintVariance" {
			return // Amounts, not colours.
		}
		switch v := value.Addr().Interface().(type) {
		case *effect.Color:
			*v = both(*v)
		case **effect.Color:
			if *v != nil {
				*v = new(both(**v))
			}
		case *effect.Arguments:
			*v = slices.Clone(*v)
			for i, a := range *v {
				(*v)[i].Color = both(a.Color)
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

// turned keeps a colour's lightness and alpha, and as much of its chroma as sRGB has at the new hue.
func turned(c color.NRGBA, degrees float64) color.NRGBA {
	if c.R == c.G && c.G == c.B || math.Mod(degrees, 360) == 0 {
		return c
	}
	polar := oklchOf(c)
	polar.hue += degrees * math.Pi / 180
	return polar.inGamut().nrgba(c.A)
}
