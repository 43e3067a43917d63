package projectpanel

import (
	"image"
	"image/color"
)

// stripesOf gives a palette's thumbnail: its colours side by side.
func stripesOf(colors []color.NRGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, pictureWidth, pictureHeight))
	for x := range picture.Rect.Dx() {
		for y := range picture.Rect.Dy() {
			picture.Set(x, y, colors[x*len(colors)/pictureWidth])
		}
	}
	return picture
}
