package glsl

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// A Variant is the features that a batch uses. Each has a shader of its own,
// because a software driver pays for every branch at every pixel.
type Variant struct {
	strip, mesh, oriented       bool
	mixes, culls                bool
	levelPerQuad, levelPerPixel bool
	trims                       bool
	ring, colored, hasDepth     bool
	sceneDepth, behindSolids    bool
	// varying is the rows that are read from records.
	varying render.RowSet
	stages  material.Variant

	// The rest is set only for a material that is not plain.

	layered, displaces, opaque, planes bool
	givesShift, givesDistance          bool
	underlay                           bool
	// inRegion has the shader wrap the material's own texture, by wrapU and wrapV. Else its sampler does.
	inRegion, mixesSeams bool
	wrapU, wrapV         render.Wrap
	layers               material.LayerVariant
}

// Sprites is the commonest variant.
var Sprites = Variant{levelPerQuad: true, trims: true}

// Offloaded is what is known of a batch whose instances a GPU makes.
type Offloaded struct{ MixesFrames bool }

// VariantOf gives the variant that draws a batch in a pass. Outside GPU mode, offloaded is nil.
func VariantOf(batch *render.Batch, offloaded *Offloaded, view *View, pass Pass) Variant {
	v := Variant{
		strip:      offloaded == nil && len(batch.Instances) == 0,
		sceneDepth: view.HasSceneDepth, behindSolids: batch.DepthTested && view.HasSolids,
	}
	v.stages = material.VariantOf(&batch.Material, v.strip)
	if !v.strip {
		v.mesh = batch.Mesh != nil
		v.oriented = batch.Oriented
		v.hasDepth = batch.HasDepth
		v.culls = v.mesh && batch.CullsBackFaces
		v.ring = v.mesh && batch.Ring
		v.colored = v.mesh && !v.ring && HasColors(batch.Mesh)
		v.mixes = offloaded != nil && offloaded.MixesFrames ||
			slices.ContainsFunc(batch.Instances, func(i render.Instance) bool { return i.FrameMix != 0 })
	}
	if offloaded == nil {
		v.varying = batch.Values.Varying & AllRows
	}
	if !material.IsPlain(&batch.Material) {
		v.addLayers(batch, pass)
		return v
	}
	if batch.MaxLevel > 0 {
		v.levelPerPixel = v.strip || v.mesh || v.oriented && view.perspective()
		v.levelPerQuad = !v.levelPerPixel
	}
	v.trims = !v.strip && !v.mesh && !v.levelPerPixel && len(batch.Regions) <= maxTrimmed
	return v
}

func (v *Variant) addLayers(batch *render.Batch, pass Pass) {
	layers := batch.LayersOrPlain()
	v.layered = true
	v.layers = material.LayerVariantOf(batch, v.strip)
	v.displaces = v.mesh && layers.Displace.Texture != nil
	v.opaque = batch.Blend == render.BlendOpaque && pass != ShiftPass // What is cut out still shifts.
	v.planes = layers.Soft && !v.sceneDepth
	v.givesShift = pass == ShiftPass
	v.givesDistance = pass == SolidsPass
	v.underlay = pass == UnderlayPass
	v.inRegion = !v.strip && slices.ContainsFunc(batch.Regions, func(r render.Region) bool { return r != render.Region{Right: 1, Bottom: 1} })
	if !v.inRegion {
		v.mixes = false // Every frame is the same.
		return
	}
	v.wrapU, v.wrapV = layers.Main.WrapU, layers.Main.WrapV
	v.mixesSeams = !batch.Nearest && (v.wrapU == render.WrapRepeat || v.wrapV == render.WrapRepeat)
}

// IsStrip reports whether the variant draws a strip, and not instances.
func (v *Variant) IsStrip() bool { return v.strip }

// HasColors reports whether a mesh's Colors count.
func HasColors(mesh *render.Mesh) bool {
	return len(mesh.Colors) > 0 && len(mesh.Colors) == len(mesh.Vertices)
}
