package effekseer

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// unitInPicture is the share of a picture's height that one unit is taken to fill. Effekseer measures
// distortion in units, and material.distortion in pictures.
const unitInPicture = 0.05

func (a *appearance) materialKind(draws int, shape *tree.Element) int {
	material := a.common.Int("Material", 0)
	if draws == drawsModel && shape.Bool("Lighting", a.c.version < 150) {
		material = materialLit
	}
	if a.common.Bool("Distortion", false) {
		material = materialDistortion
	}
	shape.Skip("NormalTexture") // The line on lighting covers it.
	return material
}

func (a *appearance) blend(kind int) {
	blends := map[int]effect.Blend{0: effect.BlendOpaque, 2: effect.BlendAdditive, 3: effect.BlendSubtract, 4: effect.BlendMultiply}
	a.e.Blend = cmp.Or(blends[kind], effect.BlendAlpha)
	if a.e.Blend == effect.BlendOpaque {
		a.e.Material.Cutout = 0.004 // Only what is wholly clear is a hole.
	}
}

// surface puts the colour texture to the use that the kind of material has for it.
func (a *appearance) surface(material int) {
	e := a.e
	e.Texture = a.picture.Name
	if a.gain != [3]float64{1, 1, 1} {
		a.note(draft.Approximated, "EmissiveScaling", "it is part of the tint and the texture, and stops at white, as in a game without HDR")
		if a.picture.Name != "" {
			e.Texture = a.altered(pictureKey{source: a.picture, suffix: "bright", gain: a.gain})
		}
	}
	if e.Blend == effect.BlendMultiply && material != materialDistortion {
		a.ignoreAlpha()
	}
	switch material {
	case materialLit:
		a.note(draft.Approximated, "Lighting", "there are no lights or normal maps; meshes and rings darken where they turn from the camera")
		if e.Render.Mode == effect.RenderMesh || e.Render.Mode == effect.RenderRing {
			e.Render.Shading = 0.6
		}
	case materialDistortion:
		a.note(draft.Approximated, "DistortionIntensity", "it shifts by a share of the picture, at any distance")
		distortion := decl.New[effect.Distortion]()
		distortion.Texture = cmp.Or(a.picture.Name, distortion.Texture)
		distortion.Strength = effect.Constant(min(max(a.common.Float("DistortionIntensity", 1)*unitInPicture, -1), 1))
		distortion.UV = e.Material.UV
		e.Material.Distortion = &distortion
		e.Blend = effect.BlendAlpha
	}
}

// ignoreAlpha is for Effekseer's multiply, which acts in full wherever a particle is not wholly clear.
func (a *appearance) ignoreAlpha() {
	e := a.e
	e.OpacityOverLife = curves.Curve{}
	a.setTint(a.brightened(func(t float64, mix fit.RGBA) fit.RGBA {
		c := a.tint(t, mix)
		c[3] = math.Ceil(c[3])
		return c
	}))
	if picture := (draft.Picture{Name: e.Texture, Width: a.picture.Width, Height: a.picture.Height}); a.c.translucent(picture) {
		e.Texture = a.altered(pictureKey{source: picture, suffix: "solid", gain: [3]float64{1, 1, 1}, harden: true})
	}
}

// enabled gives a group of the advanced settings if it is on. oldSwitch turned it on in early versions of 1.6.
func (a *appearance) enabled(name, oldSwitch string) *tree.Element {
	group := cmp.Or(a.advanced.At(name), a.drawing.At(name))
	if group.Bool("Enabled", a.advanced.Bool(oldSwitch, a.drawing.Bool(oldSwitch, false))) {
		return cmp.Or(group, &tree.Element{})
	}
	group.Skip("")
	return nil
}

// layer reads a further texture, and where it is read. It has no name if there is none.
func (a *appearance) layer(group *tree.Element) (draft.Picture, effect.UV) {
	picture := a.texture("Texture", group.Text("Texture"))
	if picture.Name == "" {
		group.Skip("")
		return picture, effect.UV{}
	}
	group.Skip("Filter")
	return picture, a.uv(group, pixelsOf(picture))
}

func (a *appearance) layers() {
	m := &a.e.Material
	if picture, uv := a.layer(a.enabled("AlphaTextureParam", "EnableAlphaTexture")); picture.Name != "" {
		if m.Mask != nil {
			a.note(draft.LeftOut, "RingShape", "the alpha texture takes the place of the fades at a crescent's ends")
		}
		m.Mask = new(decl.New[effect.Mask]())
		m.Mask.Texture = picture.Name
		m.Mask.Channel = effect.LayerRed
		m.Mask.UV = uv
	}
	a.flow(a.enabled("UVDistortionTextureParam", "EnableUVDistortion"))
	a.detail(a.enabled("BlendTextureParams", "EnableBlendTexture"))
	if group := a.enabled("FalloffParam", "EnableFalloff"); group != nil {
		a.falloff(group)
	}
	if group := a.enabled("AlphaCutoffParam", "EnableAlphaCutoff"); group != nil {
		a.cutoff(group)
	}
	soft := a.enabled("SoftParticleParams", "EnableSoftParticle")
	m.Softness = effect.Constant(max(soft.Float("Distance", a.advanced.Float("SoftParticleDistance", 0)), 0))
	if soft.Float("DistanceNear", 0) != 0 {
		a.note(draft.LeftOut, "SoftParticleParams/DistanceNear", "particles do not fade as they near the camera")
	}
	soft.Skip("DistanceNearOffset")
}

func (a *appearance) flow(group *tree.Element) {
	strength := group.Float("UVDistortionIntensity", 0.01)
	picture, uv := a.layer(group)
	if picture.Name == "" || strength == 0 {
		return
	}
	m := &a.e.Material
	m.Flow = new(decl.New[effect.Flow]())
	// Effekseer's green points up the texture, and it bends the coordinates after they are tiled.
	m.Flow.Texture = a.altered(pictureKey{source: picture, suffix: "flow", gain: [3]float64{1, -1, 1}, bias: [3]float64{1: 1}})
	m.Flow.Strength = effect.Constant(strength / max(math.Sqrt(math.Abs(m.UV.Tiling.X*m.UV.Tiling.Y)), 0.1))
	m.Flow.UV = uv
}

func (a *appearance) detail(group *tree.Element) {
	// Blend is 0 mix, 1 add, 2 subtract or 3 multiply.
	blend := group.Int("BlendTextureParam/BlendType", 0)
	picture, uv := a.layer(group.At("BlendTextureParam"))
	for _, name := range [...]string{"BlendAlphaTexture", "BlendUVDistortionTexture"} {
		if group.Bool("Enable"+name, false) && picture.Name != "" && group.Text(name+"Param/Texture") != "" {
			a.note(draft.LeftOut, name, "the blend texture has no mask or distortion of its own")
		}
		group.Skip(name + "Param")
	}
	if picture.Name == "" {
		return
	}
	if a.e.Material.Detail != nil {
		a.note(draft.LeftOut, "BlendTextureParam", "the blend texture takes the place of the colours across a ribbon or track")
	}
	detail := decl.New[effect.Detail]()
	detail.Texture = picture.Name
	detail.UV = uv
	switch blend {
	case 2:
		a.note(draft.Approximated, "BlendTextureParam", "it multiplies by its negative, and does not subtract")
		detail.Texture = a.altered(pictureKey{source: picture, suffix: "negative", gain: [3]float64{-1, -1, -1}, bias: [3]float64{1, 1, 1}, flatten: true})
	case 3:
		// Effekseer's alpha darkens, where a detail's would clear.
		detail.Texture = a.altered(pictureKey{source: picture, suffix: "on-black", gain: [3]float64{1, 1, 1}, flatten: true})
	default:
		detail.Blend = cmp.Or(map[int]effect.DetailBlend{1: effect.DetailAdd}[blend], effect.DetailMix)
		if tint := a.tint(0.5, middleMix); min(tint[0], tint[1], tint[2]) < 1 {
			a.note(draft.Approximated, "BlendTextureParam", "the node's colour tints it too")
		}
	}
	a.e.Material.Detail = &detail
}

// falloff takes a colour from BeginColor, face on, to EndColor at the rim.
func (a *appearance) falloff(group *tree.Element) {
	e := a.e
	face, rim := fixedColor(group.At("BeginColor"), fit.RGBA{3: 1}), fixedColor(group.At("EndColor"), opaqueWhite)
	power, blend := max(group.Float("Pow", 1), 0.01), group.Int("ColorBlendType", 0)
	if e.Render.Mode != effect.RenderMesh && e.Render.Mode != effect.RenderRing {
		a.note(draft.LeftOut, "FalloffParam", "only meshes and rings have a rim")
		return
	}
	a.note(draft.Approximated, "FalloffParam", "it becomes material.fresnel, a rim light of about the same brightness")
	// light is the share of the particle's own that is left.
	light := func(facing float64) float64 {
		c := mixColors(rim, face, math.Pow(facing, power))
		switch grey := (c[0] + c[1] + c[2]) / 3; blend {
		case 1:
			return c[3] * (1 - grey)
		case 2:
			return c[3] * grey
		}
		return c[3]
	}
	fresnel := decl.New[effect.Fresnel]()
	fresnel.Strength = effect.Number{}
	rimShare := func(facing float64) float64 { return 1 - math.Pow(facing, power) }
	if blend == 0 {
		fresnel.Strength = effect.Constant(1)
		fresnel.Color = solidColor(fit.RGBA{rim[0], rim[1], rim[2], 1})
	}
	atRim, faceOn := light(0), light(1)
	most := max(atRim, faceOn)
	if atRim != faceOn {
		fresnel.Opacity = effect.Constant((atRim - faceOn) / most)
		rimShare = func(facing float64) float64 { return (light(facing) - faceOn) / (atRim - faceOn) }
	}
	e.Opacity = effect.Constant(most)
	// Over a sphere's disc, the sum of (1-facing)^p is 1/((p+1)(p+2)).
	sum := 0.0
	for i := range lookSamples {
		facing := (float64(i) + 0.5) / lookSamples
		sum += rimShare(facing) * facing / lookSamples
	}
	fresnel.Power = min(max((math.Sqrt(1+4/max(sum, 1e-6))-3)/2, 0.01), 32)
	e.Material.Fresnel = &fresnel
}

// cutoff hides what is less opaque than a threshold, with the node's own opacity counted in.
func (a *appearance) cutoff(group *tree.Element) {
	e, m := a.e, &a.e.Material
	threshold := a.threshold(group)
	edge := group.At("EdgeParam")
	if threshold.mean(0) == 0 && !threshold.varies() && edge.Float("EdgeThreshold", 0) == 0 {
		edge.Skip("")
		return
	}
	erosion := decl.New[effect.Erosion]()
	erosion.Texture, erosion.Channel, erosion.UV = e.Texture, effect.LayerAlpha, m.UV
	if m.Mask != nil {
		erosion.Texture, erosion.Channel, erosion.UV = m.Mask.Texture, m.Mask.Channel, m.Mask.UV
	}
	if m.Mask != nil && a.picture.Name != "" {
		a.note(draft.Approximated, "AlphaCutoffParam", "it cuts by the alpha texture alone")
	}
	erosion.EdgeWidth = edge.Float("EdgeThreshold", 0)
	if color, scale := fixedColor(edge.At("EdgeColor"), opaqueWhite), edge.Float("EdgeColorScaling", 1); erosion.EdgeWidth > 0 {
		erosion.EdgeColor = solidColor(fit.RGBA{color[0], color[1], color[2], 1})
		erosion.EdgeIntensity = effect.Constant(scale)
	}
	e.Render.ErosionSoftness = 0
	e.Render.ErosionOverLife = valueRange(func(t float64) (float64, float64) {
		low, high := threshold(t)
		opacity := max(a.fading(t)*a.tint(t, middleMix)[3], 1e-6)
		return min(max(low/opacity, 0), 1), min(max(high/opacity, 0), 1)
	}).curve()
	if m.Mask == nil && (e.Frames.Count() > 1 || len(e.Frames.Regions) > 0) {
		a.note(draft.Approximated, "AlphaCutoffParam", "what is left of a frame is opaque, and has no lit edge")
		return
	}
	if erosion.Texture == "" {
		erosion.Texture = a.c.paint("white", 1, 1, func(_, _ float64) fit.RGBA { return opaqueWhite })
	}
	m.Erosion = &erosion
}

func (a *appearance) threshold(group *tree.Element) valueRange {
	switch kind, chosen := group.Choose("Type", 0, "Fixed", "FourPointInterpolation", "Easing", "FCurve"); kind {
	case 1:
		mean := func(name string) float64 { return steadyValue(chosen.Random(name, 0)).mean(0) }
		var lows, highs [4]float64
		for i, name := range [...]string{"Begin", "No2", "No3", "End"} {
			lows[i], highs[i] = chosen.Random(name+"Threshold", 0)
		}
		rise, fall := mean("TransitionFrameNum"), mean("TransitionFrameNum2")
		ages := [...]float64{0, rise, max(a.n.life-fall, rise), max(a.n.life, rise)}
		return func(t float64) (float64, float64) {
			low, high := lows[0], highs[0]
			for i := range 3 {
				share := min(max((t*a.frames-ages[i]+1e-9)/(ages[i+1]-ages[i]+1e-9), 0), 1)
				low += (lows[i+1] - lows[i]) * share
				high += (highs[i+1] - highs[i]) * share
			}
			return low, high
		}
	case 2:
		return a.eased(chosen, "", 0)
	case 3:
		percent := a.keyed(chosen.At("Keys"), "S", 0)
		return func(t float64) (float64, float64) {
			low, high := percent(t)
			return low / 100, high / 100
		}
	default:
		value := chosen.Float("Threshold", 0)
		return steadyValue(value, value)
	}
}
