package unity

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// The values of _Mode in the Standard shaders.
const (
	modeOpaque = iota
	modeCutout
	modeFade
	modeTransparent
	modeAdditive
	modeSubtractive
	modeModulate
)

func (f *surface) readMode() {
	f.main = f.m.slot("_MainTex")
	f.color = f.m.color("_Color", plainWhite)
	switch f.m.choice("_Mode") {
	case modeOpaque:
		f.makeOpaque(0)
	case modeCutout:
		f.makeOpaque(f.m.number("_Cutoff", 0.5))
	case modeAdditive:
		f.e.Blend = effect.BlendAdditive
	case modeSubtractive:
		f.e.Blend = effect.BlendSubtract
	case modeModulate:
		f.e.Blend = effect.BlendMultiply
	}
}

func (f *surface) readStandard() {
	f.readMode()
	f.uncolored = true
	f.cull(cullBack)
	f.light()
	f.readEmission(f.m.color("_EmissionColor", fit.RGBA{}))
}

func (f *surface) readStandardParticles(lit bool) {
	f.readMode()
	f.premultiplied = !lit && f.m.choice("_Mode") == modeTransparent
	f.cull(int(f.m.number("_Cull", cullBack)))
	if lit {
		f.light()
	}
	f.readEmission(f.m.color("_EmissionColor", fit.RGBA{}))
	if !lit {
		f.readColorMode() // The surface shader has none.
	}
	f.readParticleOptions(f.m.isOn("_FlipbookMode"))
}

// A urpShader is one of the Universal Render Pipeline's.
type urpShader struct{ particles, lit bool }

var urpShaders = map[string]urpShader{
	"0406db5a14f94604a8c57ccfbc9f3b46": {particles: true},
	"8516d7a69675844a7a0b7095af7c46af": {particles: true, lit: true},
	"b7839dad95683814aa64166edc107ae2": {particles: true, lit: true},
	"650dd9526735d5b46b79224bc6e94025": {},
	"933532a4fcc9baf4fa0491de14d08ed7": {lit: true},
	"8d2bb70cbf9db8d4da26e15b26e74248": {lit: true},
	"0ca6dca7396eb48e5849247ffd444914": {lit: true},
	"ee7e4c9a5f6364b688a332c67fc32cca": {lit: true},
}

func (f *surface) readURP(shader urpShader) {
	m := f.m
	f.main = m.slot("_BaseMap")
	f.color = m.color("_BaseColor", plainWhite)
	f.uncolored = !shader.particles
	switch {
	case m.isOn("_Surface"):
		f.blendBy(int(m.number("_SrcBlend", factorSrcAlpha)), int(m.number("_DstBlend", factorOneMinusSrcAlpha)), m.choice("_BlendOp"))
		// With this keyword the shader multiplies by alpha itself.
		f.premultiplied = m.choice("_SrcBlend") == factorOne && f.e.Blend == effect.BlendAlpha && !slices.Contains(m.keywords, "_ALPHAPREMULTIPLY_ON")
		if m.isOn("_AlphaClip") {
			f.note(draft.LeftOut, "_AlphaClip", "only an opaque material has a cut-out")
		}
	case m.isOn("_AlphaClip"):
		f.makeOpaque(m.number("_Cutoff", 0.5))
	default:
		f.makeOpaque(0)
	}
	f.cull(int(m.number("_Cull", cullBack)))
	if shader.lit {
		f.light()
	}
	f.readEmission(screenColor(m.color("_EmissionColor", fit.RGBA{})))
	if shader.particles {
		f.main = untiled(f.main.ref) // These shaders do not apply the tiling.
		f.readColorMode()
		f.readParticleOptions(m.isOn("_FlipbookBlending"))
	}
}

// readEmission adds the light that a Standard or URP material gives off.
func (f *surface) readEmission(emission fit.RGBA) {
	if !slices.Contains(f.m.keywords, "_EMISSION") || slices.Max(emission[:3]) <= 0 {
		return
	}
	f.emission = emission
	if f.m.slot("_EmissionMap").ref != f.main.ref || !f.e.ColorOverLife.IsZero() {
		f.note(draft.Approximated, "_EmissionColor", "it is added to the tint, so it follows the main texture and the colour over life")
	}
}

// readParticleOptions reads what the Standard and URP particle shaders share.
func (f *surface) readParticleOptions(blendsFrames bool) {
	m, e := f.m, f.e
	e.Render.BlendFrames = e.Render.BlendFrames || blendsFrames && len(e.FrameSequence)+len(e.OtherSequences) > 0
	if e.Blend == effect.BlendOpaque {
		return
	}
	if m.isOn("_SoftParticlesEnabled") {
		e.Material.Softness = effect.Constant(max(m.number("_SoftParticlesFarFadeDistance", 1), 0))
		if m.isOn("_SoftParticlesNearFadeDistance") {
			f.note(draft.LeftOut, "_SoftParticlesNearFadeDistance", "the fade ends at the scene itself")
		}
	}
	if m.isOn("_CameraFadingEnabled") {
		f.note(draft.LeftOut, "_CameraFadingEnabled", "particles do not fade near the camera")
	}
	if m.isOn("_DistortionEnabled") {
		// The shaders shift by a tenth of their strength.
		f.distort("_BumpMap", m.number("_DistortionStrength", 1)/10, 1-m.number("_DistortionBlend", 0.5))
	}
}

// distort shifts what lies behind by a texture, and keeps a share of the particle's own colour.
func (f *surface) distort(property string, strength, ownColor float64) {
	distortion := decl.New[effect.Distortion]()
	if !f.layer(property, &distortion.Texture, &distortion.UV) {
		strength = 0
	}
	if distortion.Texture == "" {
		distortion = decl.New[effect.Distortion]()
	}
	distortion.Strength = effect.Constant(min(max(strength, -1), 1))
	distortion.Opacity = min(max(ownColor, 0), 1)
	f.e.Material.Distortion = &distortion
}

// Unity's blend factors.
const (
	factorZero = iota
	factorOne
	factorDstColor
	factorSrcColor
	factorOneMinusDstColor
	factorSrcAlpha
	factorOneMinusSrcColor
	factorDstAlpha
	factorOneMinusDstAlpha
	factorSrcAlphaSaturate
	factorOneMinusSrcAlpha
)

// Unity's blend operations.
const operationAdd, operationReverseSubtract = 0, 2

// blendBy sets the nearest blend to a pair of factors.
func (f *surface) blendBy(source, destination, operation int) {
	whole := source == factorOne || source == factorSrcAlpha
	exact := operation == operationAdd
	switch {
	case operation == operationReverseSubtract:
		f.e.Blend = effect.BlendSubtract
		exact = whole && destination == factorOne
	case source == factorOne && destination == factorZero:
		f.makeOpaque(0)
	case destination == factorOneMinusSrcColor && source != factorZero, source == factorOneMinusDstColor && destination == factorOne:
		f.e.Blend = effect.BlendScreen
	case destination == factorOne:
		f.e.Blend = effect.BlendAdditive
		exact = exact && whole
	case source == factorDstColor, source == factorZero && destination == factorSrcColor:
		f.e.Blend = effect.BlendMultiply
		exact = exact && (source == factorZero || destination != factorSrcColor)
	default:
		f.e.Blend = effect.BlendAlpha
		exact = exact && whole && destination == factorOneMinusSrcAlpha
	}
	if !exact {
		f.note(draft.Approximated, "Blend", "factors %d and %d with operation %d are drawn as %s", source, destination, operation, f.e.Blend)
	}
}
