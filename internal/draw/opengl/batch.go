//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// drawBatch takes the instances from a queue on the GPU, if it is given one.
func (r *Renderer) drawBatch(batch *render.Batch, offloaded *queue, d *drawing, pass glsl.Pass) error {
	var onGPU *glsl.Offloaded
	if offloaded != nil {
		onGPU = &glsl.Offloaded{MixesFrames: offloaded.mixesFrames}
	}
	v := glsl.VariantOf(batch, onGPU, &d.View, pass)
	if err := r.useMaterial(batch, &v, d, pass); err != nil {
		return err
	}
	if offloaded != nil {
		return r.drawOffloaded(batch, offloaded)
	}
	for first, end := range v.Parts(batch) {
		if v.HasRecords() {
			r.useRecords(&batch.Values, &v, first, end)
		}
		if err := r.drawShapes(batch, first, end); err != nil {
			return err
		}
	}
	return nil
}

// shader compiles a variant when it is first needed.
func (r *Renderer) shader(v *glsl.Variant) (s *shader, err error) {
	s = r.shaders[*v]
	if s == nil {
		s, err = compileVariant(v)
		if err == nil {
			r.shaders[*v] = s
		}
	}
	return s, err
}

func (r *Renderer) useMaterial(batch *render.Batch, v *glsl.Variant, d *drawing, pass glsl.Pass) error {
	s, err := r.shader(v)
	if err != nil {
		return err
	}
	r.uniforms.Set(batch, v, &d.View, pass)
	s.use(&r.uniforms)
	useBlendOf(pass, batch)
	if v.ReadsSceneDepth() {
		r.units.bind(glsl.SceneDepth, d.scene.Depth, r.samplers.get(glsl.Sampling{Nearest: true}))
	}
	if v.ReadsSolids() {
		r.units.bind(glsl.Solids, d.solids.texture, r.samplers.get(glsl.Sampling{Nearest: true}))
	}
	r.bindings = v.AppendBindings(r.bindings[:0], &batch.Material)
	defer clear(r.bindings) // They would keep the textures alive.
	for i := range r.bindings {
		texture, err := r.useTexture(&r.bindings[i])
		if err != nil {
			return err
		}
		if r.bindings[i].Sampler == glsl.Picture && !v.IsStrip() {
			r.regionTable = v.AppendRegions(r.regionTable[:0], batch, texture.trims)
			r.useRegions(r.regionTable)
		}
	}
	return nil
}

func (r *Renderer) useTexture(b *glsl.Binding) (textureCopy, error) {
	r.units.activate(b.Sampler) // A new texture is uploaded through it.
	held, err := r.textures.get(textureKey{texture: b.Texture, precise: b.Precise, repainted: b.Texels != nil})
	if err != nil {
		return held, err
	}
	gl.BindTexture(gl.TEXTURE_2D, held.id)
	gl.BindSampler(b.Sampler, r.samplers.get(b.Sampling))
	if b.Texels != nil {
		r.repaintGradient(b.Texels)
	}
	return held, nil
}

func (r *Renderer) useRegions(regions []render.Region) {
	gl.ActiveTexture(gl.TEXTURE0 + glsl.Regions)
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
