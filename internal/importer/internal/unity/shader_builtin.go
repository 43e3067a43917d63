package unity

import (
	"strconv"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// The IDs of Unity's own textures and materials.
const (
	defaultParticleTexture, defaultSystemTexture   = 10300, 10307
	defaultParticleMaterial, defaultSystemMaterial = 10301, 10308
	defaultDiffuseMaterial, defaultMaterial        = 10302, 10303
	defaultLineMaterial, defaultSpriteMaterial     = 10306, 10754
)

// urpParticleMaterial is the one that a new system has in a URP project. It lies in a package.
const urpParticleMaterial = "e823cd5b5d27c0f4b8256e7c12ee3e6d"

// readBuiltinMaterial reports whether a reference is to one of Unity's own materials, and reads it.
func (f *surface) readBuiltinMaterial(ref serial.Ref) bool {
	if ref.GUID == urpParticleMaterial {
		ref = serial.Ref{ID: defaultSystemMaterial, GUID: builtinExtras}
	}
	if !isBuiltin(ref) {
		return false
	}
	switch ref.ID {
	case defaultParticleMaterial, defaultSystemMaterial:
		f.main.ref = serial.Ref{ID: defaultParticleTexture, GUID: builtinExtras}
	case defaultLineMaterial, defaultSpriteMaterial:
	case defaultDiffuseMaterial, defaultMaterial:
		f.uncolored = true
		f.makeOpaque(0)
		f.cull(cullBack)
		f.light()
	default:
		f.note(draft.Approximated, "the built-in material "+strconv.FormatInt(ref.ID, 10), "plain white stands in")
	}
	return true
}

// A fixedShader is one of Unity's own whose blend is not a property.
type fixedShader struct {
	blend effect.Blend
	// color names the property that tints it, if any does.
	color string
	// plain is set if it ignores the particle's colour and culls back faces, as shaders not made for particles do.
	plain, lit bool
}

// The IDs of shaders with rules of their own.
const (
	standardShader, specularShader                     = 46, 45
	addMultiplyShader, doubleMultiplyShader            = 201, 206
	premultiplyShader                                  = 207
	standardSurfaceShader, standardUnlitShader         = 210, 211
	unlitCutoutShader, cutoutDiffuseShader, unlitColor = 10751, 51, 10755
)

var fixedShaders = map[int64]fixedShader{
	200:                  {blend: effect.BlendAdditive, color: "_TintColor"},
	addMultiplyShader:    {blend: effect.BlendAdditive, color: "_TintColor"},
	202:                  {blend: effect.BlendScreen},
	203:                  {blend: effect.BlendAlpha, color: "_TintColor"},
	205:                  {blend: effect.BlendMultiply},
	doubleMultiplyShader: {blend: effect.BlendMultiply},
	premultiplyShader:    {blend: effect.BlendAlpha},
	208:                  {blend: effect.BlendAlpha, lit: true},           // VertexLit Blended
	209:                  {blend: effect.BlendAlpha, color: "_TintColor"}, // Anim Alpha Blended

	// Mobile/Particles
	10720: {blend: effect.BlendAdditive},
	10721: {blend: effect.BlendAlpha},
	10722: {blend: effect.BlendAlpha, lit: true},
	10723: {blend: effect.BlendMultiply},

	// Sprites and UI
	10753: {blend: effect.BlendAlpha, color: "_Color"},
	10760: {blend: effect.BlendAlpha, color: "_Color"},
	10770: {blend: effect.BlendAlpha, color: "_Color"},
	10800: {blend: effect.BlendAlpha, color: "_Color", lit: true},

	// Unlit
	10750:             {blend: effect.BlendAlpha, plain: true},
	unlitCutoutShader: {blend: effect.BlendOpaque, plain: true},
	10752:             {blend: effect.BlendOpaque, plain: true},
	unlitColor:        {blend: effect.BlendOpaque, color: "_Color", plain: true},

	// Diffuse: legacy, transparent, cut out and mobile
	7:                   {blend: effect.BlendOpaque, color: "_Color", plain: true, lit: true},
	30:                  {blend: effect.BlendAlpha, color: "_Color", plain: true, lit: true},
	cutoutDiffuseShader: {blend: effect.BlendOpaque, color: "_Color", plain: true, lit: true},
	10703:               {blend: effect.BlendOpaque, plain: true, lit: true},
}

// readShader sets the surface from its material, by the rules of that material's shader.
func (f *surface) readShader() {
	shader := f.m.shader
	fixed, isFixed := fixedShaders[shader.ID]
	urp, isURP := urpShaders[shader.GUID]
	switch {
	case isBuiltin(shader) && isFixed:
		f.readFixed(shader.ID, fixed)
	case isBuiltin(shader) && (shader.ID == standardSurfaceShader || shader.ID == standardUnlitShader):
		f.readStandardParticles(shader.ID == standardSurfaceShader)
	case isBuiltin(shader) && (shader.ID == standardShader || shader.ID == specularShader):
		f.readStandard()
	case isURP:
		f.readURP(urp)
	case shader.GUID == novaDistortion:
		f.readNovaDistortion()
	case f.isNova():
		f.readNova()
	default:
		f.readCustom()
	}
}

func (f *surface) readFixed(id int64, shader fixedShader) {
	f.e.Blend = shader.blend
	f.uncolored = shader.plain
	if id != unlitColor {
		f.main = f.m.slot("_MainTex")
	}
	f.color = f.m.color(shader.color, plainWhite)
	if shader.color == "_TintColor" {
		f.color = f.m.doubledTint()
	}
	if shader.plain {
		f.cull(cullBack)
	}
	if shader.lit {
		f.light()
	}
	switch {
	case id == unlitCutoutShader || id == cutoutDiffuseShader:
		f.makeOpaque(f.m.number("_Cutoff", 0.5))
	case shader.blend == effect.BlendOpaque:
		f.makeOpaque(0)
	case id == addMultiplyShader:
		f.readAddMultiply()
	case id == doubleMultiplyShader:
		f.color = fit.RGBA{4, 4, 4, 1}
		f.note(draft.Approximated, "Particles/Multiply (Double)", "it darkens what lies behind, but does not brighten it")
	case id == premultiplyShader:
		f.premultiplied = true
		// The shader multiplies coverage by the particle's alpha twice, and light by it once.
		alpha := f.particleAlpha()
		additive := fit.Curve(func(t float64) float64 { return 1 - alpha(t) })
		if f.e.Render.Mode.IsBand() || len(additive.Keys) == 1 && additive.At(0) == 0 {
			return
		}
		f.e.Render.AdditiveOverLife = additive
	}
}

// readAddMultiply reads a shader that adds its colour whatever the alpha, and darkens where its texture is clear.
func (f *surface) readAddMultiply() {
	f.unfaded = true
	f.color[3] = 1
	f.dropAlpha()
	darkens := f.e.Texture != ""
	if !darkens && f.main.ref.ID != 0 {
		t, ok := f.c.texture(f.s, f.main.ref, alphaAsImported)
		darkens = ok && !t.opaque
	}
	if darkens {
		f.note(draft.Approximated, "Particles/~Additive-Multiply", "it adds light, but does not darken where its texture is clear")
	}
}

// doubledTint gives the colour of the legacy particle shaders, in which mid grey changes nothing.
func (m *material) doubledTint() fit.RGBA {
	tint := m.color("_TintColor", fit.RGBA{0.5, 0.5, 0.5, 0.5})
	return fit.RGBA{2 * tint[0], 2 * tint[1], 2 * tint[2], 2 * tint[3]}
}
