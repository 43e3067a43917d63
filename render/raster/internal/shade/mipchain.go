package shade

import (
	"encoding/binary"
	"image"
	"runtime"
	"sync"
	"weak"

	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
	"github.com/fxeditor/fxeditor/render/raster/internal/span"
)

// A mipChain holds a texture's levels in one slice, so that each pixel of a run can read its own. Each
// level has a border of one texel from its opposite edges, so a texture that repeats has no seam to mind.
type mipChain struct {
	texels []uint32
	levels []mipLevel
}

type mipLevel struct {
	// size leaves out the border, and start is the index of the border's first texel.
	size  image.Point
	start int
}

const border = 1

func (l *mipLevel) stride() int { return l.size.X + 2*border }

// chains are shared by all renderers, and last as long as their textures.
var chains = struct {
	sync.Mutex
	byTexture map[weak.Pointer[render.Texture]]*mipChain
}{byTexture: map[weak.Pointer[render.Texture]]*mipChain{}}

// chainOf gives a chain that reaches at least to a level.
func chainOf(texture *render.Texture, lastLevel int) *mipChain {
	key := weak.Make(texture)
	chains.Lock()
	defer chains.Unlock()
	chain, known := chains.byTexture[key]
	if !known {
		runtime.AddCleanup(texture, forgetChain, key)
	}
	if !known || len(chain.levels) <= lastLevel {
		chain = newMipChain(texture, lastLevel)
		chains.byTexture[key] = chain
	}
	return chain
}

func forgetChain(key weak.Pointer[render.Texture]) {
	chains.Lock()
	defer chains.Unlock()
	delete(chains.byTexture, key)
}

// usableLevel gives the last level that a MaxLevel allows.
func usableLevel(maxLevel int) int { return min(max(maxLevel, 0), columns.Levels-1) }

func newMipChain(texture *render.Texture, lastLevel int) *mipChain {
	// A level that is too wide for positions to reach across gives way to the first that is not.
	first := 0
	for w, h := texture.Size(); max(w, h)>>first > span.Widest; {
		first++
	}
	chain := &mipChain{levels: make([]mipLevel, lastLevel+1)}
	length := 0
	for i := range chain.levels {
		level := &chain.levels[i]
		if i > 0 && i <= first {
			*level = chain.levels[0]
			continue
		}
		*level = mipLevel{texture.Level(max(i, first)).Rect.Size(), length}
		length += level.stride() * (level.size.Y + 2*border)
	}
	// Texels beside and below the border are read too, with no weight.
	chain.texels = make([]uint32, length+chain.levels[0].stride()+1)
	for i, level := range chain.levels {
		if i == 0 || i > first {
			level.fill(chain.texels[level.start:], texture.Level(max(i, first)))
		}
	}
	return chain
}

func (l *mipLevel) fill(texels []uint32, picture *image.RGBA) {
	for y := range l.size.Y + 2*border {
		from, row := picture.Pix[(y-border+l.size.Y)%l.size.Y*picture.Stride:], texels[y*l.stride():][:l.stride()]
		for x := range l.size.X {
			row[border+x] = binary.LittleEndian.Uint32(from[4*x:])
		}
		row[0], row[l.size.X+border] = row[l.size.X], row[border]
	}
}
