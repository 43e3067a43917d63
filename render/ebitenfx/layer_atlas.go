package ebitenfx

import (
	"image"
	"math/bits"
	"slices"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

const (
	// A layer's slot is the id of its row. The gradient map takes that of the material's own texture.
	gradientSlot = render.RowMain
	layerSlots   = render.RowDistortion + 1
	// portableSide is the least that WebGL 2 allows an image.
	portableSide = 2048
)

// A layerAtlas holds the textures of a material's layers in one image, as a draw has only four.
type layerAtlas struct {
	picture *ebiten.Image
	slots   [layerSlots]layerPlace
	// gradient is what the picture has of the gradient map, once a batch has had its own texels.
	gradient []byte
}

// paintGradient gives the picture a material's own gradient texels, or puts the map's back.
func (a *layerAtlas) paintGradient(m *render.Material) {
	var wanted []byte
	if own := material.OwnGradient(m); own != nil {
		wanted = own[:]
	} else if a.gradient != nil {
		wanted = m.Layers.GradientMap.Image().Pix
	}
	if !slices.Equal(wanted, a.gradient) {
		a.gradient = append(a.gradient[:0], wanted...)
		a.picture.SubImage(a.slots[gradientSlot].rect).(*ebiten.Image).WritePixels(a.gradient)
	}
}

// A layerPlace is where one texture's levels lie.
type layerPlace struct {
	// first is the largest level that is held, and rect its place.
	first int
	rect  image.Rectangle
}

// lastLevel counts from first.
func (p layerPlace) lastLevel() int { return bits.Len(uint(max(p.rect.Dx(), p.rect.Dy()))) - 1 }

// level stacks the smaller levels to the right of the largest, by a formula that shaders/layers.kage repeats.
func (p layerPlace) level(n int) image.Rectangle {
	if n == 0 {
		return p.rect
	}
	w, h := p.rect.Dx(), p.rect.Dy()
	return image.Rect(0, 0, max(w>>n, 1), max(h>>n, 1)).Add(p.rect.Min).Add(image.Pt(w, h-h>>(n-1)+n-1))
}

func (p layerPlace) bounds() image.Rectangle {
	return p.rect.Union(p.level(min(1, p.lastLevel()))).Union(p.level(p.lastLevel()))
}

type layerTextures [layerSlots]*render.Texture

func texturesOf(m *render.Material) (textures layerTextures) {
	textures[gradientSlot] = m.LayersOrPlain().GradientMap
	for _, id := range material.PixelLayers {
		textures[id] = material.LayerOf(m, id, false).Texture
	}
	return textures
}

func newLayerAtlas(textures layerTextures) *layerAtlas {
	var a layerAtlas
	size := a.pack(textures, portableSide)
	for side := portableSide; max(size.X, size.Y) > side; size = a.pack(textures, side) {
		if side == longestSide {
			a.halveLargest(textures)
		}
		side = longestSide
	}
	a.picture = newImage(size)
	for slot, texture := range textures {
		if place := a.slots[slot]; texture != nil && slices.Index(textures[:], texture) == slot {
			for n := range place.lastLevel() + 1 {
				a.picture.SubImage(place.level(n)).(*ebiten.Image).WritePixels(texture.Level(place.first + n).Pix)
			}
		}
	}
	return &a
}

// pack puts the textures in rows of some width, and gives the size that they take.
func (a *layerAtlas) pack(textures layerTextures, width int) (size image.Point) {
	var corner image.Point
	for slot, texture := range textures {
		if texture == nil {
			continue
		}
		place := &a.slots[slot]
		if same := slices.Index(textures[:], texture); same < slot {
			*place = a.slots[same]
			continue
		}
		place.rect = texture.Level(place.first).Rect
		if corner.X+place.bounds().Dx() > width {
			corner = image.Pt(0, size.Y)
		}
		place.rect = place.rect.Add(corner)
		corner.X = place.bounds().Max.X
		size = larger(size, place.bounds().Max)
	}
	return size
}

func (a *layerAtlas) halveLargest(textures layerTextures) {
	largest, longest := 0, 0
	for slot, place := range a.slots {
		if side := max(place.rect.Dx(), place.rect.Dy()); textures[slot] != nil && side > longest {
			largest, longest = slot, side
		}
	}
	a.slots[largest].first++
}

// layerAtlases keeps each for as long as all its textures live.
type layerAtlases map[[layerSlots]weak.Pointer[render.Texture]]*layerAtlas

// of gives an atlas without a picture for a material that has no such textures.
func (all *layerAtlases) of(m *render.Material) *layerAtlas {
	textures := texturesOf(m)
	if textures == (layerTextures{}) {
		return &noLayers
	}
	var key [layerSlots]weak.Pointer[render.Texture]
	for slot, texture := range textures {
		key[slot] = weak.Make(texture)
	}
	if known := (*all)[key]; known != nil {
		return known
	}
	if *all == nil {
		*all = layerAtlases{}
	}
	for old, a := range *all {
		if slices.ContainsFunc(old[:], collected) {
			a.picture.Deallocate()
			delete(*all, old)
		}
	}
	(*all)[key] = newLayerAtlas(textures)
	return (*all)[key]
}

var noLayers layerAtlas

func collected(texture weak.Pointer[render.Texture]) bool {
	return texture != weak.Pointer[render.Texture]{} && texture.Value() == nil
}
