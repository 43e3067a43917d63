//go:build cgo

package preview

import (
	"fmt"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/render"
)

// textureLife is how many draws a texture may sit out before it is freed. A
// game draws once per effect, so this is many frames' worth.
const textureLife = 4096

// A textureCache keeps OpenGL's copy of each texture in use.
type textureCache struct {
	copies map[*render.Texture]textureCopy
	draws  uint64
}

type textureCopy struct {
	id       uint32
	lastDraw uint64
}

func newTextureCache() textureCache {
	return textureCache{copies: map[*render.Texture]textureCopy{}}
}

// bind puts a texture on the active unit, uploading it if it is new.
func (c *textureCache) bind(texture *render.Texture) error {
	id := c.copies[texture].id
	if id == 0 {
		var err error
		if id, err = uploadTexture(texture); err != nil {
			return err
		}
	}
	c.copies[texture] = textureCopy{id, c.draws}
	gl.BindTexture(gl.TEXTURE_2D, id)
	return nil
}

// age counts a draw, and now and then frees what has long gone unused.
func (c *textureCache) age() {
	c.draws++
	if c.draws%(textureLife/4) != 0 {
		return
	}
	for texture, held := range c.copies {
		if c.draws-held.lastDraw > textureLife {
			c.drop(texture)
		}
	}
}

func (c *textureCache) drop(texture *render.Texture) {
	id := c.copies[texture].id
	gl.DeleteTextures(1, &id)
	delete(c.copies, texture)
}

func (c *textureCache) free() {
	for texture := range c.copies {
		c.drop(texture)
	}
}

func uploadTexture(texture *render.Texture) (uint32, error) {
	var longest int32
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &longest)
	w, h := texture.Size()
	if max(w, h) > int(longest) {
		return 0, fmt.Errorf("a texture is %d×%d pixels; this graphics driver takes at most %d a side", w, h, longest)
	}
	var id uint32
	gl.GenTextures(1, &id)
	gl.BindTexture(gl.TEXTURE_2D, id)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(w), int32(h), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(texture.Image().Pix))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return id, nil
}
