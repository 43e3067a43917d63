package curveplot

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/vector"

	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// A Painter draws on an image at the device's resolution, addressed in the window's units.
type Painter struct {
	*image.RGBA
	// Scale is device pixels per unit.
	Scale float64
	path  *vector.Rasterizer
}

// NewRaster returns a raster that paint draws at each refresh.
func NewRaster(paint func(Painter)) *canvas.Raster {
	raster := &canvas.Raster{ScaleMode: canvas.ImageScalePixels}
	path := &vector.Rasterizer{}
	raster.Generator = func(width, height int) image.Image {
		p := Painter{image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1))), float64(width) / float64(max(raster.Size().Width, 1)), path}
		paint(p)
		return p.RGBA
	}
	return raster
}

// CurveColor is the colour of the curve at index: the accent, and for further axes blue and green.
func CurveColor(index int) color.NRGBA {
	return [...]color.NRGBA{style.Accent, style.EmitterColor(3), style.EmitterColor(5)}[index]
}

// Box fills whole device pixels, so that a line stays crisp. It is at least a line thick.
func (p Painter) Box(low, high graph.Point, c color.NRGBA) {
	thick := max(int(p.Scale), 1)
	x, y := int(math.Floor(low.X*p.Scale)), int(math.Floor(low.Y*p.Scale))
	area := image.Rect(x, y, max(int(high.X*p.Scale), x+thick), max(int(high.Y*p.Scale), y+thick))
	draw.Draw(p.RGBA, area, image.NewUniform(c), image.Point{}, draw.Over)
}

// Fill paints polygons, anti-aliased.
func (p Painter) Fill(c color.NRGBA, polygons ...[]graph.Point) {
	if len(polygons) == 0 {
		return
	}
	width, height := p.Rect.Dx(), p.Rect.Dy()
	// Zoomed in, a point may lie far enough out to overflow the rasteriser.
	device := func(v float64, size int) float32 { return float32(min(max(v*p.Scale, -64), float64(size+64))) }
	p.path.Reset(width, height)
	for _, polygon := range polygons {
		to := p.path.MoveTo
		for _, point := range polygon {
			to(device(point.X, width), device(point.Y, height))
			to = p.path.LineTo
		}
		p.path.ClosePath()
	}
	p.path.Draw(p.RGBA, p.Rect, image.NewUniform(c), image.Point{})
}

// Stroke gives the outline of a line of some width.
func Stroke(line []graph.Point, width float64) []graph.Point {
	var left, right []graph.Point
	for i := 1; i < len(line); i++ {
		from, to := line[i-1], line[i]
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		if length < 1e-6 {
			continue
		}
		dx, dy := (from.Y-to.Y)/length*width/2, (to.X-from.X)/length*width/2
		left = append(left, graph.Point{X: from.X + dx, Y: from.Y + dy}, graph.Point{X: to.X + dx, Y: to.Y + dy})
		right = append(right, graph.Point{X: from.X - dx, Y: from.Y - dy}, graph.Point{X: to.X - dx, Y: to.Y - dy})
	}
	slices.Reverse(right)
	return append(left, right...)
}

// AreaUnder gives the area between a line and the level y.
func AreaUnder(line []graph.Point, y float64) []graph.Point {
	return append(slices.Clone(line), graph.Point{X: line[len(line)-1].X, Y: y}, graph.Point{X: line[0].X, Y: y})
}

// AreaBetween gives the area between two lines that run the same way.
func AreaBetween(first, second []graph.Point) []graph.Point {
	back := slices.Clone(second)
	slices.Reverse(back)
	return slices.Concat(first, back)
}

// Disc gives a circle as a polygon.
func Disc(centre graph.Point, radius float64) []graph.Point {
	rim := make([]graph.Point, 24)
	for i := range rim {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(rim)))
		rim[i] = graph.Point{X: centre.X + radius*cos, Y: centre.Y + radius*sin}
	}
	return rim
}
