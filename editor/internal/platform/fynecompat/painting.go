package fynecompat

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// onPaint returns an object that shows nothing, and calls do at its turn in each painting of the
// window, with the window's OpenGL context current. Fyne has no such hook, but it asks a rectangle
// for its colour at just that moment.
func onPaint(do func()) fyne.CanvasObject { return &canvas.Rectangle{FillColor: callbackColor{&do}} }

// A callbackColor is a clear colour. Fyne compares colours, which it could not do with a function.
type callbackColor struct{ asked *func() }

func (c callbackColor) RGBA() (r, g, b, a uint32) {
	(*c.asked)()
	return 0, 0, 0, 0
}
