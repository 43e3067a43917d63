package viewport

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// zoom gives how many of the device's pixels one pixel of the game takes up, in a flat view.
func (p *Panel) zoom() float64 {
	return float64(p.pixels.Y) / p.view.Height() / p.workspace.Effect().PixelsPerUnit
}

func (p *Panel) atGamePixels() bool { return p.view.Flat && math.Abs(p.zoom()-1) < 1e-9 }

// LookAtGamePixels shows the effect flat, with one pixel of the game to each of the screen.
func (p *Panel) LookAtGamePixels() {
	if !p.view.Flat {
		p.setFlat(true)
	}
	if p.pixels.Y > 0 {
		p.look(p.view.Zoomed(1/p.zoom(), 0, 0))
	}
}

// UseViewAsCamera makes the effect's own camera see what the view does.
func (p *Panel) UseViewAsCamera() {
	p.workspace.Document().Set("camera", cameraOf(p.view))
	p.workspace.Report(workspace.Notice, "Pictures of the effect are now taken from this view.")
}

// HasCamera reports whether the effect has a camera of its own.
func (p *Panel) HasCamera() bool { return p.workspace.Effect().Camera != nil }

// LookThroughCamera goes back to the view of the effect's own camera.
func (p *Panel) LookThroughCamera() {
	view, _ := livepreview.FirstView(p.workspace.Effect())
	p.look(view)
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
