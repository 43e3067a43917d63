package livepreview

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// An Annotator reads the instance that is about to be drawn, off the UI thread, and gives lines to
// draw in front. shown is called on the UI thread if that picture goes on show.
type Annotator func(in *playback.Instance, time float64, hidden []bool) (lines []scenery.Line, shown func())

// annotate adds the annotator's lines to the request's view.
func (r *request) annotate(in *playback.Instance) (shown func()) {
	if r.view.Annotator == nil {
		return nil
	}
	lines, shown := r.view.Annotator(in, r.transport.time, r.hidden)
	r.view.InFront = slices.Concat(r.view.InFront, lines)
	return shown
}
