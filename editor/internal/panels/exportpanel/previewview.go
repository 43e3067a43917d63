package exportpanel

import (
	"fmt"
	"image"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A previewView shows the preview's frames, above its buttons.
type previewView struct {
	content    *fyne.Container
	preview    *preview
	background *canvas.Rectangle
	picture    *canvas.Image
	counter    *canvas.Text
	play       *widgets.Button
	transport  []*widgets.Button
	backdrops  []*widgets.Button
}

func newPreviewView(p *preview) *previewView {
	s := &previewView{preview: p, background: canvas.NewRectangle(style.Well), picture: &canvas.Image{}, counter: widgets.NewText("", style.TextDim)}
	s.play = named("play", widgets.NewIconButton(theme.MediaPauseIcon(), "Play the exported frames, or hold one still.", p.togglePlay))
	s.transport = []*widgets.Button{
		named("back", widgets.NewIconButton(theme.NavigateBackIcon(), "Show the frame before. Before the first comes the last.", func() { p.stepBy(-1) })),
		s.play,
		named("on", widgets.NewIconButton(theme.NavigateNextIcon(), "Show the next frame. After the last comes the first.", func() { p.stepBy(1) })),
	}
	objects := []fyne.CanvasObject{s.background, named("picture", s.picture), s.counter, s.transport[0], s.play, s.transport[2]}
	for _, b := range backdrops {
		button := widgets.NewButton(b.name, "Play the frames over this. It is not exported.", func() { p.setBackdrop(b) })
		button.Style = widgets.Quiet
		s.backdrops, objects = append(s.backdrops, button), append(objects, named(strings.ToLower(b.name), button))
	}
	s.content = widgets.Arranged(fyne.Size{}, s.arrange, objects...)
	return s
}

func (s *previewView) arrange(size fyne.Size) {
	widgets.Place(s.background, 0, 0, size.Width, size.Height-style.BarHeight)
	left := style.Margin - style.Gap
	right := size.Width - style.Margin
	y := size.Height - (style.BarHeight+style.ControlHeight)/2
	for _, button := range s.transport {
		widgets.Place(button, left, y, style.ControlHeight, style.ControlHeight)
		left += style.ControlHeight
	}
	for i := len(s.backdrops) - 1; i >= 0; i-- {
		width := s.backdrops[i].MinSize().Width
		right -= width
		widgets.Place(s.backdrops[i], right, y, width, style.ControlHeight)
	}
	widgets.Place(s.counter, left+style.Gap, y, right-left-style.Gap, style.ControlHeight)
	s.show()
}

func (s *previewView) show() {
	p := s.preview
	for i, button := range s.backdrops {
		button.SetOn(backdrops[i] == p.wanted.backdrop)
	}
	for _, button := range s.transport {
		widgets.SetVisible(button, !p.followsTimeline)
	}
	if p.playing {
		s.play.SetIcon(theme.MediaPauseIcon())
	} else {
		s.play.SetIcon(theme.MediaPlayIcon())
	}
	rendered := p.shown
	widgets.SetVisible(s.picture, rendered.picture != nil)
	if rendered.picture == nil {
		widgets.SetText(s.counter, "", style.TextDim)
		return
	}
	widgets.SetText(s.counter, fmt.Sprintf("%d of %d", rendered.frame+1, rendered.plan.Count), style.TextDim)
	pixel, room := 1/widgets.CanvasOf(s.content).Scale(), s.background.Size()
	zoom := zoomToFit(rendered.picture.Rect.Size(), room.Width/pixel, room.Height/pixel)
	width, height := float32(rendered.picture.Rect.Dx())*zoom*pixel, float32(rendered.picture.Rect.Dy())*zoom*pixel
	widgets.Place(s.picture, float32(int((room.Width-width)/2)), float32(int((room.Height-height)/2)), width, height)
	s.picture.ScaleMode = canvas.ImageScalePixels
	if zoom < 1 {
		s.picture.ScaleMode = canvas.ImageScaleFastest
	}
	if s.picture.Image != image.Image(rendered.picture) {
		s.picture.Image = rendered.picture
		s.picture.Refresh()
	}
}

// zoomToFit enlarges only by whole numbers, so that every pixel is shown as it is.
func zoomToFit(size image.Point, width, height float32) float32 {
	zoom := min(width/float32(size.X), height/float32(size.Y))
	if zoom < 1 {
		return max(zoom, 0)
	}
	return float32(math.Floor(float64(zoom)))
}

func named[T fyne.CanvasObject](name string, object T) T {
	widgets.Name(object, "export."+name)
	return object
}
