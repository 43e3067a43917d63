package player

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/draw/compose"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// worldDrawing is what a world needs to build its frames.
type worldDrawing struct {
	// aspect is 0 unless the game has set it.
	aspect float32
	// builder builds each member's frame in turn, for the composer to copy.
	builder  render.Builder
	composer compose.Composer
}

// SetAspect gives the picture's width over its height. Until then, and at 0, a camera with no Projection of
// its own culls nothing to its left or right. A negative or non-finite aspect changes nothing.
func (w *World) SetAspect(aspect float32) {
	if exact.Usable(float64(aspect)) {
		w.drawing.aspect = aspect
	}
}

// Frame gives all that the camera can see, by layer, then from back to front, and then in order of play. Batches
// of any effects are joined wherever that changes no pixel. It is valid until the world's next Frame.
func (w *World) Frame(camera render.Camera) *render.Frame {
	w.switchVersions()
	d := &w.drawing
	view := compose.NewView(camera, d.aspect)
	d.composer.Begin(camera, view)
	// Worked out once, and not for each member.
	matrices := render.Camera{View: camera.ViewMatrix(), Projection: camera.ProjectionMatrix(d.aspect)}
	for _, m := range w.members {
		if !m.alive || !m.inView(&view) {
			continue
		}
		frame := d.builder.Begin(matrices)
		playback.AddTo(&d.builder, m.in.playing)
		d.composer.Add(frame, compose.Place{
			Layer: m.layer, Origin: m.in.Transform().Position, Flat: m.program.Effect().Dimensions == 2, ByDepth: m.effectPool.outline.ByDepth,
		})
	}
	return d.composer.Finish()
}

// inView reports whether a member may show, and wakes it if so.
func (m *member) inView(view *compose.View) bool {
	if m.effectPool.outline.Unbounded {
		return true
	}
	if m.sleep.asleep {
		if !view.Sees(m.territory()) {
			return false
		}
		m.wake()
	}
	// Most of what shows has its origin in the picture, and needs no measuring.
	p := m.in.Transform().Position
	if view.Sees(extent.Box{}.Moved(p.X, p.Y, p.Z)) {
		m.sleep.unseen = 0
		return true
	}
	box := m.effectPool.outline.Box(m.in.playing)
	if m.maySleep() {
		m.observe(box, view)
	}
	return !box.Empty() && view.Sees(box)
}
