package livepreview

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview/environment"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// environmentBudget is how long painting the environment may add to each picture while the camera moves.
const environmentBudget = 20 * time.Millisecond

// An environmentCache holds the painted sky, floor and figure until the view changes.
type environmentCache struct {
	painter environment.Painter
	lines   softwarePainter

	// view is what picture and depth show.
	view    View
	picture *image.RGBA
	depth   *render.DepthMap

	// moved is when the camera last changed, and movedBefore the time before that.
	moved, movedBefore time.Time
	// perPixel is the seconds that the last two paintings took for each pixel.
	perPixel [2]float64
}

func (v View) showsEnvironment() bool {
	return !v.Environment.IsEmpty() && !v.Overdraw && v.Size.X > 0 && v.Size.Y > 0
}

// coarseness gives how coarsely to draw a view so that dragging it stays fluid. It is 1 for a camera that
// stands still, or that only jumps once.
func (c *environmentCache) coarseness(view View) int {
	if !view.showsEnvironment() {
		return 1
	}
	if view.Camera != c.view.Camera {
		c.movedBefore, c.moved = c.moved, time.Now()
	}
	if time.Since(c.moved) >= stillAfter || c.moved.Sub(c.movedBefore) >= 2*stillAfter {
		return 1
	}
	// The lesser, since the first painting also builds the figure.
	seconds := min(c.perPixel[0], c.perPixel[1]) * float64(view.Size.X*view.Size.Y)
	return min(max(int(math.Ceil(math.Sqrt(seconds/environmentBudget.Seconds()))), 1), mostCoarseness)
}

// flatten paints a view's environment, with all else that lies behind the particles, into its Backdrop.
func (c *environmentCache) flatten(view View) View {
	if !view.showsEnvironment() {
		return view
	}
	if !c.shows(view) {
		c.paint(view)
	}
	view.Backdrop = c.picture
	view.depth = c.depth
	view.Behind = nil
	return view
}

func (c *environmentCache) shows(v View) bool {
	was := &c.view
	return was.Environment == v.Environment && was.Camera == v.Camera && was.Size == v.Size &&
		was.Background == v.Background && was.Backdrop == v.Backdrop && slices.Equal(was.Behind, v.Behind)
}

func (c *environmentCache) paint(view View) {
	began := time.Now()
	c.view = View{} // A panic must not leave half a picture in use.
	// Painters know a backdrop by its address, so only its memory is reused.
	picture := &image.RGBA{Stride: 4 * view.Size.X, Rect: image.Rectangle{Max: view.Size}}
	if c.picture != nil {
		picture.Pix = c.picture.Pix[:0]
	}
	length := picture.Stride * view.Size.Y
	picture.Pix = slices.Grow(picture.Pix, length)[:length]

	drawBackground(picture, &scenery.Scene{Background: view.Background, Backdrop: view.Backdrop})
	c.depth = c.painter.Paint(picture, view.Environment, view.Camera, func() { c.lines.drawLines(picture, view.Behind, view.Camera) })
	c.picture = picture
	c.view = view
	c.perPixel = [2]float64{time.Since(began).Seconds() / float64(view.Size.X*view.Size.Y), c.perPixel[0]}
}
