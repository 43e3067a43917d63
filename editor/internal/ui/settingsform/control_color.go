package settingsform

import (
	"image/color"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func colorLines(b binding[effect.Color]) []line {
	name := b.get().Param
	b = bindable(b, colorKind, name)
	if name != "" {
		return []line{b.line(parameterSwatchCell(b.settingRef, name), parameterCell(b.settingRef, name))}
	}
	b, ranged := asRange(b, func(c effect.Color) effect.Color {
		c.To = c.From
		return c
	})
	if !ranged {
		return []line{b.line(swatchCell(convert(b, firstColor, constantColor), constantHint(b.settingRef)))}
	}
	return []line{b.line(
		swatchCell(part(b, "from", func(c *effect.Color) *color.NRGBA { return &c.From }), rangeHint),
		swatchCell(part(b, "to", func(c *effect.Color) *color.NRGBA { return &c.To }), rangeHint),
	)}
}

// parameterSwatchCell shows a bound colour, and edits the parameter's own.
func parameterSwatchCell(at settingRef, name string) cell {
	path := document.ParametersPath.Index(at.form.w.Effect().ParameterIndex(name)).Key("color")
	own := convert(bind[effect.Color](at.form.refAt(path)), firstColor, constantColor)
	own.settingRef = at.named("value")
	return swatchCell(own, "This is the colour of "+name+" until the game sets it.")
}

func firstColor(c effect.Color) color.NRGBA { return c.From }

func constantColor(_ effect.Color, c color.NRGBA) effect.Color { return effect.Color{From: c, To: c} }

func swatchCell(b binding[color.NRGBA], hint string) cell {
	return newCell(b.settingRef, hint, func() *colorpick.Swatch { return colorpick.NewSwatch("", b.set, b.end) }, func(swatch *colorpick.Swatch) {
		swatch.OnReset = b.resetItem().Action
		swatch.MoreItems = func() []widgets.MenuItem { return b.menu }
		swatch.SetColor(b.get())
		swatch.SetIntensity(intensityOf(b.settingRef))
	})
}
