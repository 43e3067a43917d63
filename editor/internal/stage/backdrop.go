package stage

import (
	"image"
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/preview"
	"github.com/fxeditor/fxeditor/render"
)

// A backdrop keeps what lies behind the particles while the view is at rest:
// in software, the grid costs as much as most effects.
type backdrop struct {
	pixels     []uint8
	bounds     image.Rectangle
	camera     render.Camera
	background color.RGBA
	lines      []preview.Line
}

func (b *backdrop) keep(picture *image.RGBA, scene *preview.Scene) {
	*b = backdrop{append(b.pixels[:0], picture.Pix...), picture.Rect, scene.Frame.Camera, scene.Background, scene.Behind}
}

// restore reports whether what was kept suits the scene, and if so copies it.
func (b *backdrop) restore(into *image.RGBA, scene *preview.Scene) bool {
	suits := b.bounds == into.Rect && b.camera == scene.Frame.Camera && b.background == scene.Background && slices.Equal(b.lines, scene.Behind)
	if suits {
		copy(into.Pix, b.pixels)
	}
	return suits
}
