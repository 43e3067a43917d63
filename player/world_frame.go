package player

import (
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// worldDrawing is the memory in which a world builds its frames.
type worldDrawing struct{ builder render.Builder }

// Frame gives all that there is to draw. It is valid until the world's next Frame.
func (w *World) Frame(camera render.Camera) *render.Frame {
	w.switchVersions()
	frame := w.drawing.builder.Begin(camera)
	for _, m := range w.members {
		if m.alive {
			playback.AddTo(&w.drawing.builder, m.in.playing)
		}
	}
	return frame
}
