//go:build cgo

package opengl

// cacheLifetime is how many draws a texture or mesh may go unused before it is freed.
// A game draws once per effect, so this is many frames' worth.
const cacheLifetime = 4096

// A resource is something held in an OpenGL context.
type resource interface{ free() }

// A cache keeps OpenGL's copy of each original in use.
type cache[Original comparable, Copy resource] struct {
	upload func(Original) (Copy, error)
	copies map[Original]cached[Copy]
	draws  uint64
}

type cached[Copy resource] struct {
	copy     Copy
	lastDraw uint64
}

func newCache[Original comparable, Copy resource](upload func(Original) (Copy, error)) cache[Original, Copy] {
	return cache[Original, Copy]{upload: upload, copies: map[Original]cached[Copy]{}}
}

// get uploads an original if it is new.
func (c *cache[Original, Copy]) get(original Original) (_ Copy, err error) {
	held, found := c.copies[original]
	if !found {
		held.copy, err = c.upload(original)
		if err != nil {
			return held.copy, err
		}
	}
	held.lastDraw = c.draws
	c.copies[original] = held
	return held.copy, nil
}

// age counts a draw, and now and then frees what has long gone unused.
func (c *cache[Original, Copy]) age() {
	c.draws++
	if c.draws%(cacheLifetime/4) != 0 {
		return
	}
	for original, held := range c.copies {
		if c.draws-held.lastDraw > cacheLifetime {
			held.copy.free()
			delete(c.copies, original)
		}
	}
}

func (c *cache[Original, Copy]) free() {
	for _, held := range c.copies {
		held.copy.free()
	}
	clear(c.copies)
}
