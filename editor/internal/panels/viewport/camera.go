package viewport

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Camera is the viewport's point of view, and the commands that move it.
type Camera struct {
	workspace *workspace.Workspace
	preview   *livepreview.Preview
	scenery   *sceneryPicker
	// size gives the view's size in the window's units, and pixels is the same in device pixels.
	size    func() fyne.Size
	pixels  image.Point
	changed func()

	view       orbit.View
	first      orbit.View // what the effect would open with
	wantsFrame bool       // framing waits until the effect's bounds and the view's size are known
}

// zoom gives how many of the device's pixels one pixel of the game takes up, in a flat view.
func (c *Camera) zoom() float64 {
	return float64(c.pixels.Y) / c.view.Height() / c.workspace.Effect().PixelsPerUnit
}

func (c *Camera) atGamePixels() bool { return c.view.Flat && math.Abs(c.zoom()-1) < 1e-9 }

// LookAtGamePixels shows the effect flat, with one pixel of the game to each of the screen.
func (c *Camera) LookAtGamePixels() {
	if !c.view.Flat {
		c.setFlat(true)
	}
	if c.pixels.Y > 0 {
		c.setView(c.view.Zoomed(1/c.zoom(), 0, 0))
	}
}

// UseViewAsCamera makes the effect's own camera see what the view does.
func (c *Camera) UseViewAsCamera() {
	c.workspace.Document().Set("camera", cameraOf(c.view))
	c.workspace.Report(workspace.Notice, "Pictures of the effect are now taken from this view.")
}

// HasCamera reports whether the effect has a camera of its own.
func (c *Camera) HasCamera() bool { return c.workspace.Effect().Camera != nil }

// LookThroughCamera goes back to the view of the effect's own camera.
func (c *Camera) LookThroughCamera() {
	view, _ := livepreview.FirstView(c.workspace.Effect())
	c.setView(view)
}

func cameraOf(view orbit.View) *effect.Camera {
	// A camera has +Y up, so it cannot look quite straight down.
	const steepest = 89.5 * degree
	view.Pitch = min(max(view.Pitch, -steepest), steepest)
	parts := math.Pow(10, 4-math.Floor(math.Log10(view.Distance)))
	short := func(x float64) float64 { return float64(int64(math.Round(x*parts))) / parts }
	point := func(v orbit.Vector) effect.Vector {
		return effect.Vector{X: effect.Constant(short(v[0])), Y: effect.Constant(short(v[1])), Z: effect.Constant(short(v[2]))}
	}
	_, _, back := view.Axes()
	camera := &effect.Camera{
		Position: point(view.Target.Plus(back.Times(view.Distance))), Target: point(view.Target),
		FieldOfView: math.Round(view.FieldOfView/degree*100) / 100,
	}
	if view.Flat {
		camera.Height = short(view.Height())
	}
	return camera
}

func (c *Camera) screen() orbit.Screen {
	return orbit.Screen{View: c.view, Width: float64(c.size().Width), Height: float64(c.size().Height)}
}

func (c *Camera) aspect() float64 {
	if c.pixels.X < 1 || c.pixels.Y < 1 {
		return 1
	}
	return float64(c.pixels.X) / float64(c.pixels.Y)
}

// resize takes the view's size in device pixels. A view at the game's pixels stays at them.
func (c *Camera) resize(pixels image.Point) {
	if pixels == c.pixels {
		return
	}
	exact := c.atGamePixels()
	c.pixels = pixels
	if exact {
		c.LookAtGamePixels()
	}
	c.frameIfWanted()
	c.changed()
}
