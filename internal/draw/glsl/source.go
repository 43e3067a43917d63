package glsl

import (
	_ "embed" // for the shaders
	"fmt"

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

// A Dialect is the lines that open a shader. The shaders tell the two apart by GL_ES.
type Dialect string

const (
	// Core is for OpenGL 3.3.
	Core Dialect = "#version 330 core\n"
	// ES is for WebGL 2.
	ES Dialect = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
)

// Sources gives the text of the vertex and fragment shaders.
func (v Variant) Sources(dialect Dialect) (vertex, fragment string) {
	vertex = string(dialect) + v.prelude("out") + v.rowsGLSL(true)
	fragment = string(dialect) + v.prelude("in") + v.rowsGLSL(false) + depthSource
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
func (v Variant) prelude(passed string) string {
	return "#define PASSED " + passed + "\n" + Defines([]Feature{
		{"STRIP", v.strip}, {"MESH", v.mesh}, {"ORIENTED", v.oriented},
		{"MIXES", v.mixes}, {"CULLS", v.culls}, {"TRIMS", v.trims},
		{"LEVEL_PER_QUAD", v.levelPerQuad}, {"LEVEL_PER_PIXEL", v.levelPerPixel},
		{"RING", v.ring}, {"RING_MIDDLE", v.ring && v.varying.Has(render.RowMiddleColor)}, {"COLORED", v.colored}, {"HAS_DEPTH", v.hasDepth},
		{"SCENE_DEPTH", v.sceneDepth}, {"BEHIND_SOLIDS", v.behindSolids},
		{"DISTANCE", v.sceneDepth || v.behindSolids || v.givesDistance},
		{"LAYERED", v.layered}, {"DISPLACES", v.displaces}, {"OPAQUE", v.opaque}, {"PLANES", v.planes},
		{"GIVES_SHIFT", v.givesShift}, {"GIVES_DISTANCE", v.givesDistance}, {"UNDERLAY", v.underlay},
		{"IN_REGION", v.inRegion}, {"MIXES_SEAMS", v.mixesSeams},
	}) + v.numbers() + v.stages.GLSL() + samplingSource
}

// numbers defines the constants that the shaders share with Go.
func (v Variant) numbers() (text string) {
	for _, n := range []struct {
		name  string
		value any
	}{
		{"ROW_MAIN", render.RowMain}, {"ROW_FLOW", render.RowFlow}, {"ROW_DETAIL", render.RowDetail},
		{"ROW_MASK", render.RowMask}, {"ROW_EROSION", render.RowErosion},
		{"ROW_PLANE_1", render.RowPlane1}, {"ROW_PLANE_2", render.RowPlane2},
		{"ROW_SHAPE", render.RowShape}, {"ROW_RING", render.RowRing},
		{"ROW_INNER_COLOR", render.RowInnerColor}, {"ROW_OUTER_COLOR", render.RowOuterColor},
		{"ROW_COUNT", render.RowCount}, {"LAYER_COUNT", layerCount}, {"TABLE_WIDTH", TableWidth},
		{"WRAP_REPEAT", render.WrapRepeat}, {"WRAP_MIRROR", render.WrapMirror}, {"WRAP_U", v.wrapU}, {"WRAP_V", v.wrapV},
	} {
		text += fmt.Sprintf("#define %s %d\n", n.name, n.value)
	}
	return text
}

// A Feature is a name that a shader tests with #ifdef.
type Feature struct {
	Name string
	Used bool
}

// Defines gives a line for each feature that is used.
func Defines(features []Feature) (text string) {
	for _, f := range features {
		if f.Used {
			text += "#define " + f.Name + "\n"
		}
	}
	return text
}
