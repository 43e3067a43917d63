package livepreview

import (
	"image"
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// A foregroundCache holds the rasterised lines in front of the particles, until they or the view change.
type foregroundCache struct {
	bounds image.Rectangle
	camera render.Camera
	lines  []scenery.Line

	kept   bool
	pixels []linePixel
}

// A linePixel is a pixel that the lines touch. Its colour is premultiplied.
type linePixel struct {
	offset int
	color  [4]uint8
}

// drawFront caches lines only when it sees them a second time: caching moving lines would be wasted work.
func (p *softwarePainter) drawFront(into *image.RGBA, lines []scenery.Line, camera render.Camera) {
	f := &p.foregroundCache
	if len(lines) == 0 || f.bounds != into.Rect || f.camera != camera || !slices.Equal(f.lines, lines) {
		f.bounds = into.Rect
		f.camera = camera
		f.lines = lines
		f.kept = false
		p.drawLines(into, lines, camera)
		return
	}
	if !f.kept {
		layer := image.NewRGBA(into.Rect)
		p.drawLines(layer, lines, camera)
		f.keep(layer)
	}
	for _, cached := range f.pixels {
		pixel := into.Pix[cached.offset:][:4]
		through := 255 - int(cached.color[3])
		for i, light := range cached.color {
			pixel[i] = uint8(min(int(light)+(int(pixel[i])*through+127)/255, 255))
		}
	}
}

func (f *foregroundCache) keep(layer *image.RGBA) {
	f.pixels = f.pixels[:0]
	f.kept = true
	for offset := 0; offset < len(layer.Pix); offset += 4 {
		if layer.Pix[offset+3] != 0 {
			f.pixels = append(f.pixels, linePixel{offset, [4]uint8(layer.Pix[offset:])})
		}
	}
}
