package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// Edge is the side of a Split that its panel is docked to.
type Edge int

// The edges.
const (
	Left Edge = iota
	Right
	Top
	Bottom
)

// Split docks a panel beside the rest, with a thin line between them that can
// be dragged. The panel keeps its size as the window changes. If it is hidden, the rest takes its room.
type Split struct {
	widget.BaseWidget
	// Extent is the width or height that the panel has when there is room.
	Extent float32
	// DefaultExtent is what a double click on the line goes back to.
	DefaultExtent float32
	// Yields hides the panel while there is no room for both, where they would otherwise overlap.
	Yields bool
	// Auto, if set, adapts Extent to the room that panel and rest share, until the user drags the line.
	Auto func(extent, room float32) float32
	// Dragged is set once the user has chosen Extent. A double click on the line clears it.
	Dragged bool

	edge        Edge
	panel, rest fyne.CanvasObject
}

// NewSplit docks panel to an edge of rest.
func NewSplit(edge Edge, extent float32, panel, rest fyne.CanvasObject) *Split {
	s := &Split{Extent: extent, DefaultExtent: extent, edge: edge, panel: panel, rest: rest}
	s.ExtendBaseWidget(s)
	return s
}

// along and across measure a size in the direction that is split, and the other.
func (s *Split) along(size fyne.Size) float32 { return s.turned(size).Width }

func (s *Split) across(size fyne.Size) float32 { return s.turned(size).Height }

func (s *Split) turned(size fyne.Size) fyne.Size {
	if s.edge == Top || s.edge == Bottom {
		return fyne.NewSize(size.Height, size.Width)
	}
	return size
}

func (s *Split) fitted(extent float32) float32 {
	room := s.along(s.Size()) - 1 - s.along(s.rest.MinSize())
	return float32(int(max(min(extent, room), s.along(s.panel.MinSize()))))
}

// shownExtent gives the width or height that the panel now has.
func (s *Split) shownExtent() float32 {
	if s.Auto == nil || s.Dragged {
		return s.fitted(s.Extent)
	}
	return s.fitted(s.Auto(s.Extent, s.along(s.Size())-1))
}

// CreateRenderer implements fyne.Widget.
func (s *Split) CreateRenderer() fyne.WidgetRenderer {
	const reach = 3
	line := canvas.NewRectangle(style.Divider)
	grip := &splitGrip{split: s, Hover: Hover{Help: "Drag to resize the panels. Double-click to undo your resizing."}}
	grip.ExtendBaseWidget(grip)
	return &Parts{
		List: []fyne.CanvasObject{s.rest, s.panel, line, grip},
		Min: func() fyne.Size {
			panel := s.panel.MinSize()
			rest := s.rest.MinSize()
			if !s.panel.Visible() && !s.Yields {
				return rest
			}
			return s.turned(fyne.NewSize(s.along(panel)+1+s.along(rest), max(s.across(panel), s.across(rest))))
		},
		Arrange: func(size fyne.Size) {
			put := func(object fyne.CanvasObject, from, length float32) {
				if s.edge == Right || s.edge == Bottom {
					from = s.along(size) - from - length
				}
				at, extent := s.turned(fyne.NewSize(from, 0)), s.turned(fyne.NewSize(length, s.across(size)))
				Place(object, at.Width, at.Height, extent.Width, extent.Height)
			}
			if s.Yields {
				SetVisible(s.panel, s.along(size) > s.along(s.panel.MinSize())+s.along(s.rest.MinSize()))
			}
			SetVisible(line, s.panel.Visible())
			SetVisible(grip, s.panel.Visible())
			if !s.panel.Visible() {
				put(s.rest, 0, s.along(size))
				return
			}
			extent := s.shownExtent()
			put(s.panel, 0, extent)
			put(line, extent, 1)
			put(grip, extent-reach, 2*reach+1)
			put(s.rest, extent+1, s.along(size)-extent-1)
		},
	}
}

type splitGrip struct {
	widget.BaseWidget
	Hover
	split    *Split
	dragging bool
	clicks   DoubleClick
}

func (g *splitGrip) Dragged(e *fyne.DragEvent) {
	s := g.split
	if !g.dragging {
		g.dragging = true
		s.Extent = s.shownExtent()
		s.Dragged = true
	}
	moved := s.along(fyne.NewSize(e.Dragged.DX, e.Dragged.DY))
	if s.edge == Right || s.edge == Bottom {
		moved = -moved
	}
	s.Extent += moved
	s.Refresh()
}

func (g *splitGrip) DragEnd() { g.dragging, g.split.Extent = false, g.split.fitted(g.split.Extent) }

// MouseDown also keeps presses from the panels that the grip overlaps.
func (g *splitGrip) MouseDown(e *desktop.MouseEvent) {
	if s := g.split; g.clicks.Press(e.AbsolutePosition) {
		s.Extent = s.DefaultExtent
		s.Dragged = false
		s.Refresh()
	}
}

func (g *splitGrip) MouseUp(*desktop.MouseEvent) {}

func (g *splitGrip) Cursor() desktop.Cursor {
	if g.split.edge == Top || g.split.edge == Bottom {
		return desktop.VResizeCursor
	}
	return desktop.HResizeCursor
}

func (g *splitGrip) CreateRenderer() fyne.WidgetRenderer { return &Parts{Arrange: func(fyne.Size) {}} }
