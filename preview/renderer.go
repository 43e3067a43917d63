//go:build cgo

package preview

import (
	_ "embed" // for the shaders
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/render"
)

var (
	//go:embed quad.vert
	quadVertexShader string
	//go:embed quad.frag
	quadFragmentShader string
)

// The texture units that the quad shaders read.
const (
	pictureUnit = 0
	regionUnit  = 1
)

// A Renderer draws frames into the OpenGL context it was made in. Use it only
// on the thread where that context is current.
type Renderer struct {
	program                program
	worldToClip, right, up int32 // uniforms
	lens                   lens  // kept here so that handing it to C allocates nothing
	instances              instanceBuffer
	// Regions go in a buffer texture: it holds at least 65,536, all that an Instance can name.
	regionBuffer, regionTexture uint32
	textures                    textureCache
}

// NewRenderer prepares to draw in the current context, which must be OpenGL 3.3 or later.
func NewRenderer() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("loading OpenGL 3.3: %w", err)
	}
	p, err := linkProgram(quadVertexShader, quadFragmentShader)
	if err != nil {
		return nil, err
	}
	var instance render.Instance
	r := &Renderer{
		program:     p,
		worldToClip: p.uniform("worldToClip"),
		right:       p.uniform("right"),
		up:          p.uniform("up"),
		instances: newInstanceBuffer(unsafe.Sizeof(instance), []attribute{
			{3, gl.FLOAT, unsafe.Offsetof(instance.Position)},
			{2, gl.FLOAT, unsafe.Offsetof(instance.Size)},
			{1, gl.FLOAT, unsafe.Offsetof(instance.Rotation)},
			{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(instance.Color)},
			{1, gl.UNSIGNED_SHORT, unsafe.Offsetof(instance.Frame)},
		}),
		textures: newTextureCache(),
	}
	gl.UseProgram(uint32(p))
	gl.Uniform1i(p.uniform("picture"), pictureUnit)
	gl.Uniform1i(p.uniform("regions"), regionUnit)
	gl.UseProgram(0)
	gl.GenBuffers(1, &r.regionBuffer)
	gl.GenTextures(1, &r.regionTexture)
	if err := lastError("preparing to draw"); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Draw draws a frame over what the bound framebuffer holds, in a viewport
// aspect times as wide as it is high. It obeys the depth test if that is on,
// and writes no depth.
//
// It leaves blending on, with a function of its own; face culling off; depth
// writes on; texture unit 0 active; no program or vertex array bound; and its
// own array buffer and textures, on units 0 and 1, bound.
func (r *Renderer) Draw(frame *render.Frame, aspect float32) error {
	return r.draw(frame.Batches, newLens(frame.Camera, aspect))
}

func (r *Renderer) draw(batches []render.Batch, through lens) error {
	r.lens = through
	gl.UseProgram(uint32(r.program))
	gl.UniformMatrix4fv(r.worldToClip, 1, false, &r.lens.worldToClip[0])
	gl.Uniform3fv(r.right, 1, &r.lens.right[0])
	gl.Uniform3fv(r.up, 1, &r.lens.up[0])
	gl.Disable(gl.CULL_FACE)
	gl.DepthMask(false)
	r.instances.bind()
	defer func() {
		gl.BindVertexArray(0)
		gl.UseProgram(0)
		gl.DepthMask(true)
		r.textures.age()
	}()

	for i := range batches {
		if err := r.drawBatch(&batches[i]); err != nil {
			return err
		}
	}
	return lastError("drawing particles")
}

func (r *Renderer) drawBatch(batch *render.Batch) error {
	if len(batch.Instances) == 0 {
		return nil
	}
	gl.ActiveTexture(gl.TEXTURE0 + regionUnit)
	gl.BindBuffer(gl.TEXTURE_BUFFER, r.regionBuffer)
	upload(gl.TEXTURE_BUFFER, batch.Regions)
	gl.BindTexture(gl.TEXTURE_BUFFER, r.regionTexture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, r.regionBuffer)

	gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
	if err := r.textures.bind(batch.Texture); err != nil {
		return err
	}
	useBlend(batch.Blend)
	upload(gl.ARRAY_BUFFER, batch.Instances)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(batch.Instances)))
	return nil
}

// Close frees all that the renderer holds in its context.
func (r *Renderer) Close() {
	r.textures.free()
	r.instances.free()
	gl.DeleteTextures(1, &r.regionTexture)
	gl.DeleteBuffers(1, &r.regionBuffer)
	gl.DeleteProgram(uint32(r.program))
}

// upload gives the bound buffer fresh storage, so that it need not wait for the draw before.
func upload[T render.Instance | render.Region | Line](target uint32, items []T) {
	var item T
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(item)), unsafe.Pointer(unsafe.SliceData(items)), gl.STREAM_DRAW)
}

func useBlend(blend render.Blend) {
	gl.Enable(gl.BLEND)
	gl.BlendEquation(gl.FUNC_ADD)
	switch blend {
	case render.Additive:
		gl.BlendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE)
	case render.Multiply:
		gl.BlendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
	case render.Screen:
		gl.BlendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_COLOR, gl.ZERO, gl.ONE)
	default:
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
}
