package fynecompat

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// NewFrameClock returns an animation, not yet started, that calls tick on the UI thread each time
// Fyne is about to paint what has changed. No timer could keep in step with that.
func NewFrameClock(tick func(now time.Time)) *fyne.Animation {
	return &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { tick(time.Now()) }}
}

// onPaint returns an object that shows nothing, and calls do at its turn in each painting of the
// window, with the window's OpenGL context current. Fyne has no such hook, but it asks a rectangle
// for its colour at just that moment.
func onPaint(do func()) fyne.CanvasObject { return &canvas.Rectangle{FillColor: callbackColor{&do}} }

// A callbackColor is a transparent colour that calls a function when it is read. It holds a pointer
// because Fyne compares colours, and comparing functions would panic.
type callbackColor struct{ asked *func() }

func (c callbackColor) RGBA() (r, g, b, a uint32) {
	(*c.asked)()
	return 0, 0, 0, 0
}
