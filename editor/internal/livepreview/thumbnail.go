package livepreview

import (
	"context"
	"image"
	"image/color"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render/raster"
)

// When a thumbnail is taken, as a share of the effect's total particle time: early for a one-shot,
// while it is still bright, and late for a loop, once it has filled.
const (
	thumbnailMomentOneShot = 0.25
	thumbnailMomentLoop    = 0.75
)

// FirstView gives the view of an effect's own camera, or else the usual one.
func FirstView(fx *effect.Effect) (view orbit.View, ownCamera bool) {
	if camera, ok := playback.Camera(fx); ok {
		return orbit.Through(camera), true
	}
	return orbit.Default(fx.Dimensions == 2), false
}

// Thumbnail draws a small picture of any effect in the background, once the
// preview has started. done runs on the UI thread, unless nothing can be drawn.
func (p *Preview) Thumbnail(fx *effect.Effect, files *assets.Set, width, height int, done func(*image.RGBA)) {
	crash.Go("Drawing a thumbnail", func() {
		select {
		case <-p.lifetime.Done():
			return
		case <-p.started:
		}
		if picture := p.DrawThumbnail(context.Background(), fx, files, width, height); picture != nil {
			p.post(func() { done(picture) })
		}
	})
}

// DrawThumbnail is [Preview.Thumbnail] for a background goroutine that waits for the picture. It gives nil if
// nothing can be drawn, or if ctx ends first.
func (p *Preview) DrawThumbnail(ctx context.Context, fx *effect.Effect, files *assets.Set, width, height int) *image.RGBA {
	p.thumbnails <- struct{}{}
	defer func() { <-p.thumbnails }()
	program, _ := playback.Compile(fx, files) // A missing texture shows as its placeholder.
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	scene, ok := newThumbnailScene(picture, program, func() bool { return ctx.Err() != nil || !p.running() })
	if !ok || ctx.Err() != nil {
		return nil
	}
	scene.painter.renderer.Supersample = 2
	scene.draw(picture)
	return picture
}

// A thumbnailScene is an effect at a typical moment, framed for a small picture.
type thumbnailScene struct {
	instance *playback.Instance
	view     orbit.View
	painter  softwarePainter
}

func (t *thumbnailScene) draw(into *image.RGBA) {
	scene := &scenery.Scene{Frame: *t.instance.Frame(t.view.Camera()), Background: color.RGBA(style.Well)}
	if still.CheckWork(&scene.Frame, into.Rect.Size().Mul(max(t.painter.renderer.Supersample, 1))) != nil {
		scene.Frame.Batches = nil // The view says why, once the effect is opened.
	}
	t.painter.paint(into, scene)
}

// newThumbnailScene frames an effect for pictures the size of draft, which it draws on.
func newThumbnailScene(draft *image.RGBA, program *playback.Program, giveUp func() bool) (*thumbnailScene, bool) {
	survey, ok := surveyOf(program, &inputreplay.Recording{}, playback.NewCheckpoints(0), giveUp)
	if !ok || draft.Rect.Empty() {
		return nil, false
	}
	moment := thumbnailMomentOneShot
	if program.Effect().Loop {
		moment = thumbnailMomentLoop
	}
	instance := program.Play()
	instance.Seek(survey.timeOfShare(moment))

	view, _ := FirstView(program.Effect())
	var seen visibleBounds
	seen.add(instance.Frame(view.Camera()))
	size := draft.Rect.Size()
	if box, ok := seen.box(); ok {
		view = view.Fitted(box, float64(size.X)/float64(size.Y), 0.8)
	}
	m := &thumbnailScene{instance: instance, view: view}
	m.painter.renderer = raster.Renderer{Workers: 1} // The other cores are the viewport's.
	// Textures are partly transparent, so draw once and zoom in on the pixels that are lit.
	m.draw(draft)
	m.view = zoomToContent(view, draft, style.Well)
	return m, true
}

// zoomToContent zooms a view in on what stands out from the background of its picture.
func zoomToContent(view orbit.View, picture *image.RGBA, background color.NRGBA) orbit.View {
	const leastContrast, share, mostZoom = 28, 0.86, 4
	var lit image.Rectangle
	size := picture.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			c := picture.RGBAAt(x, y)
			if max(int(c.R)-int(background.R), int(c.G)-int(background.G), int(c.B)-int(background.B)) >= leastContrast {
				lit = lit.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if lit.Empty() {
		return view
	}
	width := float64(size.X)
	height := float64(size.Y)
	twiceOff := lit.Min.Add(lit.Max).Sub(size)
	zoom := min(share*width/float64(lit.Dx()), share*height/float64(lit.Dy()), mostZoom)
	return view.Panned(-float64(twiceOff.X)/2/height, float64(twiceOff.Y)/2/height).Zoomed(zoom, 0, 0)
}
