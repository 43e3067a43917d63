package frameedit

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// Strip shows a frame sequence in a row, StripHeight high. Its entries can be
// dragged where they are, and a click opens the builder.
type Strip struct {
	sequenceView
	builder *builder // while it is open
}

// NewStrip returns a strip that calls changed with each new sequence, and ended
// after the last one of a gesture.
func NewStrip(help string, changed func(sequence []int), ended func()) *Strip {
	s := &Strip{}
	s.ExtendBaseWidget(s)
	s.init(&model{ended: ended}, help, "Choose frames…", StripHeight-2)
	s.clicked = s.open
	s.model.change = func(sequence []int) {
		if !slices.Equal(sequence, s.model.Sequence) {
			a := s.model.Animation
			a.Sequence = sequence
			s.SetAnimation(a)
			changed(sequence)
		}
	}
	return s
}

// SetAnimation shows an animation, in the open builder too, without calling back.
func (s *Strip) SetAnimation(a Animation) {
	if a.equal(s.model.Animation) {
		return
	}
	s.model.Animation = a
	s.repaint()
	if s.builder != nil {
		s.builder.repaint()
	}
}

// ReleasePicture lets go of the texture, unless the open builder shows it.
func (s *Strip) ReleasePicture() {
	if s.builder == nil {
		s.model.Picture = nil
	}
}

// SetDimmed fades the frames. They can still be edited.
func (s *Strip) SetDimmed(dimmed bool) { colorpick.Fade(s.raster, dimmed) }

// Spots gives the centre of each entry shown, by its place, for widgets.NameSpots.
func (s *Strip) Spots() map[string]fyne.Position { return s.spots() }

// DragEnd implements fyne.Draggable.
func (s *Strip) DragEnd() {
	s.selected = -1 // only the builder has keys that act on a selection
	s.sequenceView.DragEnd()
}

func (s *Strip) open() {
	b := newBuilder(s.model)
	s.builder = b
	popover := widgets.ShowPopoverBelow(s, b.content, builderSize)
	popover.OnKey = b.key
	b.sequencePlayer.clock.Start()
	popover.OnClosed = func() {
		b.sequencePlayer.clock.Stop()
		s.builder = nil
	}
}
