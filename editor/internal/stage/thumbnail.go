package stage

import (
	"image"
	"image/color"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/orbit"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// How far through its particles' living an effect looks most like itself: a
// blast while it is still bright, a loop once it has filled.
const (
	primeOfBlast = 0.25
	primeOfLoop  = 0.75
)

// FirstView gives the view of an effect's own camera, or else the usual one.
func FirstView(fx *effect.Effect) (view orbit.View, ownCamera bool) {
	if camera, ok := playback.Camera(fx); ok {
		return orbit.Through(camera), true
	}
	return orbit.Default(fx.Dimensions == 2), false
}

// Thumbnail draws a small picture of any effect in the background, once the
// stage has started. done runs on the UI thread, unless nothing can be drawn.
func (s *Stage) Thumbnail(fx *effect.Effect, files *assets.Set, width, height int, done func(*image.RGBA)) {
	go func() {
		select {
		case <-s.life.Done():
			return
		case <-s.started:
		}
		s.thumbnails <- struct{}{}
		defer func() { <-s.thumbnails }()
		program, _ := playback.Compile(fx, files) // A missing texture shows as its placeholder.
		if picture := image.NewRGBA(image.Rect(0, 0, width, height)); s.drawThumbnail(picture, program) {
			s.later(func() { done(picture) })
		}
	}()
}

func (s *Stage) drawThumbnail(into *image.RGBA, program *playback.Program) bool {
	survey, ok := surveyOf(program, func() bool { return !s.running() })
	if !ok || into.Rect.Empty() {
		return false
	}
	prime := primeOfBlast
	if program.Effect().Loop {
		prime = primeOfLoop
	}
	instance := program.Play()
	instance.Seek(survey.timeOfShare(prime))

	view, _ := FirstView(program.Effect())
	var seen crowd
	seen.add(instance.Frame(view.Camera()))
	if box, ok := seen.box(); ok {
		// A box's corners are empty, so it may overflow the picture a little.
		view = view.Fitted(box, float64(into.Rect.Dx())/float64(into.Rect.Dy()), 1.35)
	}
	frame := instance.Frame(view.Camera())
	drawn, _ := s.easel.draw(into, View{Camera: frame.Camera, Background: color.RGBA(look.Well)}, frame.Batches)
	return drawn
}
