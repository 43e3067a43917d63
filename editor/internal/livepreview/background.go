package livepreview

import (
	"image"
	"image/color"
	"slices"

	"golang.org/x/image/draw"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// A backgroundCache holds the pixels behind the particles until the view changes. In software, the
// grid costs as much to draw as most effects.
type backgroundCache struct {
	pixels     []uint8
	bounds     image.Rectangle
	camera     render.Camera
	background color.RGBA
	picture    *image.RGBA
	lines      []scenery.Line
}

// drawBackground fills a picture, which is smaller than the scene's backdrop at a reduced resolution.
func drawBackground(into *image.RGBA, scene *scenery.Scene) {
	switch from := scene.Backdrop; {
	case from == nil:
		draw.Draw(into, into.Rect, image.NewUniform(scene.Background), image.Point{}, draw.Src)
	case from.Rect == into.Rect:
		draw.Draw(into, into.Rect, from, from.Rect.Min, draw.Src)
	default:
		draw.ApproxBiLinear.Scale(into, into.Rect, from, from.Rect, draw.Src, nil)
	}
}

func (b *backgroundCache) keep(picture *image.RGBA, scene *scenery.Scene) {
	*b = backgroundCache{append(b.pixels[:0], picture.Pix...), picture.Rect, scene.Frame.Camera, scene.Background, scene.Backdrop, scene.Behind}
}

// restore reports whether the cache matches the scene, and if so copies it.
func (b *backgroundCache) restore(into *image.RGBA, scene *scenery.Scene) bool {
	suits := b.bounds == into.Rect && b.camera == scene.Frame.Camera && b.background == scene.Background &&
		b.picture == scene.Backdrop && slices.Equal(b.lines, scene.Behind)
	if suits {
		copy(into.Pix, b.pixels)
	}
	return suits
}
