package viewport

import "fyne.io/fyne/v2"

// clickTolerance is how many pixels a pointer may stray in a click.
const clickTolerance = 3

// A click is a press that counts as a click until the pointer moves too far.
type click struct {
	at       fyne.Position
	possible bool
}

func (c *click) move(to fyne.Position) {
	c.possible = c.possible && pointOf(to).DistanceTo(pointOf(c.at)) <= clickTolerance
}

// release reports whether the press was a click.
func (c *click) release(at fyne.Position) (clicked bool) {
	c.move(at)
	clicked, c.possible = c.possible, false
	return clicked
}
