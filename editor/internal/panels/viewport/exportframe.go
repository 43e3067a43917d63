package viewport

import (
	"image"
	"image/draw"
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/livepreview/environment"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

// An exportView puts an export's frame in the place of the particles. The frame is part of the backdrop, so that
// handles stay in front of it.
type exportView struct {
	// frame is nil while the live effect shows.
	frame *workspace.ExportFrame
	// cached is the last backdrop made, and layout what it was made from.
	layout exportLayout
	cached *image.RGBA
}

type exportLayout struct {
	frame      *workspace.ExportFrame
	background backgroundLayout
	place      image.Rectangle
}

// ShowExportFrame shows a frame of an export in the place of the live effect, or with nil the effect again.
func (p *Panel) ShowExportFrame(frame *workspace.ExportFrame) {
	p.exported = exportView{frame: frame}
	p.modeChanged()
}

func (e *exportView) caption() string {
	if e.frame == nil {
		return ""
	}
	return e.frame.Caption
}

// replaceParticles changes a view to show the frame over the plain backdrop. The grid and scenery would cover it.
func (e *exportView) replaceParticles(view *livepreview.View, behind *backdrop, camera *Camera, scale float32) {
	if e.frame == nil || view.Overdraw || camera.pixels.X < 1 || camera.pixels.Y < 1 {
		return
	}
	view.HidesParticles = true
	view.Behind = nil
	view.Environment = environment.Environment{Background: view.Background}
	view.Backdrop = behind.picture(camera, scale)
	screen := orbit.Screen{View: camera.view, Width: float64(camera.pixels.X), Height: float64(camera.pixels.Y)}
	place := placeOf(e.frame, screen)
	if e.frame.Draw == nil || place.Empty() {
		return
	}
	if layout := (exportLayout{e.frame, behind.layout, place}); layout != e.layout {
		e.layout = layout
		e.cached = image.NewRGBA(image.Rectangle{Max: camera.pixels})
		var under image.Image = image.NewUniform(view.Background)
		if view.Backdrop != nil {
			under = view.Backdrop
		}
		draw.Draw(e.cached, e.cached.Rect, under, image.Point{}, draw.Src)
		e.frame.Draw(e.cached, place)
	}
	view.Backdrop = e.cached
}

// placeOf gives where a frame lies on the screen, facing the eye as a sprite does. It is empty behind the eye.
func placeOf(frame *workspace.ExportFrame, screen orbit.Screen) image.Rectangle {
	const farthest = 1 << 24
	pixel, middle := screen.PixelAt(frame.Middle), screen.Project(frame.Middle)
	width, height := frame.Width/pixel, frame.Height/pixel
	if !(pixel > 0 && width+height+math.Abs(middle.X)+math.Abs(middle.Y) < farthest) {
		return image.Rectangle{}
	}
	whole := func(length float64) int { return int(math.Round(length)) }
	return image.Rect(0, 0, whole(width), whole(height)).Add(image.Pt(whole(middle.X-width/2), whole(middle.Y-height/2)))
}
