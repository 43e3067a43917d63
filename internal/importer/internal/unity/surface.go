package unity

import (
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// The slots of a renderer's materials.
const (
	particleMaterial = 0
	trailMaterial    = 1
)

// The render queues that shaders usually have.
const opaqueQueue, lastOpaqueQueue, transparentQueue = 2000, 2500, 3000

// A surface is a material being applied to an emitter. Each shader's reader sets the emitter's blend and
// layers, and the fields here, which are applied last.
type surface struct {
	c *conversion
	s *system
	e *effect.Emitter
	m *material

	main textureSlot
	// color multiplies the texture and the particle's colour, and emission is added to them. Both may pass 1.
	color, emission fit.RGBA
	// premultiplied is set if the shader takes the texture's colour to be multiplied by its alpha already.
	premultiplied bool
	// uncolored is set if the shader takes no notice of the particle's colour.
	uncolored bool
	// custom is set if what the shader does is not known.
	custom bool
	// fade, if set, is painted into the main texture's alpha.
	fade luminanceFade
	// recolor, if set, is painted into its colour.
	recolor recoloring
	// unfaded is set if alpha takes nothing from the light that is added.
	unfaded bool
}

// hasMaterial reports whether a slot of a system's renderer names a material.
func (c *conversion) hasMaterial(s *system, slot int) bool { return materialRef(s, slot).ID != 0 }

func materialRef(s *system, slot int) serial.Ref {
	if materials := s.renderer.Get("m_Materials").Items(); slot < len(materials) {
		return materials[slot].Ref()
	}
	return serial.Ref{}
}

// applyMaterial gives an emitter the texture, blend and layers of a slot's material, and multiplies its tint
// and opacity. It comes last, once the emitter has its render mode, frames and colours. A texture that is set already stays.
func (c *conversion) applyMaterial(s *system, slot int, e *effect.Emitter) {
	ref := materialRef(s, slot)
	if ref.ID == 0 {
		return
	}
	f := &surface{c: c, s: s, e: e, m: &material{queue: -1}, main: untiled(serial.Ref{}), color: plainWhite}
	if !f.readBuiltinMaterial(ref) {
		m, err := c.readMaterial(ref)
		if err != nil {
			c.noteMaterial(s, ref.GUID, err)
			return
		}
		f.m = m
		f.readShader()
	}
	if slot == particleMaterial && !f.custom {
		s.particles.Ignore("CustomDataModule") // The shader has taken all that it uses.
	}
	f.applyTexture()
	f.applyColor()
	if slot == particleMaterial || !c.hasMaterial(s, particleMaterial) {
		s.queueOffset = f.queue() - transparentQueue
	}
}

func (f *surface) queue() int {
	switch {
	case f.m.queue >= 0:
		return f.m.queue
	case f.e.Blend == effect.BlendOpaque:
		return opaqueQueue
	}
	return transparentQueue
}

func (f *surface) note(verdict draft.Verdict, setting, format string, args ...any) {
	f.c.note(f.s, verdict, setting, format, args...)
}

func (f *surface) isMesh() bool { return f.e.Render.Mode == effect.RenderMesh }

// makeOpaque draws solid particles, with holes where their alpha is less than cutoff.
func (f *surface) makeOpaque(cutoff float64) {
	f.e.Blend = effect.BlendOpaque
	f.e.Material.Cutout = min(max(cutoff, 0), 1)
}

func (f *surface) isSolid() bool { return f.e.Blend == effect.BlendOpaque && f.e.Material.Cutout == 0 }

// The values of a shader's Cull.
const cullOff, cullFront, cullBack = 0, 1, 2

func (f *surface) cull(side int) {
	if !f.isMesh() {
		return
	}
	f.e.Render.BackFaces = side != cullBack
	if side == cullFront {
		f.note(draft.Approximated, "Cull Front", "both sides of the mesh are drawn")
	}
}

// light stands in for a shader that the scene's lights fall on.
func (f *surface) light() {
	const shading = 0.5
	if f.isMesh() {
		f.e.Render.Shading = shading
	}
	f.note(draft.Approximated, "lit materials", "there are no lights, so the colour is as painted, and a mesh darkens where it turns away")
}

func (f *surface) applyTexture() {
	e := f.e
	alpha := alphaAsImported
	switch {
	case f.isSolid() || f.unfaded:
		alpha = alphaDropped
	case f.premultiplied:
		alpha = alphaPremultiplied
	}
	switch {
	case e.Texture != "":
	case f.main.ref.ID == 0 && f.isMesh():
	case f.main.ref.ID == 0:
		e.Texture = f.c.whiteTexture()
	default:
		t, ok := f.mainTexture(textureKey{alpha: alpha, fade: f.fade, recolor: f.recolor})
		if !ok {
			return
		}
		if t.name != softDot || e.Render.Mode != effect.RenderQuad {
			e.Texture = t.name
		}
		t.applyFilter(&e.Render)
		f.main.place(&e.Material.UV)
		t.applyWrap(&e.Material.UV, f.isMesh())
	}
}

// mainTexture moves an opacity past 1 into a soft texture's alpha, as a particle's own stops at 1.
func (f *surface) mainTexture(key textureKey) (texture, bool) {
	const moments, instead = 20, "a soft dot stands in"
	t, ok := f.c.textureFor(f.s, f.main.ref, key, instead)
	alpha := f.particleAlpha()
	for i := range moments + 1 {
		key.gain = max(key.gain, f.color[3]*alpha(float64(i)/moments))
	}
	if key.gain = math.Round(key.gain*10) / 10; key.gain <= 1 || !t.soft {
		return t, ok
	}
	f.color[3] /= key.gain
	return f.c.textureFor(f.s, f.main.ref, key, instead)
}

// place sets a slot's tiling and offset, which count from the top left here.
func (slot textureSlot) place(uv *effect.UV) {
	uv.Tiling = effect.Tiling{X: uv.Tiling.X * slot.scale[0], Y: uv.Tiling.Y * slot.scale[1]}
	uv.Offset.X = shifted(uv.Offset.X, slot.offset[0])
	uv.Offset.Y = shifted(uv.Offset.Y, 1-slot.scale[1]-slot.offset[1])
}

func shifted(n effect.Number, by float64) effect.Number {
	return effect.Number{Min: n.Min + by, Max: n.Max + by}
}

func multiplied(n effect.Number, by float64) effect.Number {
	return effect.Number{Min: n.Min * by, Max: n.Max * by}
}

func (f *surface) applyColor() {
	e := f.e
	if f.uncolored {
		plain := effect.NewEmitter("")
		e.Tint = plain.Tint
		e.Material.Intensity = plain.Material.Intensity
		e.Palette = nil
		e.ColorOverLife = curves.Gradient{}
		e.ColorBySpeed = curves.Gradient{}
		e.TintOverTime = curves.Gradient{}
	}
	if f.uncolored || f.isSolid() {
		f.dropAlpha()
	}
	if !f.isSolid() {
		e.Opacity = multiplied(e.Opacity, nearOne(max(f.color[3], 0)))
	}
	from, to := f.shine(e.Tint.From), f.shine(e.Tint.To)
	peak := max(1, slices.Max(from[:3]), slices.Max(to[:3]))
	for i := range 3 {
		from[i] /= peak
		to[i] /= peak
	}
	e.Tint.From = from.NRGBA()
	e.Tint.To = to.NRGBA()
	e.Material.Intensity = multiplied(e.Material.Intensity, nearOne(peak))
}

// nearOne drops what is left of doubling a mid grey of 8 bits.
func nearOne(x float64) float64 {
	if math.Abs(x-1) < 0.005 {
		return 1
	}
	return x
}

// shine gives a tint with the material's colour and emission.
func (f *surface) shine(tint color.NRGBA) fit.RGBA {
	lit := fractions(tint)
	for i := range 3 {
		lit[i] = min(max(lit[i]*f.color[i]+f.emission[i], 0), 1e6)
	}
	return lit
}

func fractions(c color.NRGBA) fit.RGBA {
	return fit.RGBA{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
}

// dropAlpha takes no notice of the particle's own alpha.
func (f *surface) dropAlpha() {
	e := f.e
	e.Opacity = effect.Constant(1)
	e.OpacityOverLife = curves.Curve{}
	e.Tint.From.A = 255
	e.Tint.To.A = 255
	e.ColorOverLife = withoutAlpha(e.ColorOverLife)
	e.TintOverTime = withoutAlpha(e.TintOverTime)
}

func withoutAlpha(g curves.Gradient) curves.Gradient {
	g.Stops = slices.Clone(g.Stops)
	isWhite := g.Other == nil
	for i := range g.Stops {
		g.Stops[i].Color.A = 255
		isWhite = isWhite && g.Stops[i].Color == plainWhite.NRGBA()
	}
	if isWhite {
		return curves.Gradient{}
	}
	if g.Other != nil {
		g.Other = new(withoutAlpha(*g.Other))
		for _, side := range []*curves.Gradient{&g, g.Other} {
			if len(side.Stops) == 0 {
				side.Stops = []curves.Stop{{Color: plainWhite.NRGBA()}}
			}
		}
	}
	return g
}

// particleAlpha gives the mean particle's own alpha over its life.
func (f *surface) particleAlpha() func(t float64) float64 {
	e := *f.e
	atBirth := (e.Opacity.Min + e.Opacity.Max) / 2 * (float64(e.Tint.From.A) + float64(e.Tint.To.A)) / 510
	return func(t float64) float64 {
		return min(max(atBirth*e.OpacityOverLife.MixAt(t, 0.5)*float64(e.ColorOverLife.At(t).A)/255, 0), 1)
	}
}

// layer gives the texture and coordinates of one of the material's further textures.
func (f *surface) layer(property string, name *effect.Texture, uv *effect.UV) bool {
	slot := f.m.slot(property)
	if slot.ref.ID == 0 {
		return false
	}
	t, ok := f.c.textureFor(f.s, slot.ref, textureKey{}, "its layer is left out")
	*name = t.name
	slot.place(uv)
	t.applyWrap(uv, f.isMesh())
	return ok
}

// displayGamma is close to the curve of sRGB, and goes on past white.
const displayGamma = 2.2

// fromLinear gives the factor that brightens a colour on screen as x does in linear light.
func fromLinear(x float64) float64 { return math.Pow(max(x, 0), 1/displayGamma) }

// screenColor converts a property that is marked HDR, which Unity keeps in linear light.
func screenColor(c fit.RGBA) fit.RGBA {
	return fit.RGBA{fromLinear(c[0]), fromLinear(c[1]), fromLinear(c[2]), c[3]}
}
