package settingsform

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func paletteLines(b binding[effect.Palette]) []line {
	lines := []line{b.line(buttonCell(b.named("add"), "Add colour", func(*widgets.Button) {
		b.apply(append(slices.Clone(b.get()), style.EmitterColor(len(b.get()))))
	}))}
	for i := range b.get() {
		// An open picker can outlast its colour.
		entry := convert(b, func(colors effect.Palette) color.NRGBA {
			if i >= len(colors) {
				return style.EmitterColor(i)
			}
			return colors[i]
		}, func(colors effect.Palette, c color.NRGBA) effect.Palette {
			colors = slices.Clone(colors)
			if i < len(colors) {
				colors[i] = c
			}
			return colors
		})
		entry.settingRef = b.named(strconv.Itoa(i))
		remove := removeCell(entry.settingRef, "Remove this colour.", func() { b.apply(slices.Delete(slices.Clone(b.get()), i, i+1)) })
		lines = append(lines, b.nextLine(strconv.Itoa(i), strconv.Itoa(i+1), swatchCell(entry, ""), remove))
	}
	return lines
}
