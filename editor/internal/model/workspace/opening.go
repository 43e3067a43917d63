package workspace

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// firstSelected returns the emitter to select on opening: the first, in the user's own file. A preset's
// first emitter is often only a backdrop, so there it is the one with the greatest totalSize. A link
// that needs putting right comes before either.
func firstSelected(doc *document.Document) int {
	fx := doc.Effect()
	if faults := doc.LinkFaults(); len(faults) > 0 {
		if link, inRow := document.EmitterIndex(decl.Path(faults[0].Key)); inRow {
			return link
		}
		return WholeEffect
	}
	best := min(0, len(fx.Emitters)-1)
	if doc.Path() != "" {
		return best
	}
	for i := range fx.Emitters {
		if fx.IsEnabled(i) && totalSize(fx, &fx.Emitters[i]) > totalSize(fx, &fx.Emitters[best]) {
			best = i
		}
	}
	return best
}

// totalSize estimates the summed widths of the particles that an emitter spawns by itself in one play.
func totalSize(fx *effect.Effect, e *effect.Emitter) float64 {
	if !e.Enabled {
		return 0
	}
	length := max(fx.Duration-e.Start, 0)
	if e.Length > 0 {
		length = min(length, e.Length)
	}
	births := e.Rate.Max * length
	for _, b := range e.Bursts {
		if b.Trigger == "" {
			births += b.Count.Max * min(b.Cycles, 1+length/max(b.Interval, 0.01))
		}
	}
	return births * e.Size.X.Max
}
