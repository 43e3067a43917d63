//go:build cgo

package opengl

import (
	_ "embed" // for the shaders
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

var (
	//go:embed shaders/sampling.glsl
	samplingSource string
	//go:embed shaders/instance.vert
	instanceSource string
	//go:embed shaders/strip.vert
	stripSource string
	//go:embed shaders/particle.frag
	particleSource string
)

// A variant is the features that a batch uses. Each has a shader of its own,
// because a software driver pays for every branch at every pixel.
type variant struct {
	strip, mesh, oriented       bool
	mixes, culls                bool
	levelPerQuad, levelPerPixel bool
	trims                       bool
	stages                      material.Variant
}

func variantFor(batch *render.Batch, offloaded *queue, view *cameraUniforms) variant {
	v := variant{strip: offloaded == nil && len(batch.Instances) == 0}
	v.stages = material.VariantOf(&batch.Material, v.strip)
	if !v.strip {
		v.mesh = batch.Mesh != nil
		v.oriented = batch.Oriented
		v.culls = v.mesh && batch.CullsBackFaces
		v.mixes = offloaded != nil && offloaded.mixesFrames ||
			slices.ContainsFunc(batch.Instances, func(i render.Instance) bool { return i.FrameMix != 0 })
	}
	if batch.MaxLevel > 0 {
		v.levelPerPixel = v.strip || v.mesh || v.oriented && view.perspective()
		v.levelPerQuad = !v.levelPerPixel
	}
	v.trims = !v.strip && !v.mesh && !v.levelPerPixel && len(batch.Regions) <= maxTrimmed
	return v
}

// source gives one shader's text, where passed is "out" for vertices and "in" for pixels.
func (v variant) source(passed, body string) string {
	return "#version 330 core\n#define PASSED " + passed + "\n" + defines([]feature{
		{"STRIP", v.strip}, {"MESH", v.mesh}, {"ORIENTED", v.oriented},
		{"MIXES", v.mixes}, {"CULLS", v.culls}, {"TRIMS", v.trims},
		{"LEVEL_PER_QUAD", v.levelPerQuad}, {"LEVEL_PER_PIXEL", v.levelPerPixel},
	}) + v.stages.GLSL() + samplingSource + body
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

// A shader is a variant's program and its uniforms. OpenGL ignores those that the variant lacks.
type shader struct {
	program                                         program
	worldToClip, cameraAxes, halfSize, frontWinding int32
	pictureSize, lastLevel                          int32
	pivot, settings                                 int32
	// values is kept here so that handing it to C allocates nothing.
	values material.Settings
}

// compile leaves the new program in use.
func (v variant) compile() (*shader, error) {
	vertices := instanceSource
	if v.strip {
		vertices = stripSource
	}
	p, err := linkProgram(v.source("out", vertices), v.source("in", particleSource))
	if err != nil {
		return nil, err
	}
	gl.UseProgram(uint32(p))
	gl.Uniform1i(p.uniform("picture"), pictureUnit)
	gl.Uniform1i(p.uniform("regions"), regionUnit)
	return &shader{
		program: p, worldToClip: p.uniform("worldToClip"), cameraAxes: p.uniform("cameraAxes"),
		halfSize: p.uniform("halfSize"), frontWinding: p.uniform("frontWinding"),
		pictureSize: p.uniform("pictureSize"), lastLevel: p.uniform("lastLevel"),
		pivot: p.uniform("pivot"), settings: p.uniform("settings"),
	}, nil
}

func (s *shader) use(batch *render.Batch, view *cameraUniforms) {
	gl.UseProgram(uint32(s.program))
	gl.UniformMatrix4fv(s.worldToClip, 1, false, &view.worldToClip[0])
	gl.UniformMatrix3fv(s.cameraAxes, 1, false, &view.axes[0][0])
	gl.Uniform2f(s.halfSize, view.halfSize[0], view.halfSize[1])
	gl.Uniform1f(s.frontWinding, view.frontWinding)
	w, h := batch.Texture.Size()
	gl.Uniform2f(s.pictureSize, float32(w), float32(h))
	gl.Uniform1f(s.lastLevel, float32(usableLevels(batch)))
	gl.Uniform3f(s.pivot, batch.Pivot.X, batch.Pivot.Y, batch.Pivot.Z)
	s.values = material.SettingsOf(&batch.Material)
	gl.Uniform1fv(s.settings, int32(len(s.values)), &s.values[0])
}
