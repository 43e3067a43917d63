package ebitenfx

import (
	"image"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/render"
)

// longestSide is that of the largest level uploaded. Ebitengine panics at an image too large for the GPU.
const longestSide = 4096

// An atlas holds all of a texture's levels in one image, as a shader cannot choose among Ebitengine's own.
type atlas struct {
	picture *ebiten.Image
	// levels has the place of each in the picture.
	levels []image.Rectangle
}

// newAtlas stacks the smaller levels to the right of the largest.
func newAtlas(texture *render.Texture) *atlas {
	var (
		a      atlas
		whole  image.Rectangle
		corner image.Point
	)
	first := 0
	for w, h := texture.Size(); max(w, h)>>first > longestSide; {
		first++
	}
	for level := first; ; level++ {
		size := texture.Level(level).Rect.Size()
		place := image.Rectangle{Max: size}.Add(corner)
		// The first also stands in for any that are too large.
		for len(a.levels) <= level {
			a.levels = append(a.levels, place)
		}
		whole = whole.Union(place)
		if size == image.Pt(1, 1) {
			break
		}
		if level == first {
			corner.X = size.X
		} else {
			corner.Y += size.Y
		}
	}
	a.picture = newImage(whole.Size())
	for level := first; level < len(a.levels); level++ {
		a.picture.SubImage(a.levels[level]).(*ebiten.Image).WritePixels(texture.Level(level).Pix)
	}
	return &a
}

// atlases keeps each for as long as its texture lives, so that reloading does not fill the GPU.
type atlases map[weak.Pointer[render.Texture]]*atlas

func (all *atlases) of(texture *render.Texture) *atlas {
	key := weak.Make(texture)
	if known := (*all)[key]; known != nil {
		return known
	}
	if *all == nil {
		*all = atlases{}
	}
	for old, a := range *all {
		if old.Value() == nil {
			a.picture.Deallocate()
			delete(*all, old)
		}
	}
	(*all)[key] = newAtlas(texture)
	return (*all)[key]
}
