package fynecompat

import "fyne.io/fyne/v2"

// LayOut runs the layout pass that comes before each frame, in which Fyne learns which objects a
// canvas holds. Until then it knows neither the canvas nor the position of a new object.
func LayOut(c fyne.Canvas) {
	if c, ok := c.(interface{ EnsureMinSize() bool }); ok {
		c.EnsureMinSize()
	}
}
