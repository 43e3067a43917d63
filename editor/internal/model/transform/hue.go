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
func ShiftHue(fx *effect.Effect, degrees float64) *effect.Effect { return ShiftHueOf(fx, -1, degrees) }

// ShiftHueOf is ShiftHue for one row and its members, or for the whole effect at -1. A link is given new colours
// for its effect's parameters, and overrides only for the colours that follow none.
func ShiftHueOf(fx *effect.Effect, row int, degrees float64) *effect.Effect {
	first, end := 0, len(fx.Emitters)
	if row >= 0 {
		first, end = row, fx.End(row)
	}
	given := fx
	for i := first; i < end; i++ {
		if link := &fx.Emitters[i]; link.Source != nil && !link.Linked {
			given = decl.With(given, effect.EmitterPath(i).Key("set"), turnedArguments(link, degrees))
		}
	}
	shifted := turnedColors(given, degrees, func(path decl.Path) bool {
		i, inRow := path.IndexIn("emitters")
		return row < 0 || inRow && i >= first && i < end
	})
	// Colours keep overrides and arguments valid, so neither step has problems of its own.
	given, _ = given.Expanded()
	shifted, _ = shifted.Absorbed(given)
	return shifted
}

func turnedArguments(link *effect.Emitter, degrees float64) effect.Arguments {
	set := slices.Clone(link.Set)
	for _, p := range link.Source.Parameters {
		if i := set.Index(p.Name); i >= 0 {
			set[i].Color = turnedRange(set[i].Color, degrees)
		} else if c := turnedRange(p.Color, degrees); p.Type == effect.ParameterColor && c != p.Color {
			set = append(set, effect.Argument{Name: p.Name, Type: p.Type, Color: c})
		}
	}
	return set
}

func turnedRange(c effect.Color, degrees float64) effect.Color {
	c.From, c.To = turned(c.From, degrees), turned(c.To, degrees)
	return c
}

func turnedColors(fx *effect.Effect, degrees float64, wanted func(decl.Path) bool) *effect.Effect {
	both := func(c effect.Color) effect.Color { return turnedRange(c, degrees) }
	return rewritten(fx, func(path decl.Path, s *decl.Setting, value reflect.Value) {
		if !wanted(path) {
			return
		}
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
			*v = turnedGradient(*v, degrees)
		}
	})
}

func turnedGradient(g curves.Gradient, degrees float64) curves.Gradient {
	g.Stops = slices.Clone(g.Stops)
	for i, stop := range g.Stops {
		g.Stops[i].Color = turned(stop.Color, degrees)
	}
	if g.Other != nil {
		g.Other = new(turnedGradient(*g.Other, degrees))
	}
	return g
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
