package settingsform

import (
	"path"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/files/assetlinks"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func meshLines(b binding[effect.Mesh]) []line {
	_, err := b.form.w.Assets().Mesh(b.get())
	text := meshInWords(b.get())
	if err != nil {
		text = "Cannot use " + text
	}
	menu := menuCell(b.settingRef, text, func() []widgets.MenuItem { return meshItems(b) })
	if err != nil {
		menu.help = "This mesh cannot be used: " + err.Error()
	}
	return []line{b.line(menu)}
}

func meshItems(b binding[effect.Mesh]) (items []widgets.MenuItem) {
	for _, short := range assets.BuiltinMeshes() {
		name := effect.Mesh(effect.BuiltinPrefix + short)
		items = append(items, widgets.MenuItem{
			Label: meshInWords(name), Help: "Use this built-in mesh.", Checked: name == b.get(), Action: func() { b.apply(name) },
		})
	}
	return append(items, widgets.MenuItem{}, widgets.MenuItem{Label: "Choose a file…", Help: "Use an " + decode.MeshFormats + " file of your own.", Action: func() {
		b.form.ask("Choose a mesh", assetlinks.MeshEndings, func(picked string) { chooseMesh(b, effect.Mesh(b.form.w.Document().Relative(picked))) })
	}})
}

func chooseMesh(b binding[effect.Mesh], name effect.Mesh) {
	before := b.get()
	b.set(name)
	relink(b.settingRef, string(before), string(name))
}

func meshInWords(name effect.Mesh) string {
	if short, ok := strings.CutPrefix(string(name), effect.BuiltinPrefix); ok && short != "" {
		return choiceInWords(short)
	}
	if name == "" {
		return "no mesh"
	}
	return path.Base(string(name))
}
