package playback

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

func TestAnOpaqueImageEmitsFromItsBrightPixelsAndKeepsItsAspect(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 8, 2))
	for i := range 16 { // black on the left, red on the right
		picture.SetRGBA(i%8, i/8, color.RGBA{R: uint8(i % 8 / 4 * 255), A: 255})
	}
	for size, top := range map[string]float64{"4": 0.5, "{x: 4, y: 4}": 2} {
		program := compile(t, `emitters: [{name: a, bursts: [{count: 1000}], shape: {type: texture, size: `+size+`}}]`)
		program.emitters[0].fixed.Shape.Mask = mask(render.NewTexture(picture), 0.5)
		program.shareOptions(&program.emitters[0])
		drawn := at(program, 0.5).emitters[0].sim.Buffers()
		within(t, size+": left", slices.Min(drawn.X), 0, 0.03)
		within(t, size+": right", slices.Max(drawn.X), 2, 0.03)
		within(t, size+": top", slices.Max(drawn.Y), top, 0.03)
	}
}
