package settingsform

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const bloomPath decl.Path = "bloom"

// bloomLines gives the effect's bloom a line in a material, where an artist looks for the glow.
func bloomLines(material settingRef) []line {
	bloom := material.form.refAt(bloomPath)
	bloom.name = material.name + ".bloom"
	if !bloom.isChanged() {
		add := newCell(bloom.named("add"), "", func() *widgets.Button { return widgets.NewButton("Add bloom", "", nil) }, func(b *widgets.Button) {
			b.SetUrgent(material.emitter().Material.Intensity.Max > 1)
			b.OnTapped = func() { setBloom(material.field("intensity"), true) }
		})
		return []line{bloom.line(add)}
	}
	linesOf := func(key string) []line {
		at := bloom.field(key)
		at.name = bloom.name + "." + key
		return numberLines(bind[effect.Number](at))
	}
	lines := linesOf("strength")
	remove := removeCell(bloom, "Remove the bloom, from the whole effect.", func() { setBloom(material.field("intensity"), false) })
	lines[0] = bloom.line(append(lines[0].cells(), remove)...)
	return append(lines, indented(linesOf("radius"))...)
}

// setBloom gives the effect a bloom, or takes it away. Undo leads back to the setting that it was done from.
func setBloom(from settingRef, on bool) {
	w := from.form.w
	var bloom *effect.Bloom
	if on {
		bloom = new(decl.New[effect.Bloom]())
		fitBloom(bloom, w)
	}
	w.Document().Replace(from.path, decl.With(w.Effect(), bloomPath, bloom))
	from.end()
}

// fitBloom has the glow reach a share of the way across the effect.
func fitBloom(bloom *effect.Bloom, w *workspace.Workspace) {
	const share, mostEmitters = 0.25, 4 // The window waits while each is played.
	fx := w.Effect()
	var largest []int
	for i := range fx.Emitters {
		if fx.Emitters[i].IsEmitter() {
			largest = append(largest, i)
		}
	}
	slices.SortStableFunc(largest, func(a, b int) int { return cmp.Compare(fx.Emitters[b].Size.X.Max, fx.Emitters[a].Size.X.Max) })
	reach := 0.0
	for _, index := range largest[:min(len(largest), mostEmitters)] {
		if samples := sampleParticles(w, fx, index); len(samples) > 0 {
			reach = max(reach, summariseMotion(samples).reach, float64(samples[len(samples)/2].Size[0])/2)
		}
	}
	if radius := reach * share; radius > 0 && decl.Of[effect.Bloom]().Field("radius").Allows(radius) {
		bloom.Radius = roundedLike(radius, radius)
	}
}

// intensityKeys gives, by a colour's path in its emitter, the number that multiplies it past white.
var intensityKeys = map[decl.Path]string{
	"tint":                       "material.intensity",
	"material.erosion.edgeColor": "material.erosion.edgeIntensity",
	"material.fresnel.color":     "material.fresnel.strength",
}

// intensityOf gives the intensity that goes with a colour, unless it has none or a parameter sets it.
// A range is edited by its upper end, and keeps its proportions.
func intensityOf(color settingRef) colorpick.Intensity {
	index, inEmitter := document.EmitterIndex(color.path)
	if !inEmitter {
		return colorpick.Intensity{}
	}
	emitter := effect.EmitterPath(index)
	key, has := intensityKeys[color.path[len(emitter)+1:]]
	if !has || groupRowAt(color.settings, emitter) != nil {
		return colorpick.Intensity{}
	}
	b := bind[effect.Number](color.form.refAt(emitter.Key(key)))
	if b.get().Param != "" {
		return colorpick.Intensity{}
	}
	return colorpick.Intensity{
		Value: b.get().Max, Format: formatOf(b.setting),
		Set: func(value float64) {
			n := effect.Constant(value)
			if old := b.get(); old.Min < old.Max {
				n.Min = value * old.Min / old.Max
			}
			b.set(n)
		},
		Blooms: color.form.w.Effect().Glow() != nil, SetBloom: func(on bool) { setBloom(color, on) },
	}
}
