package settingsform

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A card is the part of a group that makes it a layer of a material.
type card struct {
	layer layers.Layer
	at    settingRef
}

func cardGroup(layer layers.Layer, at settingRef) group {
	c := &card{layer, at}
	g := group{name: at.setting.Label, members: []settingRef{at}, body: c.lines, card: c}
	if layer == layers.Erosion {
		g.members = append(g.members, c.erosionSettings()...)
	}
	return g
}

// erosionSettings are among the emitter's rendering, but the layer does little without them.
func (c *card) erosionSettings() []settingRef {
	render := c.at.form.refAt(c.at.path.Parent().Parent().Key("render"))
	curve, softness := render.field("erosionOverLife"), render.field("erosionSoftness")
	curve.name = c.at.name + ".overLife"
	softness.name = c.at.name + ".softness"
	return []settingRef{curve, softness}
}

func (c *card) lines(wanted search) (lines []line) {
	wanted = wanted.within(materialGroup).withinSetting(c.at.setting)
	if c.layer == layers.GradientMap {
		return c.gradientLines(wanted)
	}
	for _, at := range c.at.form.fieldsOf(c.at.path) {
		lines = append(lines, flatLines(at, wanted)...)
		if c.layer == layers.Erosion && at.setting.Key == "amount" {
			for _, shared := range c.erosionSettings() {
				lines = append(lines, settingLines(shared, wanted)...)
			}
		}
	}
	if len(lines) == 0 {
		return nil
	}
	for i := range lines {
		if lines[i].label == c.at.setting.Label { // The erosion's curve.
			lines[i].label = "Over life"
		}
	}
	return append(c.needsMeshLines(), lines...)
}

func (c *card) gradientLines(wanted search) []line {
	if !wanted.isEmpty() {
		return nil
	}
	b := bind[curves.Gradient](c.at)
	ready := menuCell(b.named("ready"), "Ready colours", func() (items []widgets.MenuItem) {
		for _, g := range layers.Gradients {
			items = append(items, widgets.MenuItem{
				Label: g.Label, Help: g.Help, Checked: slices.Equal(g.Gradient.Stops, b.get().Stops), Action: func() { b.apply(g.Gradient) },
			})
		}
		return items
	})
	lines := unlessMixed(gradientLines)(b)
	lines[0].label = "Dark to bright"
	start := b.nextLine("ready", "Start from", ready)
	start.indent = 0
	return append(lines, start)
}

// needsMeshLines says why the layer does nothing on a flat picture, and offers a mesh.
func (c *card) needsMeshLines() (lines []line) {
	why := c.layer.WhyNeedsMesh(c.at.emitter())
	if why == nil {
		return nil
	}
	for i, text := range why {
		lines = append(lines, line{name: c.at.name + []string{".needs", ".because"}[i], path: c.at.path, label: text})
	}
	mend := buttonCell(c.neutral("sphere"), "Draw the particles as spheres", func(*widgets.Button) {
		editEmitter(c.at, func(e effect.Emitter) effect.Emitter {
			e.Render.Mode = effect.RenderMesh
			e.Render.Mesh = effect.BuiltinPrefix + "sphere"
			return e
		})
	})
	mend.help = "Set the emitter's mode to Mesh, and its mesh to Sphere."
	return append(lines, line{name: mend.at.name + ".line", path: c.at.path, bare: true, cells: func() []cell { return []cell{mend} }})
}

// neutral names a control of the card that is not dimmed while the layer has no effect.
func (c *card) neutral(name string) settingRef {
	at := c.at.named(name)
	at.path = at.path.Parent()
	return at
}

// buttons are those of the card's header.
func (c *card) buttons() []cell {
	w, noun := c.at.form.w, strings.ToLower(c.at.setting.Label)
	view := iconCell(c.neutral("alone"), theme.VisibilityIcon(), "Show the "+noun+" alone in the view, or the whole effect again. This is no edit.", func(*widgets.Button) {
		if c.isAlone() {
			w.ShowLayerAlone("")
		} else {
			w.ShowLayerAlone(c.layer)
		}
	})
	remove := iconCell(c.neutral("remove"), theme.CancelIcon(), "Remove the "+noun+".", func(*widgets.Button) {
		editEmitter(c.at, func(e effect.Emitter) effect.Emitter { return c.layer.RemovedFrom(e, w.Document().History()) })
	})
	return []cell{view.switchedOn(c.isAlone()), remove}
}

func (c *card) isAlone() bool {
	alone, _ := c.at.form.w.LayerAlone()
	return alone == c.layer
}

// summary says in a word what a closed card holds.
func (c *card) summary() string {
	if c.layer.WhyNeedsMesh(c.at.emitter()) != nil {
		return "needs a mesh"
	}
	if !c.layer.HasTexture() {
		return ""
	}
	return strings.ToLower(textureInWords(decl.Get[effect.Texture](c.at.form.w.Effect(), c.at.path.Key("texture"))))
}

// showCard opens a layer's card, and scrolls just far enough to show it.
func (f *form) showCard(layer settingRef) {
	f.closed[layer.setting.Label] = false
	f.redraw()
	f.showGroup(layer.setting.Label)
}
