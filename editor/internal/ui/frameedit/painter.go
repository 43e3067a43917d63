package frameedit

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/draw"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A painter draws on an image at the device's resolution, in the window's units.
type painter struct {
	*image.RGBA
	scale float32
}

func newRaster(paint func(painter)) *canvas.Raster {
	raster := &canvas.Raster{ScaleMode: canvas.ImageScaleFastest}
	raster.Generator = func(width, height int) image.Image {
		p := painter{image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1))), float32(width) / max(raster.Size().Width, 1)}
		paint(p)
		return p.RGBA
	}
	return raster
}

func (p painter) pixels(r widgets.Rect) image.Rectangle {
	round := func(v float32) int { return int(math.Round(float64(v * p.scale))) }
	return image.Rect(round(r.Position.X), round(r.Position.Y), round(r.Position.X+r.Size.Width), round(r.Position.Y+r.Size.Height))
}

func (p painter) fill(area image.Rectangle, c color.NRGBA) {
	draw.Draw(p.RGBA, area, image.NewUniform(c), image.Point{}, draw.Over)
}

// outline draws so that neighbouring areas share their line.
func (p painter) outline(r widgets.Rect, c color.NRGBA) {
	a, w := p.pixels(r), max(int(p.scale), 1)
	a.Max = a.Max.Add(image.Pt(w, w))
	a = a.Intersect(p.Rect)
	p.fill(image.Rect(a.Min.X, a.Min.Y, a.Max.X, a.Min.Y+w), c)
	p.fill(image.Rect(a.Min.X, a.Max.Y-w, a.Max.X, a.Max.Y), c)
	p.fill(image.Rect(a.Min.X, a.Min.Y, a.Min.X+w, a.Max.Y), c)
	p.fill(image.Rect(a.Max.X-w, a.Min.Y, a.Max.X, a.Max.Y), c)
}

// region fits part of a picture into box. Pixel art is enlarged without blur.
func (p painter) region(picture *image.RGBA, part image.Rectangle, box widgets.Rect) {
	area := p.pixels(fitted(part.Size(), box))
	var scaler draw.Scaler = draw.ApproxBiLinear
	if area.Dx() >= 2*part.Dx() {
		scaler = draw.NearestNeighbor
	}
	scaler.Scale(p.RGBA, area, picture, part, draw.Over, nil)
}

// frame fits one of a's frames into box, on a dark plate.
func (p painter) frame(a Animation, index int, box widgets.Rect) {
	p.fill(p.pixels(box), style.Well)
	if frames := a.frames(); a.Picture != nil && index >= 0 && index < len(frames) {
		p.region(a.Picture, frames[index], box)
	}
}

// labels is a pool of small texts, of which each arrangement uses as many as it needs.
type labels struct {
	texts []*canvas.Text
	used  int
}

// numberArea gives the bottom right corner of a frame, where its number goes. It is
// empty if the number would hide the frame.
func numberArea(frame widgets.Rect, number int) widgets.Rect {
	const leastNumbered = 24
	if min(frame.Size.Width, frame.Size.Height) < leastNumbered {
		return widgets.Rect{}
	}
	size := fyne.NewSize(float32(6*len(strconv.Itoa(number))+2), 11)
	return widgets.Rect{Position: frame.Position.Add(frame.Size).Subtract(size), Size: size}
}

// corner writes a frame's number on it, if there is room.
func (l *labels) corner(frame widgets.Rect, number int, ink color.NRGBA) {
	area := numberArea(frame, number)
	if area.Size.IsZero() {
		return
	}
	if l.used == len(l.texts) {
		l.texts = append(l.texts, &canvas.Text{TextSize: 9, Alignment: fyne.TextAlignCenter})
	}
	label := l.texts[l.used]
	l.used++
	place(label, area)
	widgets.SetText(label, strconv.Itoa(number), ink)
}

// after returns objects followed by the texts in use, and frees those for the next arrangement.
func (l *labels) after(objects ...fyne.CanvasObject) []fyne.CanvasObject {
	for _, label := range l.texts[:l.used] {
		objects = append(objects, label)
	}
	l.used = 0
	return objects
}

func newHighlight() *canvas.Rectangle {
	return &canvas.Rectangle{StrokeColor: style.Accent, StrokeWidth: 1, CornerRadius: 2}
}

func place(object fyne.CanvasObject, r widgets.Rect) {
	widgets.Place(object, r.Position.X, r.Position.Y, r.Size.Width, r.Size.Height)
}
