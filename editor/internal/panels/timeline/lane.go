package timeline

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// laneHeight is that of the effect's own lane, above the emitters' tracks.
const laneHeight float32 = 16

// paintLane shows the effect's duration and its hold, each with edges to drag.
func (t track) paintLane(fx *effect.Effect) {
	t.plate(style.Well, 0, t.top, t.width, t.height)
	end := shownEnd(fx, t.span)
	left, width := t.stretch(0, end)
	t.plate(style.Field, left, t.top, width, t.height)
	t.paintEdge(style.TextDim, end, 3)
	if hold := fx.Hold; hold != nil {
		left, width = t.stretch(hold.Start, hold.End)
		t.block(style.AccentFill, left, t.top, width, t.height)
		t.paintEdge(style.Accent, hold.Start, 2)
		t.paintEdge(style.Accent, hold.End, 2)
	}
}

// laneLabels names the stretches of the lane that have room for it.
func laneLabels(fx *effect.Effect, a axis, u unit, names float32) (labels []label) {
	name := func(text string, from, to float64) {
		left := max(a.place(from), 0) + style.Gap + 2
		right := min(a.place(to), a.width)
		if right-left > widgets.TextWidth(text) {
			labels = append(labels, label{text, style.TextDim, widgets.Rect{
				Position: fyne.NewPos(names+left, 0), Size: fyne.NewSize(right-left, laneHeight-1),
			}})
		}
	}
	switch {
	case fx.Hold != nil:
		name("intro", 0, fx.Hold.Start)
		name("hold", fx.Hold.Start, fx.Hold.End)
		name("after release", fx.Hold.End, fx.Duration)
	case fx.Loop:
		name("one loop, "+u.format(fx.Duration), 0, fx.Duration)
	default:
		name("duration, "+u.format(fx.Duration), 0, fx.Duration)
	}
	return labels
}
