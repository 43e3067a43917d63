package settingsform

import (
	"fmt"
	"path"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/palette"
	"github.com/fxeditor/fxeditor/internal/base/plural"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func paletteFileLines(b binding[effect.PaletteFile]) []line {
	colors, err := b.form.w.Assets().Palette(b.get())
	name := path.Base(string(b.get()))
	text := fmt.Sprintf("%s (%s)", name, plural.Count(len(colors), "colour"))
	if b.get() == "" {
		text = "None"
	} else if err != nil {
		text = "Cannot use " + name
	}
	menu := menuCell(b.settingRef, text, func() []widgets.MenuItem { return paletteFileItems(b) })
	if err != nil {
		menu.help = "This palette cannot be used: " + err.Error()
	}
	return []line{b.line(menu)}
}

func paletteFileItems(b binding[effect.PaletteFile]) []widgets.MenuItem {
	choose := func(picked string) {
		before, name := b.get(), b.form.w.Document().Relative(picked)
		b.set(effect.PaletteFile(name))
		relink(b.settingRef, string(before), name)
	}
	return []widgets.MenuItem{
		{Label: "None", Help: "Use any colour.", Checked: b.get() == "", Action: func() { b.apply("") }},
		{Label: "Choose a file…", Help: "Keep to the colours of an image, a .gpl or a .hex file.", Action: func() {
			b.form.ask("Choose a palette", palette.Endings, choose)
		}},
	}
}
