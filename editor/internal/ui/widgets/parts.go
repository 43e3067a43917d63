package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// Parts is the renderer of a widget made of a few canvas objects.
type Parts struct {
	List []fyne.CanvasObject
	Min  func() fyne.Size // nil for no minimum
	// Arrange brings the objects' places, colours and texts up to date.
	Arrange func(size fyne.Size)

	size fyne.Size
}

// Destroy implements fyne.WidgetRenderer.
func (p *Parts) Destroy() {}

// Layout implements fyne.WidgetRenderer.
func (p *Parts) Layout(size fyne.Size) {
	p.size = size
	p.Arrange(size)
}

// MinSize implements fyne.WidgetRenderer.
func (p *Parts) MinSize() fyne.Size {
	if p.Min == nil {
		return fyne.Size{}
	}
	return p.Min()
}

// Objects implements fyne.WidgetRenderer.
func (p *Parts) Objects() []fyne.CanvasObject { return p.List }

// Refresh implements fyne.WidgetRenderer.
func (p *Parts) Refresh() { p.Arrange(p.size) }

// Arranged returns a container whose objects are placed by arrange. Its minimum
// size is fixed, so its content never makes the window grow.
func Arranged(minSize fyne.Size, arrange func(size fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{minSize, arrange}, objects...)
}

type arrangement struct {
	minSize fyne.Size
	arrange func(fyne.Size)
}

func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.arrange(size) }
func (a arrangement) MinSize([]fyne.CanvasObject) fyne.Size        { return a.minSize }

// Place moves and resizes object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	if at := fyne.NewPos(x, y); at != object.Position() {
		object.Move(at)
	}
	object.Resize(fyne.NewSize(max(width, 0), max(height, 0)))
}

// SetVisible shows or hides object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		object.Refresh()
	default:
		object.Hide()
	}
}

// NewPlate returns the rounded rectangle that lies behind a control.
func NewPlate(fill color.NRGBA) *canvas.Rectangle {
	return &canvas.Rectangle{FillColor: paintOf(fill), CornerRadius: style.Radius}
}

// SetFill recolours a rectangle.
func SetFill(plate *canvas.Rectangle, fill color.NRGBA) {
	if paint := paintOf(fill); plate.FillColor != paint {
		plate.FillColor = paint
		plate.Refresh()
	}
}

// paintOf turns a clear colour into the only one that Fyne does not spend time painting.
func paintOf(fill color.NRGBA) color.Color {
	if fill.A == 0 {
		return color.Transparent
	}
	return fill
}

// NewText returns a line of text at the editor's size. It is centred vertically
// in the height it is given.
func NewText(text string, ink color.NRGBA) *canvas.Text {
	return &canvas.Text{Text: text, Color: ink, TextSize: style.TextSize}
}

// NewCaption returns the small, dim heading of a panel.
func NewCaption(text string) *canvas.Text {
	return &canvas.Text{Text: text, Color: style.TextDim, TextSize: style.SmallTextSize, TextStyle: fyne.TextStyle{Bold: true}}
}

// SetText changes a line of text, shortening it to the width it was placed with.
func SetText(line *canvas.Text, text string, ink color.NRGBA) {
	text = shorten(text, line.Size().Width, line.TextSize, line.TextStyle)
	if line.Text != text || line.Color != color.Color(ink) {
		line.Text, line.Color = text, ink
		line.Refresh()
	}
}

// TextWidth measures text at the editor's size.
func TextWidth(text string) float32 {
	return fyne.MeasureText(text, style.TextSize, fyne.TextStyle{}).Width
}

func shorten(text string, width, size float32, style fyne.TextStyle) string {
	if text == "" || fyne.MeasureText(text, size, style).Width <= width {
		return text
	}
	runes := []rune(text)
	fits, tooLong := 0, len(runes)
	for tooLong-fits > 1 {
		n := (fits + tooLong) / 2
		if fyne.MeasureText(string(runes[:n])+"…", size, style).Width <= width {
			fits = n
		} else {
			tooLong = n
		}
	}
	if fits == 0 {
		return ""
	}
	return string(runes[:fits]) + "…"
}

// ShortenMiddle fits text into a width, and keeps its end: names often differ only there.
func ShortenMiddle(text string, width, size float32) string {
	const kept = 5
	runes := []rune(text)
	if len(runes) <= kept || fyne.MeasureText(text, size, fyne.TextStyle{}).Width <= width {
		return text
	}
	end := string(runes[len(runes)-kept:])
	return shorten(string(runes[:len(runes)-kept]), width-fyne.MeasureText(end, size, fyne.TextStyle{}).Width-1, size, fyne.TextStyle{}) + end
}
