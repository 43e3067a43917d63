package randomeffect

import (
	"image/color"
	"reflect"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// varyCurves sometimes gives a curve or a gradient a second one, and binds stops to parameters. It draws
// from the setting's own series after all else has, so the rest of each effect is as it would be without it.
func (g generator) varyCurves(field reflect.Value) {
	switch v := field.Addr().Interface().(type) {
	case *curves.Curve:
		g.addOther(v)
	case *effect.AxisCurves:
		g.addOther(&v.X)
		g.addOther(&v.Y)
		g.addOther(&v.Z)
	case *curves.Gradient:
		g.bindStops(v)
		if !g.setting.Single && g.chance(otherChance) {
			v.Other = new(g.colored(g.curve()))
			g.bindStops(v.Other)
		}
	}
}

const otherChance = 0.15

func (g generator) addOther(curve *curves.Curve) {
	if !curve.IsZero() && !g.setting.Single && g.chance(otherChance) {
		curve.Other = new(g.curve())
	}
}

func (g generator) bindStops(gradient *curves.Gradient) {
	for i := range gradient.Stops {
		if name := g.binding(effect.ParameterColor); name != "" {
			gradient.Stops[i].Param, gradient.Stops[i].Color = name, color.NRGBA{}
		}
	}
}
