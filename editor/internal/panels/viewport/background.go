package viewport

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/render"
)

// checkerSide is in pixels at 100% scale.
const checkerSide = 12

var checkerColors = [2]color.NRGBA{{R: 0x2a, G: 0x2c, B: 0x31, A: 0xff}, {R: 0x3d, G: 0x40, B: 0x46, A: 0xff}}

// A background is what lies behind the effect.
type background struct {
	color      color.NRGBA
	checker    bool
	screenshot *render.Texture
}

// A backgroundLayout is everything that a background's image depends on, so it serves as the cache key.
type backgroundLayout struct {
	background
	size image.Point
	// scale is how many of the device's pixels one of the background's takes up, and middle is
	// where a screenshot's middle lies.
	scale  float64
	middle orbit.Point
}

// layoutFor lays a background out. In a flat view a screenshot stands on the origin at the game's
// own size, and otherwise it fills the view.
func (b background) layoutFor(view orbit.View, size image.Point, deviceScale, pixelsPerUnit float64) backgroundLayout {
	s := backgroundLayout{background: b, size: size, scale: deviceScale}
	if b.screenshot == nil {
		return s
	}
	screen := orbit.Screen{View: view, Width: float64(size.X), Height: float64(size.Y)}
	if view.Flat {
		s.scale = screen.Height / view.Height() / pixelsPerUnit
		s.middle = screen.Project(orbit.Vector{})
		return s
	}
	width, height := b.screenshot.Size()
	s.scale = max(screen.Width/float64(width), screen.Height/float64(height))
	s.middle = orbit.Point{X: screen.Width / 2, Y: screen.Height / 2}
	return s
}

// picture draws the checker or screenshot. It gives nil for a plain colour, which needs no image.
func (s backgroundLayout) picture() *image.RGBA {
	if !s.checker && s.screenshot == nil || s.size.X < 1 || s.size.Y < 1 {
		return nil
	}
	picture := image.NewRGBA(image.Rectangle{Max: s.size})
	draw.Draw(picture, picture.Rect, image.NewUniform(s.color), image.Point{}, draw.Src)
	if s.checker {
		s.drawChecker(picture)
	} else {
		s.drawScreenshot(picture)
	}
	return picture
}

func (s backgroundLayout) drawChecker(into *image.RGBA) {
	side := int(math.Round(checkerSide * s.scale))
	light := image.NewUniform(checkerColors[1])
	for y := 0; y < s.size.Y; y += side {
		for x := y / side % 2 * side; x < s.size.X; x += 2 * side {
			draw.Draw(into, image.Rect(x, y, x+side, y+side), light, image.Point{}, draw.Src)
		}
	}
}

func (s backgroundLayout) drawScreenshot(into *image.RGBA) {
	source := s.screenshot.Image()
	width, height := s.scale*float64(source.Rect.Dx()), s.scale*float64(source.Rect.Dy())
	// A whole multiple keeps its pixels sharp. A small picture comes from a smaller copy, or it would sparkle.
	sampler := draw.ApproxBiLinear
	if s.scale > 3 || s.scale > 0.5 && math.Abs(s.scale-math.Round(s.scale)) < 1e-6 {
		sampler = draw.NearestNeighbor
	}
	for level := 1; float64(source.Rect.Dx()) >= 2*width && min(source.Rect.Dx(), source.Rect.Dy()) > 1; level++ {
		source = s.screenshot.Level(level)
	}
	sampler.Transform(into, f64.Aff3{
		width / float64(source.Rect.Dx()), 0, math.Round(s.middle.X - width/2),
		0, height / float64(source.Rect.Dy()), math.Round(s.middle.Y - height/2),
	}, source, source.Rect, draw.Over, nil)
}

// ink gives the colour that guides need to show on the background.
func (b background) ink() color.NRGBA {
	if c := b.color; 0.3*float32(c.R)+0.6*float32(c.G)+0.1*float32(c.B) > 110 {
		return style.Divider
	}
	return style.Text
}
