package timeline

import (
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
)

// Tracks share the panel's height within these limits, and scroll if they must.
const (
	lowestTrack  float32 = 20
	tallestTrack float32 = 40
	trackGap     float32 = 3
)

// tracks is a row for each emitter: its name, then its track.
type tracks struct {
	widget.BaseWidget
	widgets.Hover

	workspace *workspace.Workspace
	stage     *stage.Stage
	top       int     // the first emitter on show
	scrolled  float32 // what is left of the wheel's turning, short of a whole row
}

func newTracks(w *workspace.Workspace, s *stage.Stage) *tracks {
	t := &tracks{workspace: w, stage: s}
	t.ExtendBaseWidget(t)
	widgets.NameSpots(t, "timeline.tracks", t.spots)
	w.Subscribe(workspace.Selected, t.revealSelected)
	w.Subscribe(workspace.Edited|workspace.Selected|workspace.Muted, t.Refresh)
	s.Subscribe(stage.Spanned, t.Refresh)
	s.Subscribe(stage.Surveyed, t.Refresh)
	return t
}

// rows gives the emitters on show, from first up to end, and the height of each.
func (t *tracks) rows() (first, end int, height float32) {
	count, room := len(t.workspace.Effect().Emitters), t.Size().Height
	shown := min(count, max(int(room/lowestTrack), 1))
	first = min(max(t.top, 0), count-shown)
	return first, first + shown, min(max(float32(int(room)/max(shown, 1)), 1), tallestTrack)
}

func (t *tracks) emitterAt(y float32) (index int, ok bool) {
	first, end, height := t.rows()
	index = first + int(y/height)
	return index, index < end
}

func (t *tracks) spots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	first, end, height := t.rows()
	for i := first; i < end; i++ {
		spots[t.workspace.Effect().Emitters[i].Name] = fyne.NewPos(t.Size().Width/2, (float32(i-first)+0.5)*height)
	}
	return spots
}

func (t *tracks) revealSelected() {
	if selected := t.workspace.Selected(); selected != workspace.WholeEffect {
		first, end, _ := t.rows()
		t.top = min(max(first, selected+1-(end-first)), selected)
	}
}

func (t *tracks) CreateRenderer() fyne.WidgetRenderer {
	painting, layer := newPainting(t.paint), &labelLayer{textSize: look.TextSize}
	thumb := widgets.NewPlate(look.TextOff)
	return &widgets.Parts{List: []fyne.CanvasObject{painting, &layer.content, thumb}, Arrange: func(size fyne.Size) {
		widgets.Place(painting, namesWidth, 0, size.Width-namesWidth, size.Height)
		painting.Refresh()
		layer.show(size, t.labels())
		first, end, _ := t.rows()
		count := len(t.workspace.Effect().Emitters)
		each := size.Height / float32(max(count, 1))
		widgets.Place(thumb, size.Width+3, each*float32(first), 3, max(each*float32(end-first), 6))
		widgets.SetVisible(thumb, end-first < count)
	}}
}

func (t *tracks) silent(index int) bool {
	return !t.workspace.IsShown(index) || !t.workspace.Effect().Emitters[index].Enabled
}

func (t *tracks) labels() (labels []label) {
	first, end, height := t.rows()
	for i := first; i < end; i++ {
		ink := look.TextDim
		if i == t.workspace.Selected() {
			ink = look.Text
		} else if t.silent(i) {
			ink = look.TextOff
		}
		labels = append(labels, label{t.workspace.Effect().Emitters[i].Name, ink, widgets.Rect{
			Position: fyne.NewPos(look.Margin+2, float32(i-first)*height+trackGap/2),
			Size:     fyne.NewSize(namesWidth-2*look.Margin, height-trackGap),
		}})
	}
	return labels
}

func (t *tracks) counts(index int) []int {
	// A survey from before an emitter came or went would be of other emitters.
	if counts := t.stage.Survey().Counts; len(counts) == len(t.workspace.Effect().Emitters) {
		return counts[index]
	}
	return nil
}

func (t *tracks) paint(s sheet) {
	fx, span := t.workspace.Effect(), t.stage.Span()
	first, end, height := t.rows()
	for i := first; i < end; i++ {
		track := track{
			sheet: s, axis: axis{span.End, t.Size().Width - namesWidth},
			top: float32(i-first)*height + 1, height: height - trackGap,
			ink: look.EmitterColor(i), selected: i == t.workspace.Selected(), span: span,
		}
		if t.silent(i) {
			track.ink = look.Faded(track.ink, 0.3)
		}
		track.paintBar(fx, &fx.Emitters[i])
		track.paintCounts(t.counts(i), t.stage.Survey().Interval)
		track.paintLaps(span.Lap)
		track.paintBursts(fx, &fx.Emitters[i])
	}
}

func (t *tracks) MouseIn(e *desktop.MouseEvent) { t.MouseMoved(e) }

func (t *tracks) MouseMoved(e *desktop.MouseEvent) {
	help := ""
	if index, ok := t.emitterAt(e.Position.Y); ok && t.counts(index) != nil {
		help = fmt.Sprintf("%s: live particles over time, at most %d. Diamonds are bursts. Click to select it.",
			t.workspace.Effect().Emitters[index].Name, slices.Max(t.counts(index)))
	}
	widgets.ShowHelp(help)
}

func (t *tracks) MouseDown(e *desktop.MouseEvent) {
	t.workspace.ClaimKeys(nil)
	if index, ok := t.emitterAt(e.Position.Y); ok {
		t.workspace.Select(index)
	}
}

func (t *tracks) MouseUp(*desktop.MouseEvent) {}

func (t *tracks) Scrolled(e *fyne.ScrollEvent) {
	first, _, _ := t.rows()
	rows, rest := math.Modf(float64(t.scrolled - e.Scrolled.DY/lowestTrack))
	t.top, t.scrolled = first+int(rows), float32(rest)
	t.Refresh()
}
