package frameedit

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	// StripHeight is the height that a Strip needs.
	StripHeight float32 = 32
	// removalDistance is how far above or below the tiles an entry must be dragged to be removed.
	removalDistance float32 = 28
)

// model is the animation being edited, shared by a Strip and its builder.
type model struct {
	Animation
	change func(sequence []int)
	ended  func()
}

func (m *model) commit(sequence []int) {
	m.change(sequence)
	m.ended()
}

// sequenceView shows the sequence as tiles, which are dragged to reorder or remove them.
type sequenceView struct {
	widget.BaseWidget
	widgets.Hover
	model        *model
	smallestTile float32
	emptyText    string
	clicked      func() // may be nil
	raster       *canvas.Raster
	selected     int
	drag         *sequenceDrag
}

type sequenceDrag struct {
	before []int
	from   int // -1 if the press was on no entry
	tiles  tiling
}

func (r *sequenceView) init(m *model, help, emptyText string, smallestTile float32) {
	r.model = m
	r.Help = help
	r.emptyText = emptyText
	r.smallestTile = smallestTile
	r.selected = -1
	r.raster = newRaster(func(p painter) {
		for i := range r.shown() {
			tile := r.tiling().tile(i)
			p.frame(m.Animation, m.Sequence[i], tile)
			p.fill(p.pixels(numberArea(tile, m.Sequence[i])), style.Faded(style.Well, 0.8))
		}
	})
}

func (r *sequenceView) repaint() {
	if r.selected >= len(r.model.Sequence) {
		r.selected = -1
	}
	r.raster.Refresh()
	r.Refresh()
}

func (r *sequenceView) tiling() tiling {
	if r.drag != nil {
		return r.drag.tiles // tiles must not change size under the pointer
	}
	return tilingFor(len(r.model.Sequence), r.Size(), r.smallestTile, StripHeight)
}

// shown is how many entries have a tile. If some have none, the last tile counts them.
func (r *sequenceView) shown() int {
	if room := r.tiling().room(); len(r.model.Sequence) > room {
		return room - 1
	}
	return len(r.model.Sequence)
}

func (r *sequenceView) entryAt(at fyne.Position) int {
	if entry := r.tiling().nearest(at); entry < r.shown() {
		return entry
	}
	return -1
}

func (r *sequenceView) spots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for i := range r.shown() {
		spots[strconv.Itoa(i)] = centre(r.tiling().tile(i))
	}
	return spots
}

func (r *sequenceView) remove(entry int) {
	if entry >= 0 {
		r.selected = min(r.selected, len(r.model.Sequence)-2)
		r.model.commit(without(r.model.Sequence, entry))
	}
}

// Tapped implements fyne.Tappable.
func (r *sequenceView) Tapped(e *fyne.PointEvent) {
	if r.clicked != nil {
		r.clicked()
		return
	}
	r.selected = r.entryAt(e.Position)
	r.Refresh()
}

// TappedSecondary implements fyne.SecondaryTappable.
func (r *sequenceView) TappedSecondary(e *fyne.PointEvent) { r.remove(r.entryAt(e.Position)) }

// Dragged implements fyne.Draggable.
func (r *sequenceView) Dragged(e *fyne.DragEvent) {
	if r.drag == nil {
		r.drag = &sequenceDrag{before: r.model.Sequence, from: r.entryAt(e.Position.Subtract(e.Dragged)), tiles: r.tiling()}
	}
	d := r.drag
	switch {
	case d.from < 0:
	case e.Position.Y < -removalDistance || e.Position.Y > r.Size().Height+removalDistance:
		r.selected = -1
		r.model.change(without(d.before, d.from))
	default:
		r.selected = min(d.tiles.nearest(e.Position), len(d.before)-1)
		r.model.change(moved(d.before, d.from, r.selected))
	}
	r.Refresh()
}

// DragEnd implements fyne.Draggable.
func (r *sequenceView) DragEnd() {
	r.drag = nil
	r.model.ended()
	r.repaint()
}

// Cursor implements desktop.Cursorable.
func (r *sequenceView) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (r *sequenceView) CreateRenderer() fyne.WidgetRenderer {
	plate := widgets.NewPlate(style.Field)
	note := widgets.NewText("", style.TextDim)
	highlight := newHighlight()
	note.Alignment = fyne.TextAlignCenter
	var numbers labels
	parts := &widgets.Parts{Min: func() fyne.Size { return fyne.NewSize(2*StripHeight, StripHeight) }}
	parts.Arrange = func(size fyne.Size) {
		tiles := r.tiling()
		shown := r.shown()
		sequence := r.model.Sequence
		r.raster.Resize(size)
		for i := range shown {
			numbers.corner(tiles.tile(i), sequence[i], style.Text)
		}
		noted := widgets.Rect{Size: size}
		text := r.emptyText
		if len(sequence) > 0 {
			noted = tiles.tile(shown)
			text = fmt.Sprintf("+%d", len(sequence)-shown)
		}
		for _, object := range []fyne.CanvasObject{plate, note} {
			place(object, noted)
			widgets.SetVisible(object, len(sequence) == 0 || shown < len(sequence))
		}
		widgets.SetText(note, text, style.TextDim)
		place(highlight, tiles.tile(max(r.selected, 0)))
		widgets.SetVisible(highlight, r.selected >= 0 && r.selected < shown)
		parts.List = numbers.after(r.raster, plate, note, highlight)
	}
	parts.Arrange(r.Size())
	return parts
}
