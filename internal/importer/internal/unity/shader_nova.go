package unity

import (
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// The guids of NOVA's shaders.
const (
	novaUnlit      = "1bc5c6a70411243779ce486a98012125"
	novaLit        = "65654f079f6f340b09f954eb6366ad5a"
	novaDistortion = "f16a2dd74da8941d6a883c14b1f26710"
)

// isNova also knows NOVA's other shaders, and copies of them, by their names.
func (f *surface) isNova() bool {
	guid := f.m.shader.GUID
	_, hasTintArea := f.m.numbers["_TintAreaMode"]
	return guid == novaUnlit || guid == novaLit || hasTintArea && slices.Contains(f.m.keywords, "_BASE_MAP_MODE_2D") && !isBuiltin(f.m.shader)
}

// A driven value is a property of NOVA's, plus the vertex stream that its "Coord" picks. It depends on the
// share of life, and on a particle's place between two random bounds.
type driven func(t, mix float64) float64

func (f *surface) driven(property string) driven {
	base := f.m.numbers[property]
	if coord := f.m.choice(property + "Coord"); coord > 0 {
		if stream, ok := f.s.texcoord(coord%10, coord/10); ok {
			return func(t, mix float64) float64 { return base + stream.MixAt(t, mix) }
		}
	}
	return func(_, _ float64) float64 { return base }
}

func (d driven) then(change func(float64) float64) driven {
	return func(t, mix float64) float64 { return change(d(t, mix)) }
}

// setting gives the value as a range if it holds still, and otherwise as rest with a curve over life.
func (d driven) setting(rest float64) (effect.Number, curves.Curve) {
	low := fit.Curve(func(t float64) float64 { return d(t, 0) })
	high := fit.Curve(func(t float64) float64 { return d(t, 1) })
	if len(low.Keys) == 1 && len(high.Keys) == 1 {
		return effect.Number{Min: min(low.At(0), high.At(0)), Max: max(low.At(0), high.At(0))}, curves.Curve{}
	}
	if !slices.Equal(low.Keys, high.Keys) {
		low.Other = &high
	}
	return effect.Constant(rest), low
}

func saturate(x float64) float64 { return min(max(x, 0), 1) }

func (f *surface) readNova() {
	const renderOpaque, renderCutout = 0, 1
	m := f.m
	switch int(m.number("_RenderType", 2)) {
	case renderOpaque:
		f.makeOpaque(0)
	case renderCutout:
		f.makeOpaque(m.number("_Cutoff", 0.5))
	default:
		f.blendBy(int(m.number("_BlendSrc", factorSrcAlpha)), int(m.number("_BlendDst", factorOneMinusSrcAlpha)), operationAdd)
	}
	f.cull(m.choice("_Cull"))
	if m.shader.GUID == novaLit {
		f.light()
	}
	f.readNovaBase()
	f.readNovaTint()
	f.readNovaFlow()
	f.readNovaTransition()
	f.readNovaEmission()
	f.readNovaTransparency()
	for _, name := range []string{"_ColorCorrectionMode", "_VertexDeformationEnabled", "_DepthFadeEnabled", "_BaseMapTriToneEnabled", "_BaseMapChannel", "_AlphaTransitionSecondTextureBlendMode"} {
		if m.isOn(name) {
			f.note(draft.LeftOut, name, "this part of NOVA's shader is not converted")
		}
	}
	if m.hasTexture("_ParallaxMap") {
		f.note(draft.LeftOut, "_ParallaxMap", "this part of NOVA's shader is not converted")
	}
}

func (f *surface) readNovaDistortion() {
	strength, overLife := f.driven("_DistortionIntensity").then(func(x float64) float64 { return x / 10 }).setting(1)
	f.distort("_BaseMap", strength.Max, 0)
	f.e.Material.Distortion.StrengthOverLife = overLife
	f.note(draft.Approximated, "NOVA's distortion", "it shifts by its texture's red and green, at about the same strength")
}

// novaOffsets moves a texture by the vertex streams that its offsets pick.
func (f *surface) novaOffsets(property string, uv *effect.UV) {
	uv.Offset.X, uv.OffsetOverLife.X = f.driven(property + "OffsetX").setting(0)
	uv.Offset.Y, uv.OffsetOverLife.Y = f.driven(property + "OffsetY").then(func(y float64) float64 { return -y }).setting(0)
}

// novaLayer is [surface.layer], with the offsets. A layer that is a flipbook is left out.
func (f *surface) novaLayer(property string, name *effect.Texture, uv *effect.UV) bool {
	if f.m.isOn(property + "Mode") {
		f.note(draft.LeftOut, property+"Mode", "only the main texture can be a flipbook")
		return false
	}
	if !f.m.hasTexture(property) {
		return false
	}
	f.novaOffsets(property, uv)
	return f.layer(property, name, uv)
}

func (f *surface) readNovaBase() {
	const asArray, asVolume = 1, 2
	uv := &f.e.Material.UV
	f.novaOffsets("_BaseMap", uv)
	angle := f.driven("_BaseMapRotation").then(func(turns float64) float64 { return 360 * turns })
	uv.Rotation = effect.Number{Min: uv.Rotation.Min + angle(0, 0), Max: uv.Rotation.Max + angle(0, 1)}
	if _, turning := angle.setting(0); !turning.IsZero() {
		f.note(draft.Approximated, "_BaseMapRotationCoord", "the texture keeps the angle that it has at birth")
	}
	if f.m.isOn("_BaseMapMirrorSampling") {
		uv.Wrap = effect.WrapMirror
	}
	switch f.m.choice("_BaseMapMode") {
	case asArray:
		f.readNovaFlipbook("_BaseMap2DArray", false)
	case asVolume:
		f.readNovaFlipbook("_BaseMap3D", true)
	default:
		f.main = f.m.slot("_BaseMap")
	}
}

func (f *surface) readNovaFlipbook(property string, blends bool) {
	const mostFrames = 256
	e := f.e
	f.main = f.m.slot(property)
	if f.main.ref.ID == 0 {
		return
	}
	t, _ := f.c.texture(f.s, f.main.ref, alphaAsImported) // One that is missing has no frames.
	count := min(t.flipbook.Count(), mostFrames)
	if count == 1 {
		return
	}
	e.Frames = t.flipbook
	e.FrameSequence = nil
	progress := f.driven("_BaseMapProgress")
	for i := range count {
		e.FrameSequence = append(e.FrameSequence, min(int(saturate(progress((float64(i)+0.5)/float64(count), 0.5))*float64(count)), count-1))
	}
	e.Render.BlendFrames = blends
}

func (f *surface) readNovaTint() {
	const all, rim = 1, 2
	m := f.m
	rate := f.driven("_TintBlendRate").then(saturate)
	switch area := m.choice("_TintAreaMode"); {
	case area == all && m.isOn("_TintColorMode"):
		detail := decl.New[effect.Detail]()
		if f.novaLayer("_TintMap", &detail.Texture, &detail.UV) {
			detail.Strength, detail.StrengthOverLife = rate.setting(1)
			f.e.Material.Detail = &detail
		}
	case area == all:
		if _, changing := rate.setting(1); !changing.IsZero() {
			f.note(draft.Approximated, "_TintBlendRateCoord", "the tint is as it is halfway through a life")
		}
		for i, part := range m.color("_TintColor", plainWhite) {
			f.color[i] = 1 + (part-1)*rate(0.5, 0.5)
		}
		f.color = screenColor(f.color)
	case area == rim:
		f.note(draft.LeftOut, "_TintAreaMode", "a tint cannot keep to the rim")
	}
}

func (f *surface) readNovaFlow() {
	flow := decl.New[effect.Flow]()
	flow.Strength, flow.StrengthOverLife = f.driven("_FlowIntensity").setting(1)
	if flow.Strength != (effect.Number{}) && f.novaLayer("_FlowMap", &flow.Texture, &flow.UV) {
		f.e.Material.Flow = &flow
	}
}

var novaChannels = []effect.LayerChannel{effect.LayerRed, effect.LayerGreen, effect.LayerBlue, effect.LayerAlpha}

func (f *surface) readNovaTransition() {
	const fade, dissolve = 1, 2
	m, e := f.m, f.e
	mode := m.choice("_AlphaTransitionMode")
	if mode != fade && mode != dissolve {
		return
	}
	progress := f.driven("_AlphaTransitionProgress")
	if own := progress; m.isOn("_VertexAlphaMode") {
		alpha := f.particleAlpha()
		progress = func(t, mix float64) float64 { return own(t, mix) + (1-own(t, mix))*(1-alpha(t)) }
		f.dropAlpha()
	}
	channel := novaChannels[min(max(m.choice("_AlphaTransitionMapChannelsX"), 0), len(novaChannels)-1)]
	if mode == dissolve {
		erosion := decl.New[effect.Erosion]()
		if erosion.Channel = channel; f.novaLayer("_AlphaTransitionMap", &erosion.Texture, &erosion.UV) {
			erosion.Amount, e.Render.ErosionOverLife = progress.then(saturate).setting(0)
			e.Render.ErosionSoftness = 1 - saturate(m.number("_DissolveSharpness", 0.5))
			e.Material.Erosion = &erosion
		}
		return
	}
	// A fade adds 1 - 2·progress to its texture. That is a mask which grows to its full strength by halfway, and then fades as a whole.
	mask := decl.New[effect.Mask]()
	mask.Strength, mask.StrengthOverLife = progress.then(func(p float64) float64 { return saturate(2 * p) }).setting(1)
	if mask.Channel = channel; mask.Strength.Max > 0 && f.novaLayer("_AlphaTransitionMap", &mask.Texture, &mask.UV) {
		e.Material.Mask = &mask
		f.note(draft.Approximated, "_AlphaTransitionMode", "a mask stands in for NOVA's fade")
	}
	before := e.OpacityOverLife
	left := progress.then(func(p float64) float64 { return saturate(2 - 2*p) })
	if steady, fading := left.setting(1); fading.IsZero() {
		f.color[3] *= (steady.Min + steady.Max) / 2
	} else {
		e.OpacityOverLife = fit.Curve(func(t float64) float64 { return before.MixAt(t, 0.5) * left(t, 0.5) })
	}
}

func (f *surface) readNovaEmission() {
	const none, all, edge, fromBase = 0, 1, 3, 1
	m := f.m
	area := m.choice("_EmissionAreaType")
	if area == none {
		return
	}
	// A texture or an edge is taken to give off light from half of the particle.
	share := 1.0
	if area != all {
		share = 0.5
	}
	strength := f.driven("_EmissionIntensity").then(func(x float64) float64 { return share * max(x, 0) })
	emission := m.color("_EmissionColor", fit.RGBA{})
	erosion := f.e.Material.Erosion
	switch {
	case m.choice("_EmissionColorType") == fromBase:
		gain, overLife := strength.then(func(x float64) float64 { return fromLinear(1 + x) }).setting(1)
		f.e.Material.Intensity = multiplied(f.e.Material.Intensity, (gain.Min+gain.Max)/2)
		f.e.Material.IntensityOverLife = overLife
		if area == all {
			return
		}
	case area == edge && erosion != nil:
		peak := max(slices.Max(emission[:3]), 1e-6)
		tint := screenColor(fit.RGBA{emission[0] / peak, emission[1] / peak, emission[2] / peak, 1}).NRGBA()
		erosion.EdgeWidth = max(f.e.Render.ErosionSoftness/2, 0.05)
		erosion.EdgeColor = effect.Color{From: tint, To: tint}
		erosion.EdgeIntensity = effect.Constant(fromLinear(peak * strength(0.5, 0.5) / share))
		return
	default:
		for i := range 3 {
			f.emission[i] = fromLinear(emission[i] * strength(0.5, 0.5))
		}
	}
	f.note(draft.Approximated, "_EmissionAreaType", "the emission brightens the whole particle, by way of its tint")
}

func (f *surface) readNovaTransparency() {
	m, layers := f.m, &f.e.Material
	if m.isOn("_SoftParticlesEnabled") {
		layers.Softness = effect.Constant(max(m.number("_SoftParticlesIntensity", 1), 0))
	}
	if m.isOn("_LuminanceTransparencyEnabled") {
		f.readNovaLuminance()
	}
	if m.isOn("_RimTransparencyEnabled") && f.isMesh() {
		fresnel := decl.New[effect.Fresnel]()
		fresnel.Power = 1
		fresnel.Strength = effect.Number{}
		fresnel.Opacity = effect.Constant(-1)
		if m.isOn("_InverseRimTransparency") {
			fresnel.Opacity = effect.Constant(1)
		}
		layers.Fresnel = &fresnel
		f.note(draft.Approximated, "_RimTransparencyEnabled", "opacity follows the angle of view evenly")
	}
}
