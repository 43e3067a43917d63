package unity

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// The usual names of a custom shader's properties, the likeliest first.
var (
	mainTextureNames = strings.Fields("_MainTex _BaseMap _BaseColorMap _UnlitColorMap _MainTexture _Main_Texture _Main_Tex _BaseTexture _Texture _Albedo _Diffuse")
	colorNames       = strings.Fields("_TintColor _BaseColor _UnlitColor _Color _MainColor _Main_Color _Tint")
	intensityNames   = strings.Fields("_Emission _Intensity _Brightness _HdrMultiply _EmissionGain _ColorStrength")
	maskNames        = strings.Fields("_Mask _MaskTex _MaskTexture _AlphaMask _OpacityMask")
	dissolveNames    = strings.Fields("_DissolveTex _DissolveMap _DissolveTexture _Dissolve")
	dissolvedNames   = strings.Fields("_DissolveAmount _DissolveThreshold _DissolveProgress _Dissolve")
	scrollNames      = strings.Fields("_MainTexSpeed _MainTex_Speed _MainSpeed _ScrollSpeed _SpeedMainTexUVNoiseZW")
	cullNames        = strings.Fields("_Cull _CullMode")
	blendNames       = [][2]string{{"_BlendSrc", "_BlendDst"}, {"_SrcBlend", "_DstBlend"}, {"_SrcFactor", "_DstFactor"}, {"_BUILTIN_SrcBlend", "_BUILTIN_DstBlend"}}

	// otherUse tells a texture that is not the picture itself.
	otherUse     = regexp.MustCompile(`(?i)bump|normal|mask|noise|dissolve|distort|flow|metal|gloss|occlusion|parallax|detail|cube|ramp|gradient|lightmap`)
	additiveName = regexp.MustCompile(`(?i:additive)|(?:^|[^A-Za-z])add(?:$|[^a-z])|Add(?:$|[^a-z])|ADD`)
)

// readCustom goes by the usual names of properties, and by the shader's source where the project has it.
func (f *surface) readCustom() {
	m := f.m
	f.custom = true
	source := f.c.shaderSource(m.shader.GUID)
	if source != nil && source.properties != nil {
		m.keepOnly(source.properties)
	}
	main := f.customTextureName()
	f.main = m.slot(main)
	f.readCustomColor(source)
	why := "a custom shader is not run; its texture, colour and blend are kept"
	if source != nil {
		f.blendBy(m.stateOf(source.source, factorWords, factorSrcAlpha), m.stateOf(source.destination, factorWords, factorOneMinusSrcAlpha), m.stateOf(source.operation, operationWords, operationAdd))
		f.cull(m.stateOf(source.cull, cullWords, cullOff))
		if f.isSolid() && source.clips {
			f.makeOpaque(m.number("_Cutoff", 0.5))
		}
	} else {
		why = "a custom shader is not run; its texture and colour are kept, and its blend is a guess from the material"
		f.guessBlend()
		f.cull(m.choice(firstIn(m.numbers, cullNames)))
	}
	used := append(f.readCustomLayers(), main)
	unused := slices.DeleteFunc(slices.Clone(m.textureNames), func(name string) bool {
		return !m.hasTexture(name) || slices.Contains(used, name) || m.textures[name].ref == f.main.ref
	})
	if len(unused) > 0 {
		why += "; not used: " + strings.Join(unused, ", ")
	}
	f.note(draft.Approximated, "the shader "+f.c.project.nameOf(m.shader.GUID), "%s", why)
}

// keepOnly drops the properties of shaders that the material once had.
func (m *material) keepOnly(properties []string) {
	own := map[string]bool{}
	for _, name := range properties {
		own[name] = true
	}
	keepKeys(m.textures, own)
	keepKeys(m.numbers, own)
	keepKeys(m.colors, own)
}

func keepKeys[V any](values map[string]V, keys map[string]bool) {
	maps.DeleteFunc(values, func(key string, _ V) bool { return !keys[key] })
}

// firstIn gives the first of some names that a material has, or "".
func firstIn[V any](values map[string]V, names []string) string {
	for _, name := range names {
		if _, ok := values[name]; ok {
			return name
		}
	}
	return ""
}

func (m *material) firstTexture(names []string) string {
	if i := slices.IndexFunc(names, m.hasTexture); i >= 0 {
		return names[i]
	}
	return ""
}

func (f *surface) customTextureName() string {
	others := slices.DeleteFunc(slices.Clone(f.m.textureNames), otherUse.MatchString)
	return f.m.firstTexture(slices.Concat(mainTextureNames, others))
}

func (f *surface) readCustomColor(source *shaderSource) {
	m := f.m
	name := firstIn(m.colors, colorNames)
	f.color = m.color(name, plainWhite)
	// _InvFade marks a shader that was copied from the legacy ones.
	if name == "_TintColor" && (source != nil && source.doubles || source == nil && m.isOn("_InvFade")) {
		f.color = m.doubledTint()
	}
	if gain := m.numbers[firstIn(m.numbers, intensityNames)]; gain > 0 {
		for i := range 3 {
			f.color[i] *= gain
		}
	}
}

// guessBlend is for a shader whose source is absent. Factors that say opaque count only if the queue agrees,
// as every material that began as a Standard one still has them.
func (f *surface) guessBlend() {
	m := f.m
	opaque := m.queue >= 0 && m.queue <= lastOpaqueQueue
	for _, pair := range blendNames {
		if m.isOn(pair[1]) || m.choice(pair[0]) == factorDstColor {
			f.blendBy(int(m.number(pair[0], factorSrcAlpha)), m.choice(pair[1]), operationAdd)
			return
		}
	}
	switch {
	case opaque && m.queue > opaqueQueue:
		f.makeOpaque(m.number("_Cutoff", 0.5))
	case opaque:
		f.makeOpaque(0)
	case m.choice("_Blend2") == factorOne, additiveName.MatchString(m.name + " " + f.c.project.nameOf(m.shader.GUID)), f.isPaintedOnBlack(f.main.ref):
		f.e.Blend = effect.BlendAdditive
	}
}

// isPaintedOnBlack reports whether a texture has no alpha to be blended by.
func (f *surface) isPaintedOnBlack(ref serial.Ref) bool {
	if ref.ID == 0 {
		return false
	}
	t, ok := f.c.texture(f.s, ref, alphaAsImported)
	return ok && t.opaque
}

// readCustomLayers gives the names of the textures that it has used.
func (f *surface) readCustomLayers() (used []string) {
	m, layers := f.m, &f.e.Material
	if speed, ok := m.colors[firstIn(m.colors, scrollNames)]; ok {
		layers.UV.Scroll = effect.Scroll{X: effect.Constant(speed[0]), Y: effect.Constant(-speed[1])}
	}
	mask := decl.New[effect.Mask]()
	if name := m.firstTexture(maskNames); f.layer(name, &mask.Texture, &mask.UV) {
		layers.Mask = &mask
		used = append(used, name)
	}
	erosion := decl.New[effect.Erosion]()
	erosion.Amount = effect.Constant(min(m.numbers[firstIn(m.numbers, dissolvedNames)], 1))
	if name := m.firstTexture(dissolveNames); erosion.Amount.Min > 0 && f.layer(name, &erosion.Texture, &erosion.UV) {
		layers.Erosion = &erosion
		used = append(used, name)
	}
	return used
}
