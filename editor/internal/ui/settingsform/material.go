package settingsform

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const materialGroup = "Material"

// materialGroups gives the group of an emitter's material, and then a card for each layer that it has.
func (f *form) materialGroups(material settingRef) []group {
	groups := []group{{name: materialGroup, members: []settingRef{material}, body: func(wanted search) []line { return materialLines(material, wanted) }}}
	for _, layer := range layers.All {
		if at := material.field(string(layer)); at.isChangedInAll() {
			groups = append(groups, cardGroup(layer, at))
		}
	}
	return groups
}

// materialPage gives the groups that decide how the emitter at the form's root looks.
func (f *form) materialPage() []group {
	surface := group{name: "Surface"}
	for _, key := range []string{"render.mode", "render.mesh", "render.facing", "blend", "texture", "render.bandTexture", "size", "tint"} {
		if path := f.root.Key(key); !f.settings.otherType(path) {
			surface.members = append(surface.members, f.refAt(path))
		}
	}
	groups := []group{surface}
	if ring := f.refAt(f.root.Key("render.ring")); !f.settings.otherType(ring.path) {
		groups = append(groups, group{name: "Ring", members: []settingRef{ring}, body: func(wanted search) []line { return ringLines(ring, wanted) }})
	}
	return append(groups, f.materialGroups(f.refAt(f.root.Key("material")))...)
}

// materialLines gives what a material has besides its layers, and the buttons that add those.
func materialLines(material settingRef, wanted search) (lines []line) {
	for _, at := range material.form.fieldsOf(material.path) {
		if _, isLayer := layers.Holding(at.path); isLayer {
			continue
		}
		lines = append(lines, flatLines(at, wanted)...)
		if at.setting.Key == "intensityOverLife" && wanted.isEmpty() {
			lines = append(lines, bloomLines(material)...)
		}
	}
	return append(lines, addLayerLines(material, wanted)...)
}

// flatLines gives a setting's lines, and a section's without a heading.
func flatLines(at settingRef, wanted search) []line {
	if at.setting.Kind == decl.Section {
		return fieldLines(at, wanted.withinSetting(at.setting))
	}
	return settingLines(at, wanted)
}

// addLayerLines gives a button for each layer. A search finds a missing layer by its name or, failing
// all else, by its settings.
func addLayerLines(material settingRef, wanted search) (lines []line) {
	var buttons []cell
	for _, layer := range layers.All {
		at := material.field(string(layer))
		found := wanted.withinSetting(at.setting).isEmpty() || wanted.inHelp && len(cardGroup(layer, at).lines(wanted)) > 0
		if wanted.isEmpty() || found && !at.isChanged() {
			buttons = append(buttons, addLayerCell(layer, at))
		}
	}
	const perLine = 4
	for cells := range slices.Chunk(buttons, perLine) {
		lines = append(lines, line{name: cells[0].at.name + ".line", path: material.path, bare: true, cells: func() []cell { return cells }})
	}
	if len(lines) == 0 {
		return nil
	}
	heading := line{name: material.name + ".layers", path: material.path, label: "Add a layer", help: material.setting.Help, cells: func() []cell { return nil }}
	return append([]line{heading}, lines...)
}

func addLayerCell(layer layers.Layer, at settingRef) cell {
	present := at.isChangedInAll()
	text := at.setting.Label
	if layer == layers.GradientMap {
		text = "Gradient" // Four buttons share a line.
	}
	c := newCell(at.named("add"), "", func() *widgets.Button { return widgets.NewButton(text, "", nil) }, func(b *widgets.Button) {
		b.SetOn(present)
		b.OnTapped = func() {
			if !at.isChangedInAll() {
				editEmitter(at, func(e effect.Emitter) effect.Emitter {
					if layer.In(&e) {
						return e
					}
					return layer.AddedTo(e)
				})
			}
			if layer == layers.Erosion {
				at.form.w.ChooseCurve((&card{layer, at}).erosionSettings()[0].path)
			}
			at.form.showCard(at)
		}
	})
	if present {
		c.at.path = at.path.Parent() // It is lit, and could not be read if it were dimmed too.
	}
	c.help = "Add " + at.setting.Label + ": " + at.setting.Help
	if why := layer.WhyNeedsMesh(at.emitter()); why != nil {
		c.help = why[0] + " " + why[1]
	} else if present {
		c.help = "The material has this layer. Click to go to it."
	}
	return c
}

// emitter gives the emitter that has the setting, or a default one if that is gone.
func (at settingRef) emitter() *effect.Emitter {
	emitters := at.form.w.Effect().Emitters
	if index, ok := document.EmitterIndex(at.path); ok && index < len(emitters) {
		return &emitters[index]
	}
	return new(decl.New[effect.Emitter]())
}

// editEmitter changes several settings of each selected emitter that has at, as one undo step that leads to at.
func editEmitter(at settingRef, change func(effect.Emitter) effect.Emitter) {
	w := at.form.w
	edited := w.Effect()
	for _, path := range at.paths() {
		if index, _ := document.EmitterIndex(path); index < len(edited.Emitters) {
			edited = decl.With(edited, effect.EmitterPath(index), change(edited.Emitters[index]))
		}
	}
	w.Document().Replace(at.path, edited)
	at.end()
}
