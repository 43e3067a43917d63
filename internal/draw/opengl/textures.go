//go:build cgo

package opengl

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// A textureKey names a textureCopy.
type textureKey struct {
	texture *render.Texture
	// precise is as in a glsl.Binding.
	precise bool
	// repainted is the copy of a gradient map that each batch writes its own texels to.
	repainted bool
}

// A textureCopy is a texture in OpenGL.
type textureCopy struct {
	id    uint32
	trims glsl.Trims
}

func (t textureCopy) free() { gl.DeleteTextures(1, &t.id) }

// uploadTexture sends the texture's own levels: each driver would generate different ones.
func uploadTexture(key textureKey) (textureCopy, error) {
	texture, internal := key.texture, int32(gl.RGBA8)
	if key.precise {
		internal = gl.RGBA16F
	}
	longest := integer(gl.MAX_TEXTURE_SIZE)
	if w, h := texture.Size(); max(w, h) > int(longest) {
		return textureCopy{}, fmt.Errorf("a texture is %d×%d pixels; this graphics driver takes at most %d a side", w, h, longest)
	}
	var unpack unpackState
	unpack.makePlain()
	defer unpack.restore()
	var id uint32
	gl.GenTextures(1, &id)
	gl.BindTexture(gl.TEXTURE_2D, id)
	for level := range glsl.LastLevel(texture) + 1 {
		pixels := texture.Level(level)
		w, h := int32(pixels.Rect.Dx()), int32(pixels.Rect.Dy())
		gl.TexImage2D(gl.TEXTURE_2D, int32(level), internal, w, h, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels.Pix))
	}
	return textureCopy{id, glsl.Trims{}}, nil
}

// repaintGradient replaces the texels of the gradient map that is bound.
func (r *Renderer) repaintGradient(texels *render.GradientTexels) {
	r.unpack.makePlain()
	defer r.unpack.restore()
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, int32(len(texels)/4), 1, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(texels))
}

func wrapMode(wrap render.Wrap) int32 {
	switch wrap {
	case render.WrapRepeat:
		return gl.REPEAT
	case render.WrapMirror:
		return gl.MIRRORED_REPEAT
	default:
		return gl.CLAMP_TO_EDGE
	}
}

// samplers holds a sampler object for each way that has been used.
type samplers map[glsl.Sampling]uint32

func (all samplers) get(s glsl.Sampling) uint32 {
	if id, found := all[s]; found {
		return id
	}
	all[s] = newSampler(s)
	return all[s]
}

func newSampler(s glsl.Sampling) (id uint32) {
	var enlarged, reduced int32 = gl.LINEAR, gl.LINEAR_MIPMAP_NEAREST
	if s.Nearest {
		enlarged, reduced = gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST
	}
	if !s.Levels {
		reduced = enlarged
	}
	gl.GenSamplers(1, &id)
	gl.SamplerParameteri(id, gl.TEXTURE_MAG_FILTER, enlarged)
	gl.SamplerParameteri(id, gl.TEXTURE_MIN_FILTER, reduced)
	gl.SamplerParameteri(id, gl.TEXTURE_WRAP_S, wrapMode(s.WrapU))
	gl.SamplerParameteri(id, gl.TEXTURE_WRAP_T, wrapMode(s.WrapV))
	return id
}

func (all samplers) free() {
	for _, id := range all {
		gl.DeleteSamplers(1, &id)
	}
	clear(all)
}
