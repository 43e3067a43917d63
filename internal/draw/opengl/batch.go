//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// drawBatch takes the instances from a queue on the GPU, if it is given one.
func (r *Renderer) drawBatch(batch *render.Batch, offloaded *queue, d *drawing, pass drawPass) error {
	v := variantFor(batch, offloaded, d, pass)
	if err := r.useMaterial(batch, &v, d, pass); err != nil {
		return err
	}
	if offloaded != nil {
		return r.drawOffloaded(batch, offloaded)
	}
	records := len(batch.Instances)
	if v.strip {
		records = (max(len(batch.Strip2D), len(batch.Strip3D)) + 1) / 2
	}
	if v.varying == 0 {
		return r.drawShapes(batch, 0, records)
	}
	for first := 0; ; {
		end := min(first+recordsPerDraw(v.varying), records)
		r.useRecords(&batch.Values, v.varying, first, end)
		if err := r.drawShapes(batch, first, end); err != nil || end == records {
			return err
		}
		first = end
		if v.strip {
			first-- // The next part starts at the pair where this one ends.
		}
	}
}

// shader compiles a variant when it is first needed.
func (r *Renderer) shader(v *variant) (s *shader, err error) {
	s = r.shaders[*v]
	if s == nil {
		s, err = v.compile()
		if err == nil {
			r.shaders[*v] = s
		}
	}
	return s, err
}

func (r *Renderer) useMaterial(batch *render.Batch, v *variant, d *drawing, pass drawPass) error {
	s, err := r.shader(v)
	if err != nil {
		return err
	}
	s.use(batch, d.view)
	pass.useBlendOf(batch)
	if s.worldToDistance >= 0 {
		s.setDepth(d, pass)
	}
	if v.sceneDepth {
		r.units.bind(sceneDepthUnit, d.scene.Depth, r.samplers.get(sampling{nearest: true}))
	}
	if v.behindSolids {
		r.units.bind(solidsUnit, d.solids.texture, r.samplers.get(sampling{nearest: true}))
	}
	if v.layered {
		s.setLayers(batch, d.view, pass)
		if err := r.useLayers(&batch.Material); err != nil {
			return err
		}
	}

	main := material.LayerOf(&batch.Material, render.RowMain, v.strip)
	if v.inRegion {
		main.WrapU, main.WrapV = render.WrapClamp, render.WrapClamp
	}
	texture, err := r.useTexture(pictureUnit, textureKey{texture: batch.Texture}, samplingOf(&main, batch.Nearest))
	switch {
	case err != nil:
		return err
	case v.trims:
		r.regionTable = texture.trims.appendTable(r.regionTable[:0], batch)
		r.useRegions(r.regionTable)
	case !v.strip:
		r.useRegions(batch.Regions)
	}
	return nil
}

// useLayers binds all of a material's textures but its own.
func (r *Renderer) useLayers(m *render.Material) error {
	for id := render.RowMain + 1; id < render.RowID(layerCount); id++ {
		if layer := material.LayerOf(m, id, false); layer.Texture != nil {
			key := textureKey{texture: layer.Texture, precise: id == render.RowErosion || id == render.RowDisplace}
			if _, err := r.useTexture(unitOf(id), key, samplingOf(&layer, m.Nearest)); err != nil {
				return err
			}
		}
	}
	if gradient := m.LayersOrPlain().GradientMap; gradient != nil {
		texels := material.OwnGradient(m)
		_, err := r.useTexture(gradientUnit, textureKey{texture: gradient, repainted: texels != nil}, sampling{})
		if err == nil && texels != nil {
			r.repaintGradient(texels)
		}
		return err
	}
	return nil
}

func (r *Renderer) useTexture(unit uint32, texture textureKey, how sampling) (textureCopy, error) {
	r.units.activate(unit) // A new texture is uploaded through it.
	held, err := r.textures.get(texture)
	if err == nil {
		gl.BindTexture(gl.TEXTURE_2D, held.id)
		gl.BindSampler(unit, r.samplers.get(how))
	}
	return held, err
}

func (r *Renderer) useRegions(regions []render.Region) {
	gl.ActiveTexture(gl.TEXTURE0 + regionUnit)
	gl.BindBuffer(gl.TEXTURE_BUFFER, r.regionBuffer)
	upload(gl.TEXTURE_BUFFER, regions, gl.STREAM_DRAW)
	gl.BindTexture(gl.TEXTURE_BUFFER, r.regionTexture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, r.regionBuffer)
}

// drawShapes draws the instances from first to end, or those pairs of a strip's vertices.
func (r *Renderer) drawShapes(batch *render.Batch, first, end int) error {
	switch count := int32(end - first); {
	case len(batch.Instances) > 0 && batch.Mesh != nil:
		mesh, err := r.meshes.get(batch.Mesh)
		if err != nil {
			return err
		}
		fill(mesh.instances, batch.Instances[first:end])
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(len(batch.Mesh.Indices)), gl.UNSIGNED_INT, nil, count)
	case len(batch.Instances) > 0:
		fill(r.quads, batch.Instances[first:end])
		gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count)
	case len(batch.Strip2D) > 0:
		drawStrip(r.strip2D, batch.Strip2D, first, end)
	default:
		drawStrip(r.strip3D, batch.Strip3D, first, end)
	}
	return nil
}

func drawStrip[Vertex any](s stream, vertices []Vertex, firstPair, endPair int) {
	vertices = vertices[min(2*firstPair, len(vertices)):min(2*endPair, len(vertices))]
	fill(s, vertices)
	gl.DrawArrays(gl.TRIANGLE_STRIP, 0, int32(len(vertices)))
}

func useBlend(blend render.Blend) {
	gl.Enable(gl.BLEND)
	gl.BlendEquation(gl.FUNC_ADD)
	switch blend {
	case render.BlendAdditive:
		gl.BlendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE)
	case render.BlendMultiply:
		gl.BlendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
	case render.BlendScreen:
		gl.BlendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_COLOR, gl.ZERO, gl.ONE)
	case render.BlendSubtract:
		gl.BlendEquationSeparate(gl.FUNC_REVERSE_SUBTRACT, gl.FUNC_ADD)
		gl.BlendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE)
	case render.BlendOpaque:
		gl.Disable(gl.BLEND)
	default:
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
}
