//go:build cgo

package opengl

import (
	"fmt"
	"math/bits"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/render"
)

// A textureKey names a textureCopy.
type textureKey struct {
	texture *render.Texture
	// precise stores it as half floats. A driver may round a filtered sample of bytes to a byte, and
	// erosion and displacement would magnify that into steps.
	precise bool
	// repainted is the copy of a gradient map that each batch writes its own texels to.
	repainted bool
}

// A textureCopy is a texture in OpenGL.
type textureCopy struct {
	id    uint32
	trims trims
}

func (t textureCopy) free() { gl.DeleteTextures(1, &t.id) }

// usableLevels is a MaxLevel, held to those that exist.
func usableLevels(texture *render.Texture, maxLevel int) int {
	return min(max(maxLevel, 0), lastLevel(texture))
}

// lastLevel gives the level at which a texture is one texel.
func lastLevel(texture *render.Texture) int {
	w, h := texture.Size()
	return bits.Len(uint(max(w, h))) - 1
}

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
	for level := range lastLevel(texture) + 1 {
		pixels := texture.Level(level)
		w, h := int32(pixels.Rect.Dx()), int32(pixels.Rect.Dy())
		gl.TexImage2D(gl.TEXTURE_2D, int32(level), internal, w, h, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels.Pix))
	}
	return textureCopy{id, trims{}}, nil
}

// repaintGradient replaces the texels of the gradient map that is bound.
func (r *Renderer) repaintGradient(texels *render.GradientTexels) {
	r.unpack.makePlain()
	defer r.unpack.restore()
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, int32(len(texels)/4), 1, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(texels))
}

// A sampling is a way to read a texture.
type sampling struct {
	nearest, levels bool
	wrapU, wrapV    render.Wrap
}

func samplingOf(layer *render.Layer, nearest bool) sampling {
	return sampling{nearest: nearest, levels: layer.MaxLevel > 0, wrapU: layer.WrapU, wrapV: layer.WrapV}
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
type samplers map[sampling]uint32

func (all samplers) get(s sampling) uint32 {
	if id, found := all[s]; found {
		return id
	}
	all[s] = s.newSampler()
	return all[s]
}

func (s sampling) newSampler() (id uint32) {
	var enlarged, reduced int32 = gl.LINEAR, gl.LINEAR_MIPMAP_NEAREST
	if s.nearest {
		enlarged, reduced = gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST
	}
	if !s.levels {
		reduced = enlarged
	}
	gl.GenSamplers(1, &id)
	gl.SamplerParameteri(id, gl.TEXTURE_MAG_FILTER, enlarged)
	gl.SamplerParameteri(id, gl.TEXTURE_MIN_FILTER, reduced)
	gl.SamplerParameteri(id, gl.TEXTURE_WRAP_S, wrapMode(s.wrapU))
	gl.SamplerParameteri(id, gl.TEXTURE_WRAP_T, wrapMode(s.wrapV))
	return id
}

func (all samplers) free() {
	for _, id := range all {
		gl.DeleteSamplers(1, &id)
	}
	clear(all)
}
