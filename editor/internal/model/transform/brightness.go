package transform

import (
	"image/color"
	"math"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Brighten multiplies the colours of some rows by a factor, each keeping its hue and alpha. It changes a row's
// tints, which multiply its other colours, and its material's, which they do not. It also gives the colours that
// could not follow, being bound to a parameter or as bright as they can be.
func Brighten(fx *effect.Effect, rows []int, factor float64) (*effect.Effect, []decl.Path) {
	var behind []decl.Path
	edited := rewritten(fx, func(path decl.Path, _ *decl.Setting, value reflect.Value) {
		index, inRow := path.IndexIn("emitters")
		row := effect.EmitterPath(index)
		if !inRow || !slices.Contains(rows, index) || path.Parent() != row && !path.Within(row.Key("material")) {
			return
		}
		scaled := func(c effect.Color) effect.Color {
			peak := float64(max(c.From.R, c.From.G, c.From.B, c.To.R, c.To.G, c.To.B, 1))
			reached := min(factor, 0xff/peak) // Clipping one channel would change the hue.
			if c.Param != "" && factor != 1 || reached != factor {
				behind = append(behind, path)
			}
			c.From, c.To = brightened(c.From, reached), brightened(c.To, reached)
			return c
		}
		switch v := value.Addr().Interface().(type) {
		case *effect.Color:
			*v = scaled(*v)
		case **effect.Color:
			if *v != nil {
				*v = new(scaled(**v))
			}
		}
	})
	return edited, behind
}

func brightened(c color.NRGBA, factor float64) color.NRGBA {
	channel := func(value uint8) uint8 { return uint8(math.Round(float64(value) * factor)) }
	return color.NRGBA{R: channel(c.R), G: channel(c.G), B: channel(c.B), A: c.A}
}
