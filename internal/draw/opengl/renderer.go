//go:build cgo

package opengl

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/render"
)

// A Renderer draws frames into the OpenGL context it was made in. Use it only
// on the thread where that context is current.
type Renderer struct {
	shaders  map[variant]*shader
	samplers samplers
	textures cache[*render.Texture, textureCopy]
	meshes   cache[*render.Mesh, meshCopy]

	quads, strip2D, strip3D stream
	// Regions go in a buffer texture: it holds at least 65,536, all that an Instance can name.
	regionBuffer, regionTexture uint32
	regionTable                 []render.Region

	// gpu is nil until a frame has GPU emitters. While such a frame is drawn, offloaded has for
	// each batch the queue with its instances, or nil.
	gpu       *gpuSimulator
	offloaded []*queue

	// These are kept here so that handing them to C allocates nothing.
	camera cameraUniforms
	host   hostState
}

// NewRenderer prepares to draw in the current context, which must be OpenGL 3.3
// or later. It leaves the context's state as it found it.
func NewRenderer() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("loading OpenGL 3.3: %w", err)
	}
	r := &Renderer{
		shaders: map[variant]*shader{}, samplers: samplers{},
		textures: newCache(uploadTexture), meshes: newCache(uploadMesh),
	}
	r.host.save()
	defer r.host.restore()
	r.quads = newStream(instanceLayout)
	r.strip2D = newStream(strip2DLayout)
	r.strip3D = newStream(strip3DLayout)
	gl.GenBuffers(1, &r.regionBuffer)
	gl.GenTextures(1, &r.regionTexture)
	// A driver that cannot compile our shaders should say so now, while there is time to use another way.
	_, err := r.shader(variant{levelPerQuad: true, trims: true})
	if err == nil {
		err = lastError("preparing to draw")
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Draw draws a frame over what the bound framebuffer holds, and keeps the promises of preview.Renderer.Draw.
func (r *Renderer) Draw(frame *render.Frame, aspect float32) error {
	if len(frame.GPU) > 0 {
		defer func() { r.offloaded = r.offloaded[:0] }()
		if err := r.runOnGPU(frame); err != nil {
			return err
		}
	}
	r.host.save()
	defer r.host.restore()
	r.camera = newCameraUniforms(frame.Camera, aspect, image.Pt(int(r.host.viewport[2]), int(r.host.viewport[3])))
	if r.host.frontFace == gl.CW {
		r.camera.frontWinding = -1
	}
	return r.draw(frame.Batches, &r.camera)
}

func (r *Renderer) draw(batches []render.Batch, view *cameraUniforms) error {
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.PRIMITIVE_RESTART)
	gl.DepthMask(false)
	r.textures.age()
	r.meshes.age()
	for i := range batches {
		var offloaded *queue
		if i < len(r.offloaded) {
			offloaded = r.offloaded[i]
		}
		if err := r.drawBatch(&batches[i], offloaded, view); err != nil {
			return err
		}
	}
	return lastError("drawing particles")
}

// drawBatch takes the instances from a queue on the GPU, if it is given one.
func (r *Renderer) drawBatch(batch *render.Batch, offloaded *queue, view *cameraUniforms) error {
	if offloaded == nil && !batch.HasShapes() {
		return nil
	}
	if err := r.useMaterial(batch, variantFor(batch, offloaded, view), view); err != nil {
		return err
	}
	if offloaded != nil {
		return r.drawOffloaded(batch, offloaded)
	}
	return r.drawShapes(batch)
}

// shader compiles a variant when it is first needed.
func (r *Renderer) shader(v variant) (s *shader, err error) {
	s = r.shaders[v]
	if s == nil {
		s, err = v.compile()
		if err == nil {
			r.shaders[v] = s
		}
	}
	return s, err
}

func (r *Renderer) useMaterial(batch *render.Batch, v variant, view *cameraUniforms) error {
	s, err := r.shader(v)
	if err != nil {
		return err
	}
	s.use(batch, view)

	gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
	texture, err := r.textures.get(batch.Texture)
	if err != nil {
		return err
	}
	gl.BindTexture(gl.TEXTURE_2D, texture.id)
	gl.BindSampler(pictureUnit, r.samplers.get(sampling{nearest: batch.Nearest, levels: batch.MaxLevel > 0, repeats: v.strip && batch.Repeats}))
	useBlend(batch.Blend)
	switch {
	case v.trims:
		r.regionTable = texture.trims.appendTable(r.regionTable[:0], batch)
		r.useRegions(r.regionTable)
	case !v.strip:
		r.useRegions(batch.Regions)
	}
	return nil
}

func (r *Renderer) drawShapes(batch *render.Batch) error {
	switch count := int32(len(batch.Instances)); {
	case count > 0 && batch.Mesh != nil:
		mesh, err := r.meshes.get(batch.Mesh)
		if err != nil {
			return err
		}
		fill(mesh.instances, batch.Instances)
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(len(batch.Mesh.Indices)), gl.UNSIGNED_INT, nil, count)
	case count > 0:
		fill(r.quads, batch.Instances)
		gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count)
	case len(batch.Strip2D) > 0:
		fill(r.strip2D, batch.Strip2D)
		gl.DrawArrays(gl.TRIANGLE_STRIP, 0, int32(len(batch.Strip2D)))
	default:
		fill(r.strip3D, batch.Strip3D)
		gl.DrawArrays(gl.TRIANGLE_STRIP, 0, int32(len(batch.Strip3D)))
	}
	return nil
}

func (r *Renderer) useRegions(regions []render.Region) {
	gl.ActiveTexture(gl.TEXTURE0 + regionUnit)
	gl.BindBuffer(gl.TEXTURE_BUFFER, r.regionBuffer)
	upload(gl.TEXTURE_BUFFER, regions, gl.STREAM_DRAW)
	gl.BindTexture(gl.TEXTURE_BUFFER, r.regionTexture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, r.regionBuffer)
}

// Close frees all that the renderer holds in its context.
func (r *Renderer) Close() {
	for _, s := range r.shaders {
		gl.DeleteProgram(uint32(s.program))
	}
	if r.gpu != nil {
		r.gpu.free()
	}
	r.samplers.free()
	r.textures.free()
	r.meshes.free()
	r.quads.free()
	r.strip2D.free()
	r.strip3D.free()
	gl.DeleteTextures(1, &r.regionTexture)
	gl.DeleteBuffers(1, &r.regionBuffer)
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
	default:
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
}
