package viewport

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// framedShare is how much of the picture a framed effect takes up.
const framedShare = 0.74

// reset goes to the view that the open effect starts with.
func (c *Camera) reset() {
	view, ownCamera := livepreview.FirstView(c.workspace.Effect())
	c.view = view
	c.first = view
	c.wantsFrame = !ownCamera
}

// FramedView gives the present view, or nil while the effect has yet to be framed.
func (c *Camera) FramedView() *orbit.View {
	if c.wantsFrame {
		return nil
	}
	return new(c.view)
}

// RestoreView goes back to what FramedView gave.
func (c *Camera) RestoreView(view *orbit.View) {
	if view != nil {
		c.setView(*view)
	}
}

// edited follows an edit of the effect's own camera or of its dimensions.
func (c *Camera) edited() {
	first, ownCamera := livepreview.FirstView(c.workspace.Effect())
	switch {
	case first == c.first:
		c.changed()
	case ownCamera: // Whoever edits the camera wants to see through it.
		c.setView(first)
	default:
		c.setFlat(first.Flat)
	}
	c.first = first
}

// FrameEffect fits the whole effect into the picture, from the same direction.
func (c *Camera) FrameEffect() {
	c.wantsFrame = true
	c.frameIfWanted()
}

func (c *Camera) frameIfWanted() {
	survey := c.preview.Survey()
	if !c.wantsFrame || !survey.Made() || c.pixels.Y == 0 {
		return
	}
	box := survey.Box
	if !survey.HasBox {
		box = orbit.Box{Min: orbit.Vector{-1, -1, -1}, Max: orbit.Vector{1, 1, 1}}
	}
	c.setView(c.view.Fitted(c.scenery.withFigure(box), c.aspect(), framedShare))
}

// LookFront looks along −Z.
func (c *Camera) LookFront() { c.lookFrom(0, 0) }

// LookSide looks along −X.
func (c *Camera) LookSide() { c.lookFrom(math.Pi/2, 0) }

// LookTop looks down.
func (c *Camera) LookTop() { c.lookFrom(0, math.Pi/2) }

func (c *Camera) lookFrom(yaw, pitch float64) {
	view := c.view
	view.Yaw, view.Pitch = yaw, pitch
	c.setView(view)
}

// setFlat changes between the head-on view without perspective and the usual 3D one.
func (c *Camera) setFlat(flat bool) {
	view, usual := c.view, orbit.Default(flat)
	view.Flat = flat
	view.Yaw = usual.Yaw
	view.Pitch = usual.Pitch
	c.setView(view)
}

func (c *Camera) setView(view orbit.View) {
	c.view, c.wantsFrame = view, false
	c.changed()
}

// makeRoomForCrop zooms out until an export rectangle's corners can be reached, clear of the toolbar and statistics.
func (c *Camera) makeRoomForCrop(crop exportCrop) {
	screen, over := c.screen(), 1.0
	if !crop.inView(screen) || screen.Height < 4*float64(toolbarHeight) {
		return
	}
	for _, side := range crop.sides(crop.Rectangle, screen) {
		x, y := screen.Width/2, screen.Height/2
		over = max(over, math.Abs(side[0].X-x)/(x-float64(style.Margin)), math.Abs(side[0].Y-y)/(y-float64(toolbarHeight+style.BarHeight)))
	}
	if over > 1 {
		c.view = c.view.Zoomed(1/over, 0, 0)
		c.wantsFrame = false
	}
}
