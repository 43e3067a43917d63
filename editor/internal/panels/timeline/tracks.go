package timeline

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Tracks share the panel's height within these limits, and scroll if they must.
const (
	lowestTrack  float32 = 20
	tallestTrack float32 = 40
	trackGap     float32 = 3
)

// tracks is the effect's lane and a row for each emitter: its name, then its track.
type tracks struct {
	widget.BaseWidget
	widgets.Hover

	workspace *workspace.Workspace
	preview   *livepreview.Preview
	view      *view
	drag      drag
	chosen    dragTarget
	played    playedRows
	pointed   part
	editing   bool    // the edit under way is the drag's own
	top       int     // the first line on show
	scrolled  float32 // what is left of the wheel's turning, short of a whole row
}

func newTracks(w *workspace.Workspace, v *view) *tracks {
	t := &tracks{workspace: w, preview: v.preview, view: v}
	t.ExtendBaseWidget(t)
	widgets.NameSpots(t, "timeline.tracks", t.spots)
	w.Subscribe(workspace.Edited|workspace.Opened, t.edited)
	w.Subscribe(workspace.KeysClaimed, t.deselectBurst)
	w.Subscribe(workspace.Selected, t.revealSelected)
	w.Subscribe(workspace.Edited|workspace.Selected|workspace.Muted|workspace.Folded|workspace.RecordingChanged, t.Refresh)
	v.preview.Subscribe(livepreview.Surveyed, t.Refresh)
	return t
}

// extent gives the lines on show, from first up to end, and the height of each.
func (t *tracks) extent() (first, end int, height float32) {
	count := len(t.workspace.Tree().Order)
	room := t.Size().Height - laneHeight
	shown := min(count, max(int(room/lowestTrack), 1))
	first = min(max(t.top, 0), count-shown)
	return first, first + shown, min(max(float32(int(room)/max(shown, 1)), 1), tallestTrack)
}

// A row is an emitter on show, and its track.
type row struct {
	// emitter is an index, and depth its number of ancestors in the emitter tree.
	emitter, depth int
	// shown is what the track shows, in the seconds of its group, and timing is what that keeps to.
	shown  *effect.Emitter
	timing *effect.Effect
	track
}

// rows gives those on show, in the order of the emitter list.
func (t *tracks) rows() (rows []row) {
	first, end, height := t.extent()
	fx, tree := t.workspace.Effect(), t.workspace.Tree()
	roles := t.roles()
	for line, emitter := range tree.Order {
		if line < first || line >= end {
			continue
		}
		shown, schedule := trackedRow(fx, roles, emitter)
		r := row{emitter, tree.Nodes[emitter].Depth, shown, timingOf(schedule.Timing), track{
			axis: t.view.axis(), top: laneHeight + float32(line-first)*height + 1, height: height - trackGap,
			ink: t.workspace.EmitterColor(emitter), selected: t.workspace.IsSelected(emitter),
			clock: clockOf(fx, schedule, t.preview.Span(), t.workspace.Recording().Events()),
		}}
		if graph := t.played.graph; shown.IsEmitter() && graph.PlaysPerParent(emitter) {
			r.plays[0].zero = t.firstParentAt(graph, emitter)
		}
		if t.silent(emitter) {
			r.ink = style.Faded(r.ink, 0.3)
		}
		rows = append(rows, r)
	}
	return rows
}

func (t *tracks) rowAt(y float32) (row, bool) {
	for _, r := range t.rows() {
		if y >= r.top-1 && y < r.top-1+r.height+trackGap {
			return r, true
		}
	}
	return row{}, false
}

func (t *tracks) spots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for _, r := range t.rows() {
		spots[t.workspace.Effect().Emitters[r.emitter].Name] = fyne.NewPos(t.Size().Width/2, r.top+r.height/2)
	}
	return spots
}

func (t *tracks) revealSelected() {
	if line := slices.Index(t.workspace.Tree().Order, t.workspace.Selected()); line >= 0 {
		first, end, _ := t.extent()
		t.top = min(max(first, line+1-(end-first)), line)
	}
}

func (t *tracks) CreateRenderer() fyne.WidgetRenderer {
	raster := newRaster(t.paint)
	layer := &labelLayer{textSize: style.TextSize}
	lane := &labelLayer{textSize: style.SmallTextSize}
	thumb := widgets.NewPlate(style.TextOff)
	plates := newRaster(t.paintSelection)
	return &widgets.Parts{List: []fyne.CanvasObject{plates, raster, &layer.content, &lane.content, thumb}, Arrange: func(size fyne.Size) {
		widgets.Place(raster, t.view.names, 0, size.Width-t.view.names, size.Height)
		raster.Refresh()
		widgets.Place(plates, 0, 0, t.view.names, size.Height)
		plates.Refresh()
		layer.show(size, t.labels())
		lane.show(size, slices.Concat(laneLabels(t.workspace.Effect(), t.view.axis(), t.view.unit(), t.view.names), t.waitingLabels(), t.speedLabels()))
		first, end, _ := t.extent()
		count := len(t.workspace.Tree().Order)
		each := (size.Height - laneHeight) / float32(max(count, 1))
		widgets.Place(thumb, size.Width+3, laneHeight+each*float32(first), 3, max(each*float32(end-first), 6))
		widgets.SetVisible(thumb, end-first < count)
	}}
}

func (t *tracks) silent(index int) bool {
	return !t.workspace.IsShown(index) || !t.workspace.Effect().IsEnabled(index)
}

func (t *tracks) labels() (labels []label) {
	for _, r := range t.rows() {
		ink := style.TextDim
		indent := indentOf(r.depth)
		if r.selected {
			ink = style.Text
		} else if t.silent(r.emitter) {
			ink = style.TextOff
		}
		labels = append(labels, label{t.workspace.Effect().Emitters[r.emitter].OwnName(), ink, widgets.Rect{
			Position: fyne.NewPos(style.Margin+2+indent, r.top),
			Size:     fyne.NewSize(t.view.names-2*style.Margin-indent, r.height),
		}})
	}
	return labels
}

func (t *tracks) counts(index int) []int {
	// A survey from before an emitter came or went would be of other emitters.
	fx, counts := t.workspace.Effect(), t.preview.Survey().Counts
	if len(counts) != len(fx.Emitters) {
		return nil
	}
	if end := fx.End(index); !fx.Emitters[index].IsEmitter() {
		return summed(fx.Emitters[index:end], counts[index:end])
	}
	return counts[index]
}

func (t *tracks) paint(s painter) {
	fx := t.workspace.Effect()
	track{painter: s, axis: t.view.axis(), top: 1, height: laneHeight - trackGap, clock: clock{span: t.preview.Span()}}.paintLane(fx)
	roles := t.roles()
	for _, r := range t.rows() {
		chosen := -1
		if t.chosen.part == diamond && t.chosen.emitter == r.emitter && r.selected {
			chosen = t.chosen.burst
		}
		r.painter = s
		r.paintBar(r.timing, r.shown)
		r.paintCounts(t.counts(r.emitter), t.preview.Survey().Interval)
		r.paintLaps(r.span.Lap)
		r.paintEventMarks(t.eventTracks(r.emitter))
		r.paintBursts(r.timing, r.shown, chosen)
		if t.workspace.IsFolded(r.emitter) {
			t.paintMembers(r, roles)
		}
	}
}

// Scrolled scrolls over the names, and zooms over the tracks.
func (t *tracks) Scrolled(e *fyne.ScrollEvent) {
	if e.Position.X >= t.view.names {
		t.view.wheel(e.Scrolled, e.Position.X-t.view.names)
		return
	}
	first, _, _ := t.extent()
	rows, rest := math.Modf(float64(t.scrolled - e.Scrolled.DY/lowestTrack))
	t.top = first + int(rows)
	t.scrolled = float32(rest)
	t.Refresh()
}
