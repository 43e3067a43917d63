package frameedit

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// sheet is the texture with its frames marked. A click adds a frame to the
// sequence, and a drag adds a run of them.
type sheet struct {
	widget.BaseWidget
	widgets.Hover
	model   *model
	raster  *canvas.Raster
	hovered int   // the frame under the pointer, or -1
	first   int   // the frame that was pressed, or -1
	before  []int // the sequence at that press
	// outlines makes the frames stand out, for where they are the thing being edited.
	outlines bool
}

func newSheet(m *model) *sheet {
	s := &sheet{model: m, hovered: -1, first: -1}
	s.Help = "Click a frame to add it to the sequence, or drag to add a run of them. Right-click takes it out."
	s.raster = newRaster(s.paint)
	s.ExtendBaseWidget(s)
	return s
}

func (s *sheet) areas() []widgets.Rect { return frameAreas(s.model.Animation, s.Size()) }

func (s *sheet) spots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for i, area := range s.areas() {
		spots[strconv.Itoa(i)] = centre(area)
	}
	return spots
}

func (s *sheet) MouseDown(e *desktop.MouseEvent) {
	frame := areaAt(s.areas(), e.Position)
	switch {
	case frame < 0:
	case e.Button == desktop.MouseButtonPrimary:
		s.first, s.before = frame, s.model.Sequence
		s.model.change(withRun(s.before, frame, frame))
	case e.Button == desktop.MouseButtonSecondary:
		s.model.commit(slices.DeleteFunc(slices.Clone(s.model.Sequence), func(f int) bool { return f == frame }))
	}
}

func (s *sheet) Dragged(e *fyne.DragEvent) {
	s.setHovered(areaAt(s.areas(), e.Position))
	if s.first >= 0 && s.hovered >= 0 {
		s.model.change(withRun(s.before, s.first, s.hovered))
	}
}

func (s *sheet) MouseUp(*desktop.MouseEvent) { s.DragEnd() }

func (s *sheet) DragEnd() {
	if s.first >= 0 {
		s.first = -1
		s.model.ended()
	}
}

func (s *sheet) MouseMoved(e *desktop.MouseEvent) { s.setHovered(areaAt(s.areas(), e.Position)) }

func (s *sheet) MouseOut() { s.Hover.MouseOut(); s.setHovered(-1) }

func (s *sheet) setHovered(frame int) {
	if frame != s.hovered {
		s.hovered = frame
		s.Refresh()
	}
}

func (s *sheet) paint(p painter) {
	p.fill(p.Rect, style.Well)
	areas := s.areas()
	for frame, area := range areas {
		if slices.Contains(s.model.Sequence, frame) {
			p.fill(p.pixels(area), style.Selection)
		}
	}
	if picture := s.model.Picture; picture != nil {
		p.region(picture, picture.Rect, widgets.Rect{Size: s.Size()})
	}
	ink := style.FieldOn
	if s.outlines && s.model.Picture != nil {
		p.outline(fitted(s.model.Picture.Rect.Size(), widgets.Rect{Size: s.Size()}), ink)
		ink = style.Accent
	}
	for _, area := range areas {
		p.outline(area, ink)
	}
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer {
	highlight := newHighlight()
	missing := widgets.NewText("The texture is missing.", style.TextDim)
	missing.Alignment = fyne.TextAlignCenter
	var numbers labels
	parts := &widgets.Parts{}
	parts.Arrange = func(size fyne.Size) {
		s.raster.Resize(size)
		missing.Resize(size)
		widgets.SetVisible(missing, s.model.Picture == nil)
		areas := s.areas()
		for frame, area := range areas {
			ink := style.TextDim
			if slices.Contains(s.model.Sequence, frame) {
				ink = style.Accent
			}
			numbers.corner(area, frame, ink)
			if frame == s.hovered {
				place(highlight, area)
			}
		}
		widgets.SetVisible(highlight, s.hovered >= 0 && s.hovered < len(areas))
		parts.List = numbers.after(s.raster, missing, highlight)
	}
	parts.Arrange(s.Size())
	return parts
}
