package layers

import (
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// flowPattern is given with a flow to a plain white mesh, which would have nothing to bend.
const flowPattern effect.Texture = effect.BuiltinPrefix + "caustics"

// AddedTo gives the emitter with the layer, at values that can be seen at once.
func (l Layer) AddedTo(e effect.Emitter) effect.Emitter {
	m := &e.Material
	switch l {
	case Flow:
		m.Flow = new(decl.New[effect.Flow]())
		m.Flow.Strength = effect.Constant(flowStrength(m))
		m.Flow.UV = drifting(&e, 0.1, 0.4)
		if e.Render.Mode == effect.RenderMesh && e.Texture == "" && m.Detail == nil && m.Mask == nil {
			e.Texture = flowPattern
		}
	case Detail:
		m.Detail = new(decl.New[effect.Detail]())
		m.Detail.UV = drifting(&e, 0, 0.3)
	case GradientMap:
		m.GradientMap = startingGradient(e.Tint)
	case Mask:
		m.Mask = new(decl.New[effect.Mask]())
		m.Mask.Texture = effect.BuiltinPrefix + "caustics"
		m.Mask.UV = drifting(&e, 0.15, 0)
	case Erosion:
		addErosion(&e)
	case Fresnel:
		m.Fresnel = new(decl.New[effect.Fresnel]())
		m.Fresnel.Power = 2
		m.Fresnel.Color = solid(0x60c8ff)
		m.Fresnel.Strength = effect.Constant(2)
		m.Fresnel.Opacity = effect.Constant(0.8) // Added light alone would not show on white.
	case Displace:
		m.Displace = new(decl.New[effect.Displace]())
		m.Displace.UV = drifting(&e, 0, 0.2)
	case Distortion:
		m.Distortion = new(decl.New[effect.Distortion]())
		m.Distortion.Strength = effect.Constant(0.03)
		m.Distortion.Opacity = 0.4 // At 0, the emitter would vanish from a plain background.
		m.Distortion.UV = drifting(&e, 0, 0.5)
	}
	return e
}

// flowStrength is less on a tiled picture, where the same bend would cross many copies and tear the pattern.
func flowStrength(m *effect.Material) float64 {
	copies := max(mostCopies(m.UV), 1)
	if m.Detail != nil {
		copies = max(copies, mostCopies(m.Detail.UV))
	}
	return math.Ceil(25/copies) / 100
}

func mostCopies(uv effect.UV) float64 { return max(math.Abs(uv.Tiling.X), math.Abs(uv.Tiling.Y)) }

// drifting gives coordinates that scroll. Round a ring or a mesh they fit more copies, to keep texels square.
func drifting(e *effect.Emitter, x, y float64) effect.UV {
	uv := decl.New[effect.UV]()
	uv.Scroll = effect.Scroll{X: effect.Constant(x), Y: effect.Constant(y)}
	switch e.Render.Mode {
	case effect.RenderMesh:
		uv.Tiling.X = 2
	case effect.RenderRing:
		uv.Tiling = effect.Tiling{X: 4, Y: 0.5}
	default:
	}
	return uv
}

func addErosion(e *effect.Emitter) {
	erosion := decl.New[effect.Erosion]()
	erosion.EdgeWidth = 0.1
	erosion.EdgeColor = solid(0xff6a18)
	erosion.EdgeIntensity = effect.Constant(3)
	if f := e.Material.Fresnel; f != nil && f.Opacity.Max > 0 {
		erosion.EdgeIntensity = effect.Constant(8) // The edge is dimmed with the clear middle.
	}
	erosion.UV = drifting(e, 0, 0)
	if e.Render.Mode == effect.RenderQuad {
		erosion.UV.Offset.X = effect.Number{Max: 1} // Or all would be eaten to the same shape.
	}
	switch {
	case math.IsInf(e.Lifetime.Min, 1): // It never moves along a curve.
		erosion.Amount = effect.Constant(0.4)
	case e.Render.ErosionOverLife.IsZero():
		e.Render.ErosionOverLife = curves.Even(curves.Linear, 0.2, 1)
	}
	e.Material.Erosion = &erosion
}

// RemovedFrom gives the emitter without the layer, and without what AddedTo put beside it. history is the
// effect's versions, oldest first, which tell what the emitter had before the layer.
func (l Layer) RemovedFrom(e effect.Emitter, history []*effect.Effect) effect.Emitter {
	e = *decl.WithValue(&e, l.own(), l.Setting().Default())
	before := &effect.Emitter{Texture: e.Texture}
	for _, fx := range slices.Backward(history) {
		if i := fx.EmitterIndex(effect.EmitterName(e.Name)); i >= 0 && !l.In(&fx.Emitters[i]) {
			before = &fx.Emitters[i]
			break
		}
	}
	if l == Erosion {
		e.Render.ErosionOverLife = before.Render.ErosionOverLife
	}
	if l == Flow && e.Texture == flowPattern && before.Texture == "" {
		e.Texture = ""
	}
	return e
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func solid(hex uint32) effect.Color { return effect.Color{From: rgb(hex), To: rgb(hex)} }
