package webgl

import (
	"encoding/binary"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

func isSoft(batch *render.Batch) bool { return batch.Layers != nil && batch.Layers.Soft }

// drawBatches multiplies shifts or light by gain, so that a target of bytes can hold them.
func (e *Encoder) drawBatches(batches []render.Batch, pass glsl.Pass, gain float32) {
	for i := range batches {
		if isDrawn(&batches[i], pass) {
			e.drawBatch(&batches[i], pass, gain)
		}
	}
}

func (e *Encoder) drawBatch(batch *render.Batch, pass glsl.Pass, gain float32) {
	view, depth := e.view, SceneDepth
	if e.picture.Depth == OwnDepth && e.picture.HasDepth && isSoft(batch) {
		depth = DepthToRead
		view.HasSceneDepth = true
		view.SceneArea = view.Viewport
	}
	v := glsl.VariantOf(batch, nil, &view, pass)
	e.uniforms.Set(batch, &v, &view, pass)
	e.setBlend(batch, pass, gain)
	texture, trims := e.library.Texture(batch.Texture)
	floats := e.uniforms.Floats()
	e.commands.add(OpShader, e.library.Variant(v, texture), uint32(len(floats)))
	e.commands.addFloats(floats)

	e.bindTextures(&v, &batch.Material)
	if v.ReadsSceneDepth() {
		e.commands.read(glsl.SceneDepth, depth, true)
	}
	if v.ReadsSolids() {
		e.commands.read(glsl.Solids, Solids, true)
	}
	if !v.IsStrip() {
		e.regions = v.AppendRegions(e.regions[:0], batch, trims)
		addTable(&e.commands, glsl.Regions, texture, e.regions)
	}
	for first, end := range v.Parts(batch) {
		if v.HasRecords() {
			e.records = v.AppendRecords(e.records[:0], &batch.Values, first, end)
			addTable(&e.commands, glsl.Records, 0, e.records)
		}
		e.drawShapes(batch, first, end)
	}
}

// setBlend also sets the uniforms' Gain.
func (e *Encoder) setBlend(batch *render.Batch, pass glsl.Pass, gain float32) {
	blend, opacity := pass.BlendOf(batch), e.picture.Opacity
	color, alpha := opacity*gain, opacity
	switch {
	case pass == glsl.ShiftPass:
		blend = blendSum
		alpha = color
	case blend == render.BlendMultiply:
		color = opacity // It is a factor, and not light.
	case blend == render.BlendOpaque && opacity < 1:
		blend = render.BlendAlpha
	}
	if pass == glsl.ColorPass && !e.picture.PassesWhite {
		e.uniforms.StopAtWhite() // Or what is past white would be late to fade.
	}
	e.uniforms.Gain = [4]float32{color, color, color, alpha}
	if pass != glsl.ShiftPass {
		for i, absorbed := range e.picture.Absorbed {
			e.uniforms.Gain[i] *= 1 - absorbed
		}
	}
	e.commands.blend(blend)
}

func (e *Encoder) bindTextures(v *glsl.Variant, m *render.Material) {
	e.bindings = v.AppendBindings(e.bindings[:0], m)
	for _, b := range e.bindings {
		if b.Texels == nil {
			number, _ := e.library.Texture(b.Texture)
			e.commands.add(OpTexture, b.Sampler, number, bit(b.Precise), packed(b.Sampling))
			continue
		}
		e.commands.add(OpGradient, b.Sampler)
		for at := 0; at < len(b.Texels); at += 4 {
			e.commands = append(e.commands, binary.NativeEndian.Uint32(b.Texels[at:]))
		}
	}
}

// drawShapes draws the instances from first to end, or those pairs of a strip's vertices.
func (e *Encoder) drawShapes(batch *render.Batch, first, end int) {
	switch {
	case len(batch.Instances) > 0 && batch.Mesh != nil:
		number, _ := e.library.Mesh(batch.Mesh)
		addDraw(&e.commands, OpMesh, batch.Instances[first:end])
		e.commands = append(e.commands, number)
	case len(batch.Instances) > 0:
		addDraw(&e.commands, OpQuads, batch.Instances[first:end])
	case len(batch.Strip2D) > 0:
		addDraw(&e.commands, OpStrip2D, batch.Strip2D[2*first:min(2*end, len(batch.Strip2D))])
	default:
		addDraw(&e.commands, OpStrip3D, batch.Strip3D[2*first:min(2*end, len(batch.Strip3D))])
	}
}
