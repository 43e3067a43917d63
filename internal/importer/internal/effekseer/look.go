package effekseer

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// looks is what the looks of all nodes share.
type looks struct {
	models   map[modelKey]keptModel
	pictures map[pictureKey]draft.Picture
	// translucent has what [draft.Draft.Translucent] gave, as it decodes the picture.
	translucent map[effect.Texture]bool
	// pixels and triangles count those that were made, so that a file cannot ask for work without end.
	pixels, triangles int
}

// An appearance converts what one node draws.
type appearance struct {
	c *conversion
	n *node
	e *effect.Emitter

	drawing, common, advanced *tree.Element
	// frames is how long the emitter's particles live, which its curves span.
	frames float64
	// picture is the colour texture, if there is one.
	picture draft.Picture
	// emissive multiplies each colour, and gain is how far past white that took the brightest.
	emissive float64
	gain     [3]float64
	// tint is the colour of the whole, and fading its opacity apart from that.
	tint   colorRange
	fading func(t float64) float64
}

// The values of DrawingValues/Type.
const (
	drawsSprite = iota + 2
	drawsRibbon
	drawsRing
	drawsModel
	drawsTrack
)

// The values of RendererCommonValues/Material.
const (
	materialDistortion = 6
	materialLit        = 7
	materialGraph      = 128
)

// look sets how a node that is drawn appears. The emitter has its timing, motion, size and rotation.
func (c *conversion) look(n *node, e *effect.Emitter) {
	a := &appearance{
		c: c, n: n, e: e, drawing: n.At("DrawingValues"), common: n.At("RendererCommonValues"), advanced: n.At("AdvancedRendererCommonValuesValues"),
		frames: (e.Lifetime.Min + e.Lifetime.Max) / 2 * fps, emissive: 1, gain: [3]float64{1, 1, 1}, tint: plainColor(opaqueWhite),
	}
	if math.IsInf(a.frames, 0) {
		a.frames = n.life
	}
	kind, shape := a.drawing.Choose("Type", drawsSprite, "", "", "Sprite", "Ribbon", "Ring", "Model", "Track")
	if kind < drawsSprite || kind > drawsTrack {
		if kind != 0 {
			a.note(draft.LeftOut, "DrawingValues/Type", "%d is no known kind of node, so nothing is drawn", kind)
		}
		e.Render.Mode = effect.RenderNone
		n.Skip("DrawingValues", "RendererCommonValues", "AdvancedRendererCommonValuesValues", "DepthValues")
		return
	}
	material := a.materialKind(kind, shape)
	if material == materialGraph {
		a.graph()
	} else {
		// Before 0.6 each kind had its own texture and blend.
		a.picture = a.texture("ColorTexture", cmp.Or(shape.Text("ColorTexture"), a.common.Text("ColorTexture")))
		a.coordinates(kind, a.referenceSize(a.picture))
	}
	if material == 0 || material == materialLit {
		a.emissive = max(a.common.Float("EmissiveScaling", 1), 0)
	}
	a.fade()
	a.shape(kind, shape)
	a.blend(shape.Int("AlphaBlend", a.common.Int("AlphaBlend", 1)))
	a.surface(material)
	a.layers()
	a.depth(shape)
	if e.Render.Mode == effect.RenderRibbon {
		// A band's texture runs across it, and Effekseer's along it.
		for _, uv := range e.Material.Coordinates() {
			if uv != &e.Material.UV || a.picture.Name != "" {
				uv.Rotation = effect.Constant(-90)
			}
		}
	}
	if e.Texture == "" && e.Render.Mode != effect.RenderMesh {
		e.Texture = c.paint("white", 1, 1, func(_, _ float64) fit.RGBA { return opaqueWhite })
	}
	a.skipUnused()
	a.dropUnused()
}

// dropUnused clears what this kind of picture has no use for, unless children may take it.
func (a *appearance) dropUnused() {
	e := a.e
	if len(a.n.children) > 0 || e.Render.Mode == effect.RenderMesh || e.Render.Mode == effect.RenderRing {
		return
	}
	e.Size.Z = effect.Number{}
	e.Size.HasZ = false
	e.SizeOverLife.Z = curves.Curve{}
	if e.Size.X == e.Size.Y {
		e.Size = effect.Size{X: e.Size.X}
	}
	if e.Render.Mode == effect.RenderRibbon {
		a.billboard(billboardPlain)
	}
}

func (a *appearance) note(verdict draft.Verdict, setting, format string, args ...any) {
	a.c.note(a.n, verdict, setting, format, args...)
}

func (a *appearance) shape(kind int, shape *tree.Element) {
	switch kind {
	case drawsSprite:
		a.sprite(shape)
	case drawsRibbon:
		a.ribbon(shape)
	case drawsRing:
		a.ring(shape)
	case drawsModel:
		a.model(shape)
	case drawsTrack:
		a.track(shape)
	}
	a.setTint(a.brightened(a.tint))
}

// skipUnused passes over what belongs to another kind of node or of material.
func (a *appearance) skipUnused() {
	a.drawing.Skip("ColorAll", "TextureUVType", "TrailSmoothing", "TrailTimeSource")
	for _, name := range trackColors {
		a.drawing.Skip("TrailColor" + name)
	}
	a.common.Skip("ColorTexture", "EmissiveScaling", "DistortionIntensity", "MaterialFile", "NormalTexture", "Filter2", "Wrap2", "CustomData1", "CustomData2")
}

func (a *appearance) depth(shape *tree.Element) {
	values := a.n.At("DepthValues")
	if shape.Int("RenderingOrder", 0) == 1 {
		a.e.Render.Order = effect.OrderYoungestFirst
	}
	switch values.Int("ZSort", 0) {
	case 1:
		a.e.Render.Order = effect.OrderDepth
	case 2:
		a.note(draft.LeftOut, "ZSort", "particles are not drawn nearest first")
	}
	if a.e.Render.Mode == effect.RenderRibbon {
		a.e.Render.Order = effect.OrderOldestFirst
	}
	if values.Float("DepthOffset", 0) != 0 {
		a.note(draft.LeftOut, "DepthOffset", "particles are not moved towards the camera")
	}
	if values.Float("SuppressionOfScalingByDepth", 1) < 1 || !values.Bool("DepthClipping/Infinite", true) {
		a.note(draft.LeftOut, "DepthValues", "distance neither hides particles nor enlarges them")
	}
	values.Skip("IsScaleChangedDependingOnDepthOffset", "IsDepthOffsetChangedDependingOnParticleScale", "DepthClipping")
	if a.common.Bool("ZWrite", false) && a.e.Blend != effect.BlendOpaque {
		a.note(draft.LeftOut, "ZWrite", "only opaque particles hide what is behind them")
	}
	if !a.common.Bool("ZTest", true) {
		a.note(draft.LeftOut, "ZTest", "it cannot be switched off, so solid objects in front hide these particles")
	}
}
