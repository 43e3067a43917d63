package gradientedit

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	// inset keeps the markers of the first and last stops inside the track.
	inset float32 = 8
	// reach is how far from a stop a press still grabs it.
	reach float32 = 8
	// removalDistance is how far above or below the track a stop must be dragged to go.
	removalDistance float32 = 28
)

// model is the gradient being edited, shared by a Bar and its popover.
type model struct {
	stops    stops
	selected int // -1 for none
	change   func(edited stops, selected int)
	ended    func()
}

func (m *model) commit(edited stops, selected int) {
	m.change(edited, selected)
	m.ended()
}

// remove takes a stop out, and selects its neighbour.
func (m *model) remove(index int) {
	m.commit(m.stops.orWhite().without(index), max(index-1, 0))
}

// track is a gradient with a marker on each stop.
type track struct {
	widget.BaseWidget
	widgets.Hover
	model *model
	// emptyText, if set, stands in for an unset gradient, and a press then adds no stop.
	emptyText string
	clicked   func() // may be nil
	raster    *canvas.Raster
	drag      *stopDrag
}

type stopDrag struct {
	before stops
	index  int
	from   fyne.Position
}

func (t *track) init(m *model) {
	t.model = m
	t.Help = "Click to add a stop, or click a stop to colour it. Drag a stop to move it (Ctrl snaps), or away to remove it."
	t.raster = colorpick.NewColorRaster(func(x, _ float64) color.NRGBA {
		return curves.Gradient{Stops: m.stops}.At(t.timeAt(float32(x) * t.Size().Width))
	})
}

func (t *track) repaint() {
	t.raster.Refresh()
	t.Refresh()
}

func (t *track) empty() bool { return len(t.model.stops) == 0 && t.emptyText != "" }

func (t *track) span() float32 { return max(t.Size().Width-2*inset, 1) }

func (t *track) timeAt(x float32) float64 { return float64((x - inset) / t.span()) }

func (t *track) xOf(stop curves.Stop) float32 { return inset + float32(stop.Time)*t.span() }

func (t *track) stopAt(at fyne.Position) int {
	return t.model.stops.orWhite().nearest(t.timeAt(at.X), float64(reach/t.span()))
}

// Spots gives the centre of each stop's marker, by its index, for widgets.NameSpots.
func (t *track) Spots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for i, stop := range t.model.stops.orWhite() {
		spots[strconv.Itoa(i)] = fyne.NewPos(t.xOf(stop), t.Size().Height/2)
	}
	return spots
}

// MouseDown implements desktop.Mouseable.
func (t *track) MouseDown(e *desktop.MouseEvent) {
	if e.Button != desktop.MouseButtonPrimary || t.empty() {
		return
	}
	widgets.CanvasOf(t.raster).Unfocus() // so that a half-typed value lands on the stop it was meant for
	edited := t.model.stops
	index := t.stopAt(e.Position)
	if index < 0 {
		edited, index = edited.orWhite().added(onBar(t.timeAt(e.Position.X), 100))
	}
	t.drag = &stopDrag{before: edited.orWhite(), index: index, from: e.Position}
	t.model.change(edited, index)
}

// Dragged implements fyne.Draggable.
func (t *track) Dragged(e *fyne.DragEvent) {
	d := t.drag
	if d == nil {
		return
	}
	if y := e.Position.Y; y < -removalDistance || y > t.Size().Height+removalDistance {
		t.model.change(d.before.without(d.index), -1)
		return
	}
	divisions := 200.0
	if widgets.HasCtrl(widgets.Modifiers()) {
		divisions = 20
	}
	time := d.before[d.index].Time + float64((e.Position.X-d.from.X)/t.span())
	t.model.change(d.before.moved(d.index, onBar(time, divisions)))
}

// DragEnd implements fyne.Draggable.
func (t *track) DragEnd() {
	if t.drag != nil {
		t.drag = nil
		t.model.ended()
		t.repaint()
	}
}

// MouseUp implements desktop.Mouseable.
func (t *track) MouseUp(*desktop.MouseEvent) { t.DragEnd() }

// Tapped implements fyne.Tappable.
func (t *track) Tapped(*fyne.PointEvent) {
	if t.clicked != nil {
		t.clicked()
	}
}

// Cursor implements desktop.Cursorable.
func (t *track) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (t *track) CreateRenderer() fyne.WidgetRenderer {
	plate := widgets.NewPlate(style.Field)
	note := widgets.NewText("", style.TextDim)
	note.Alignment = fyne.TextAlignCenter
	var markers []*canvas.Rectangle
	parts := &widgets.Parts{Min: func() fyne.Size { return fyne.NewSize(60, style.ControlHeight) }}
	parts.Arrange = func(size fyne.Size) {
		if t.empty() {
			plate.Resize(size)
			note.Resize(size)
			widgets.SetText(note, t.emptyText, style.TextDim)
			parts.List = []fyne.CanvasObject{plate, note}
			return
		}
		t.raster.Resize(size)
		shown := t.model.stops.orWhite()
		for len(markers) < len(shown) {
			markers = append(markers, &canvas.Rectangle{})
		}
		parts.List = []fyne.CanvasObject{t.raster}
		for i, stop := range shown {
			t.arrangeMarker(markers[i], stop, i == t.model.selected && (t.clicked == nil || t.drag != nil))
			parts.List = append(parts.List, markers[i])
		}
	}
	parts.Arrange(t.Size())
	return parts
}

// arrangeMarker outlines a stop in whichever of light and dark shows on its colour. It is round, or
// square if it follows a parameter.
func (t *track) arrangeMarker(marker *canvas.Rectangle, stop curves.Stop, selected bool) {
	fill := stop.Color
	fill.A = 0xff
	outline := color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	if color.GrayModel.Convert(fill).(color.Gray).Y > 0x98 {
		outline = style.Well
	}
	width, stroke := float32(8), float32(1.25)
	if selected {
		width, stroke = 14, 2.5
	}
	corner := width / 2
	if stop.Param != "" {
		corner = 1
	}
	if marker.FillColor != color.Color(fill) || marker.StrokeWidth != stroke || marker.CornerRadius != corner {
		marker.CornerRadius = corner
		marker.FillColor = fill
		marker.StrokeColor = outline
		marker.StrokeWidth = stroke
		marker.Refresh()
	}
	widgets.Place(marker, float32(int(t.xOf(stop)-width/2+0.5)), (t.Size().Height-width)/2, width, width)
}
