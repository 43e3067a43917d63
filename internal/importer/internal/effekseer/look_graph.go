package effekseer

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// What the names of a material's textures and values usually say of their use.
var (
	namesNormal   = regexp.MustCompile(`(?i)normal|distort|flow`)
	namesNoise    = regexp.MustCompile(`(?i)noise|dissolve|erosion`)
	namesMask     = regexp.MustCompile(`(?i)mask|alpha`)
	namesEmissive = regexp.MustCompile(`(?i)^(emm?iss?(ive|ion)|intensity|brightness)$`)
	namesColor    = regexp.MustCompile(`(?i)^(base|main|tint)?_?colou?r$`)
)

// graph gives the nearest material to a node graph, from the textures and values that the node sets for it.
func (a *appearance) graph() {
	file, m := a.common.At("MaterialFile"), &a.e.Material
	a.note(draft.Approximated, "MaterialFile", "a material graph is not run; the nearest material is made from the names of its textures and values")
	var pictures []draft.Picture
	var noise, mask draft.Picture
	for _, pair := range file.At("Texture").List() {
		picture := a.texture("MaterialFile", pair.Text("Value"))
		pictures = append(pictures, picture)
		switch name := parameterName(pair.Text("Key")); {
		case namesNormal.MatchString(name):
		case namesNoise.MatchString(name):
			noise = cmp.Or(noise, picture)
		case namesMask.MatchString(name), a.picture.Name != "":
			mask = cmp.Or(mask, picture)
		default:
			a.picture = picture
		}
	}
	if a.picture.Name == "" {
		a.picture, mask = mask, draft.Picture{}
	}
	if a.picture.Name != "" && !a.c.translucent(a.picture) {
		m.AlphaFrom = effect.ChannelBrightness
	}
	draws := a.drawing.Int("Type", drawsSprite)
	if a.picture.Name == "" && draws == drawsSprite {
		a.picture.Name = effect.BuiltinPrefix + "dot" // The graph has its own textures, and a square would not do.
	}
	a.coordinates(draws, a.referenceSize(pictures...))
	if mask.Name != "" {
		m.Mask = new(decl.New[effect.Mask]())
		m.Mask.Texture = mask.Name
	}
	if noise.Name != "" {
		m.Erosion = new(decl.New[effect.Erosion]())
		m.Erosion.Texture = noise.Name
		a.e.Render.ErosionOverLife = a.dissolve()
		a.e.Render.ErosionSoftness = 0.2
	}
	for _, pair := range file.At("Float1").List() {
		if namesEmissive.MatchString(parameterName(pair.Text("Key"))) {
			a.emissive = max(pair.Float("Value", 1), 1)
		}
	}
	for _, pair := range file.At("Float4").List() {
		if namesColor.MatchString(parameterName(pair.Text("Key"))) {
			color := fit.RGBA{pair.Float("Value/X", 1), pair.Float("Value/Y", 1), pair.Float("Value/Z", 1), 1}
			m.GradientMap = fit.Gradient(func(t float64) fit.RGBA { return mixColors(fit.RGBA{3: 1}, color, t) })
		}
	}
	if pair := file.At("Gradient/KeyValue/Value"); pair != nil {
		m.GradientMap = fit.Gradient(readMarkers(pair))
	}
}

// parameterName gives the artist's part of a key such as "MainTex efk_texture_275 TYPE_T".
func parameterName(key string) string {
	name, _, _ := strings.Cut(key, "efk_")
	return strings.TrimSpace(name)
}

// dissolve gives how much a graph's noise eats: by the first custom data, where that changes.
func (a *appearance) dissolve() curves.Curve {
	amount := valueRange(func(t float64) (float64, float64) { return t, t })
	switch data := a.common.At("CustomData1"); data.Int("CustomData", 0) {
	case 22:
		amount = a.eased(data.At("Easing"), "X", 0)
	case 23:
		amount = a.keyed(data.At("FCurve/Keys"), "X", 0)
	}
	return fit.Curve(func(t float64) float64 { return min(max(amount.mean(t), 0), 1) })
}
