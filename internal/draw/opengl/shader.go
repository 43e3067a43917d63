//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// layerCount is how many rows place a layer. They are the first.
const layerCount = 1 + uint32(render.RowDistortion)

var samplerUnits = map[string]uint32{
	"picture": pictureUnit, "regions": regionUnit, "records": recordUnit,
	"sceneDepth": sceneDepthUnit, "solids": solidsUnit, "gradientMap": gradientUnit,
	"flowLayer": unitOf(render.RowFlow), "detailLayer": unitOf(render.RowDetail), "maskLayer": unitOf(render.RowMask),
	"erosionLayer": unitOf(render.RowErosion), "displaceLayer": unitOf(render.RowDisplace),
	"distortionLayer": unitOf(render.RowDistortion),
}

// A shader is a variant's program and its uniforms. OpenGL ignores those that the variant lacks.
type shader struct {
	program                                         program
	worldToClip, cameraAxes, halfSize, frontWinding int32
	pictureSize, lastLevel                          int32
	pivot, settings                                 int32
	sharedRows, layerSettings, layerTexels          int32
	eye, ceiling                                    int32
	worldToDistance, corner                         int32
	toSceneDepth, depthToDistance                   int32
	// values is kept here so that handing it to C allocates nothing.
	values struct {
		settings      material.Settings
		layerSettings material.LayerSettings
		layerTexels   [layerCount][3]float32
		sharedRows    render.Rows
	}
}

// compile leaves the new program in use.
func (v variant) compile() (*shader, error) {
	p, err := linkProgram(v.sources())
	if err != nil {
		return nil, err
	}
	gl.UseProgram(uint32(p))
	for name, unit := range samplerUnits {
		gl.Uniform1i(p.uniform(name), int32(unit))
	}
	return &shader{
		program: p, worldToClip: p.uniform("worldToClip"), cameraAxes: p.uniform("cameraAxes"),
		halfSize: p.uniform("halfSize"), frontWinding: p.uniform("frontWinding"),
		pictureSize: p.uniform("pictureSize"), lastLevel: p.uniform("lastLevel"),
		pivot: p.uniform("pivot"), settings: p.uniform("settings"),
		sharedRows: p.uniform("sharedRows"), layerSettings: p.uniform("layerSettings"), layerTexels: p.uniform("layerTexels"),
		eye: p.uniform("eye"), ceiling: p.uniform("ceiling"),
		worldToDistance: p.uniform("worldToDistance"), corner: p.uniform("corner"),
		toSceneDepth: p.uniform("toSceneDepth"), depthToDistance: p.uniform("depthToDistance"),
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
	gl.Uniform1f(s.lastLevel, float32(usableLevels(batch.Texture, batch.MaxLevel)))
	gl.Uniform3f(s.pivot, batch.Pivot.X, batch.Pivot.Y, batch.Pivot.Z)
	s.values.settings = material.SettingsOf(&batch.Material)
	gl.Uniform1fv(s.settings, int32(len(s.values.settings)), &s.values.settings[0])
	if s.sharedRows >= 0 {
		shared := render.Values{Shared: batch.Values.Shared}
		shared.Load(&s.values.sharedRows, 0)
		gl.Uniform4fv(s.sharedRows, int32(render.RowCount), &s.values.sharedRows[0][0])
	}
}

func (s *shader) setLayers(batch *render.Batch, view *cameraUniforms, pass drawPass) {
	s.values.layerSettings = material.LayerSettingsOf(&batch.Material)
	gl.Uniform1fv(s.layerSettings, int32(len(s.values.layerSettings)), &s.values.layerSettings[0])
	for id := range render.RowID(layerCount) {
		if layer := material.LayerOf(&batch.Material, id, false); layer.Texture != nil {
			w, h := layer.Texture.Size()
			s.values.layerTexels[id] = [3]float32{
				float32(w) * layer.TilingU, float32(h) * layer.TilingV, float32(usableLevels(layer.Texture, layer.MaxLevel)),
			}
		}
	}
	gl.Uniform3fv(s.layerTexels, int32(layerCount), &s.values.layerTexels[0][0])
	gl.Uniform4fv(s.eye, 1, &view.eye[0])
	// Past 1 these blends mean nothing, and a framebuffer of floats would not stop them there.
	if batch.Blend == render.BlendMultiply || batch.Blend == render.BlendScreen && pass != lightPass {
		gl.Uniform1f(s.ceiling, 1)
	} else {
		gl.Uniform1f(s.ceiling, bloom.MaxLight)
	}
}

func (s *shader) setDepth(d *drawing, pass drawPass) {
	gl.Uniform4fv(s.worldToDistance, 1, &d.view.worldToDistance[0])
	corner := d.viewport.Min
	if pass.isAside() {
		corner = image.Point{}
	}
	gl.Uniform2f(s.corner, float32(corner.X), float32(corner.Y))
	if d.scene.Depth == 0 {
		return
	}
	width, height := float32(d.scene.Area.Dx()), float32(d.scene.Area.Dy())
	offset := d.viewport.Min.Sub(d.scene.Area.Min)
	gl.Uniform4f(s.toSceneDepth, 1/width, 1/height, float32(offset.X)/width, float32(offset.Y)/height)
	if d.scene.holdsDistances {
		gl.Uniform4f(s.depthToDistance, 1, 0, 0, 1)
	} else {
		gl.Uniform4fv(s.depthToDistance, 1, &d.view.depthToDistance[0])
	}
}
