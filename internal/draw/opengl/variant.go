//go:build cgo

package opengl

import (
	_ "embed" // for the shaders
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

var (
	//go:embed shaders/sampling.glsl
	samplingSource string
	//go:embed shaders/vertex.glsl
	vertexSource string
	//go:embed shaders/instance.vert
	instanceSource string
	//go:embed shaders/strip.vert
	stripSource string
	//go:embed shaders/depth.glsl
	depthSource string
	//go:embed shaders/particle.frag
	particleSource string
	//go:embed shaders/layered.frag
	layeredSource string
)

// A variant is the features that a batch uses. Each has a shader of its own,
// because a software driver pays for every branch at every pixel.
type variant struct {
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

func variantFor(batch *render.Batch, offloaded *queue, d *drawing, pass drawPass) variant {
	v := variant{
		strip:      offloaded == nil && len(batch.Instances) == 0,
		sceneDepth: d.scene.Depth != 0, behindSolids: batch.DepthTested && d.solids != nil,
	}
	v.stages = material.VariantOf(&batch.Material, v.strip)
	if !v.strip {
		v.mesh = batch.Mesh != nil
		v.oriented = batch.Oriented
		v.hasDepth = batch.HasDepth
		v.culls = v.mesh && batch.CullsBackFaces
		v.ring = v.mesh && batch.Ring
		v.colored = v.mesh && !v.ring && hasColors(batch.Mesh)
		v.mixes = offloaded != nil && offloaded.mixesFrames ||
			slices.ContainsFunc(batch.Instances, func(i render.Instance) bool { return i.FrameMix != 0 })
	}
	if offloaded == nil {
		v.varying = batch.Values.Varying & allRows
	}
	if !material.IsPlain(&batch.Material) {
		v.addLayers(batch, pass)
		return v
	}
	if batch.MaxLevel > 0 {
		v.levelPerPixel = v.strip || v.mesh || v.oriented && d.view.perspective()
		v.levelPerQuad = !v.levelPerPixel
	}
	v.trims = !v.strip && !v.mesh && !v.levelPerPixel && len(batch.Regions) <= maxTrimmed
	return v
}

func (v *variant) addLayers(batch *render.Batch, pass drawPass) {
	layers := batch.LayersOrPlain()
	v.layered = true
	v.layers = material.LayerVariantOf(batch, v.strip)
	v.displaces = v.mesh && layers.Displace.Texture != nil
	v.opaque = batch.Blend == render.BlendOpaque && pass != shiftPass // What is cut out still shifts.
	v.planes = layers.Soft && !v.sceneDepth
	v.givesShift = pass == shiftPass
	v.givesDistance = pass == solidsPass
	v.underlay = pass == underlayPass
	v.inRegion = !v.strip && slices.ContainsFunc(batch.Regions, func(r render.Region) bool { return r != render.Region{Right: 1, Bottom: 1} })
	if !v.inRegion {
		v.mixes = false // Every frame is the same.
		return
	}
	v.wrapU, v.wrapV = layers.Main.WrapU, layers.Main.WrapV
	v.mixesSeams = !batch.Nearest && (v.wrapU == render.WrapRepeat || v.wrapV == render.WrapRepeat)
}

// sources gives the text of the vertex and fragment shaders.
func (v variant) sources() (vertex, fragment string) {
	vertex, fragment = v.prelude("out")+v.rowsGLSL(true), v.prelude("in")+v.rowsGLSL(false)+depthSource
	if v.displaces {
		vertex += v.layers.DisplaceGLSL()
	}
	if v.strip {
		vertex += vertexSource + stripSource
	} else {
		vertex += vertexSource + instanceSource
	}
	if v.layered {
		return vertex, fragment + v.layers.GLSL() + layeredSource
	}
	return vertex, fragment + particleSource
}

// prelude starts either shader, where passed is "out" for vertices and "in" for pixels.
func (v variant) prelude(passed string) string {
	return "#version 330 core\n#define PASSED " + passed + "\n" + defines([]feature{
		{"STRIP", v.strip}, {"MESH", v.mesh}, {"ORIENTED", v.oriented},
		{"MIXES", v.mixes}, {"CULLS", v.culls}, {"TRIMS", v.trims},
		{"LEVEL_PER_QUAD", v.levelPerQuad}, {"LEVEL_PER_PIXEL", v.levelPerPixel},
		{"RING", v.ring}, {"COLORED", v.colored}, {"HAS_DEPTH", v.hasDepth},
		{"SCENE_DEPTH", v.sceneDepth}, {"BEHIND_SOLIDS", v.behindSolids},
		{"DISTANCE", v.sceneDepth || v.behindSolids || v.givesDistance},
		{"LAYERED", v.layered}, {"DISPLACES", v.displaces}, {"OPAQUE", v.opaque}, {"PLANES", v.planes},
		{"GIVES_SHIFT", v.givesShift}, {"GIVES_DISTANCE", v.givesDistance}, {"UNDERLAY", v.underlay},
		{"IN_REGION", v.inRegion}, {"MIXES_SEAMS", v.mixesSeams},
	}) + v.numbers() + v.stages.GLSL() + samplingSource
}

// numbers defines the constants that the shaders share with Go.
func (v variant) numbers() (text string) {
	for _, n := range []struct {
		name  string
		value any
	}{
		{"ROW_MAIN", render.RowMain}, {"ROW_FLOW", render.RowFlow}, {"ROW_DETAIL", render.RowDetail},
		{"ROW_MASK", render.RowMask}, {"ROW_EROSION", render.RowErosion},
		{"ROW_PLANE_1", render.RowPlane1}, {"ROW_PLANE_2", render.RowPlane2},
		{"ROW_SHAPE", render.RowShape}, {"ROW_RING", render.RowRing},
		{"ROW_INNER_COLOR", render.RowInnerColor}, {"ROW_OUTER_COLOR", render.RowOuterColor},
		{"ROW_COUNT", render.RowCount}, {"LAYER_COUNT", layerCount}, {"RECORDS_WIDTH", recordsWidth},
		{"WRAP_REPEAT", render.WrapRepeat}, {"WRAP_MIRROR", render.WrapMirror}, {"WRAP_U", v.wrapU}, {"WRAP_V", v.wrapV},
	} {
		text += fmt.Sprintf("#define %s %d\n", n.name, n.value)
	}
	return text
}

// A feature is a name that a shader tests with #ifdef.
type feature struct {
	name string
	used bool
}

func defines(features []feature) (text string) {
	for _, f := range features {
		if f.used {
			text += "#define " + f.name + "\n"
		}
	}
	return text
}
