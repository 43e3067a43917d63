package timeline

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/vector"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// A painter draws on an image at the device's resolution, in the window's units.
type painter struct {
	pixels *image.RGBA
	scale  float32
}

// newRaster returns a picture that calls paint whenever it is refreshed or resized.
func newRaster(paint func(painter)) *canvas.Raster {
	raster := &canvas.Raster{ScaleMode: canvas.ImageScalePixels}
	raster.Generator = func(width, height int) image.Image {
		s := painter{image.NewRGBA(image.Rect(0, 0, width, height)), float32(width) / max(raster.Size().Width, 1)}
		paint(s)
		return s.pixels
	}
	return raster
}

func (s painter) pixel(at float32) int { return int(math.Round(float64(at * s.scale))) }

// block fills a rectangle to whole pixels, so that it is sharp.
func (s painter) block(ink color.NRGBA, x, y, width, height float32) {
	corner := image.Pt(s.pixel(x), s.pixel(y))
	area := image.Rectangle{corner, corner.Add(image.Pt(s.pixel(width), s.pixel(height)))}
	draw.Draw(s.pixels, area, image.NewUniform(ink), image.Point{}, draw.Over)
}

// plate fills a rectangle with rounded corners.
func (s painter) plate(ink color.NRGBA, x, y, width, height float32) {
	const piecesPerCorner = 4
	radius := min(style.Radius, width/2, height/2)
	left := x + radius
	right := x + width - radius
	top := y + radius
	bottom := y + height - radius
	var corners []fyne.Position
	for quarter, centre := range []fyne.Position{{X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}} {
		for piece := range piecesPerCorner + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(piece)/piecesPerCorner) * math.Pi / 2)
			corners = append(corners, centre.AddXY(radius*float32(cos), radius*float32(sin)))
		}
	}
	s.fill(ink, corners...)
}

// fill fills a polygon, with smooth edges.
func (s painter) fill(ink color.NRGBA, corners ...fyne.Position) {
	var area image.Rectangle
	for _, c := range corners {
		area = area.Union(image.Rect(-1, -1, 1, 1).Add(image.Pt(s.pixel(c.X), s.pixel(c.Y))))
	}
	area = area.Intersect(s.pixels.Rect)
	if area.Empty() {
		return
	}
	path := vector.NewRasterizer(area.Dx(), area.Dy())
	to := path.MoveTo
	for _, c := range corners {
		to(c.X*s.scale-float32(area.Min.X), c.Y*s.scale-float32(area.Min.Y))
		to = path.LineTo
	}
	path.ClosePath()
	path.Draw(s.pixels, area, image.NewUniform(ink), image.Point{})
}
