//go:build cgo

package opengl

import (
	"fmt"
	"math/bits"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/render"
)

// The texture units that the shaders read.
const (
	pictureUnit = 0
	regionUnit  = 1
)

// A textureCopy is a texture in OpenGL.
type textureCopy struct {
	id    uint32
	trims trims
}

func (t textureCopy) free() { gl.DeleteTextures(1, &t.id) }

// usableLevels is a batch's MaxLevel, held to those that exist.
func usableLevels(batch *render.Batch) int {
	return min(max(batch.MaxLevel, 0), lastLevel(batch.Texture))
}

// lastLevel gives the level at which a texture is one texel.
func lastLevel(texture *render.Texture) int {
	w, h := texture.Size()
	return bits.Len(uint(max(w, h))) - 1
}

// uploadTexture sends the texture's own levels: each driver would generate different ones.
func uploadTexture(texture *render.Texture) (textureCopy, error) {
	longest := integer(gl.MAX_TEXTURE_SIZE)
	if w, h := texture.Size(); max(w, h) > int(longest) {
		return textureCopy{}, fmt.Errorf("a texture is %d×%d pixels; this graphics driver takes at most %d a side", w, h, longest)
	}
	defer unpackPlainly()()
	var id uint32
	gl.GenTextures(1, &id)
	gl.BindTexture(gl.TEXTURE_2D, id)
	for level := range lastLevel(texture) + 1 {
		pixels := texture.Level(level)
		w, h := int32(pixels.Rect.Dx()), int32(pixels.Rect.Dy())
		gl.TexImage2D(gl.TEXTURE_2D, int32(level), gl.RGBA8, w, h, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels.Pix))
	}
	return textureCopy{id, trims{}}, nil
}

// unpackPlainly has OpenGL read tightly packed pixels from memory, whatever a game has set.
func unpackPlainly() (restore func()) {
	buffer := integer(gl.PIXEL_UNPACK_BUFFER_BINDING)
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, 0)
	settings := []struct {
		name       uint32
		plain, was int32
	}{
		{name: gl.UNPACK_ALIGNMENT, plain: 4}, {name: gl.UNPACK_ROW_LENGTH},
		{name: gl.UNPACK_SKIP_ROWS}, {name: gl.UNPACK_SKIP_PIXELS}, {name: gl.UNPACK_SWAP_BYTES},
	}
	for i, s := range settings {
		settings[i].was = integer(s.name)
		gl.PixelStorei(s.name, s.plain)
	}
	return func() {
		gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, uint32(buffer))
		for _, s := range settings {
			gl.PixelStorei(s.name, s.was)
		}
	}
}

// A sampling is a way to read a texture.
type sampling struct {
	nearest, levels, repeats bool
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
	var enlarged, reduced, along int32 = gl.LINEAR, gl.LINEAR_MIPMAP_NEAREST, gl.CLAMP_TO_EDGE
	if s.nearest {
		enlarged, reduced = gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST
	}
	if !s.levels {
		reduced = enlarged
	}
	if s.repeats {
		along = gl.REPEAT
	}
	gl.GenSamplers(1, &id)
	gl.SamplerParameteri(id, gl.TEXTURE_MAG_FILTER, enlarged)
	gl.SamplerParameteri(id, gl.TEXTURE_MIN_FILTER, reduced)
	gl.SamplerParameteri(id, gl.TEXTURE_WRAP_S, along)
	gl.SamplerParameteri(id, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return id
}

func (all samplers) free() {
	for _, id := range all {
		gl.DeleteSamplers(1, &id)
	}
	clear(all)
}
