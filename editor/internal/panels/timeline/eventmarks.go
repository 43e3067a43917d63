package timeline

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

const (
	eventRadius float32 = 3.5
	eventHeight float32 = 6
)

// eventTracks gives an emitter's, or those of the members of a folded group.
func (t *tracks) eventTracks(index int) (found []*livepreview.EventTrack) {
	fx, end := t.workspace.Effect(), index+1
	if t.workspace.IsFolded(index) {
		end = fx.End(index)
	}
	for i := index; i < end; i++ {
		if track := t.preview.Survey().Events[fx.Emitters[i].Name]; track != nil {
			found = append(found, track)
		}
	}
	return found
}

// An eventCluster is the events that share a triangle.
type eventCluster struct {
	first, last float64
	count       int
	names       []string
}

// clusterFrom gathers the first event at or after a time, and those that its triangle would overlap. It searches,
// so that the cost of painting follows from the track's width and not from its events.
func (a axis) clusterFrom(tracks []*livepreview.EventTrack, from float64) (c eventCluster, next float64, found bool) {
	onwards := func(marks []livepreview.EventMark, time float64) int {
		return sort.Search(len(marks), func(i int) bool { return marks[i].First >= time })
	}
	c.first = math.Inf(1)
	for _, track := range tracks {
		if i := onwards(track.Marks, from); i < len(track.Marks) {
			c.first = min(c.first, track.Marks[i].First)
		}
	}
	next = c.first + a.seconds(2*eventRadius)
	if !a.shows(c.first) || next <= c.first {
		return c, next, false
	}
	for _, track := range tracks {
		marks := track.Marks[onwards(track.Marks, from):]
		marks = marks[:onwards(marks, next)]
		for _, m := range marks {
			c.count += m.Count
			c.last = max(c.last, m.Last)
		}
		c.names = append(c.names, track.Names(marks)...)
	}
	return c, next, true
}

// eventClusters gives those in sight.
func (a axis) eventClusters(tracks []*livepreview.EventTrack) (clusters []eventCluster) {
	for c, next, found := a.clusterFrom(tracks, a.start); found; c, next, found = a.clusterFrom(tracks, next) {
		clusters = append(clusters, c)
	}
	return clusters
}

func (t track) paintEventMarks(tracks []*livepreview.EventTrack) {
	foot := t.top + t.height
	ink := style.Faded(style.Text, 0.85*float32(t.ink.A)/255)
	for _, c := range t.eventClusters(tracks) {
		x := t.diamondAt(c.first)
		t.fill(ink, fyne.NewPos(x-eventRadius, foot), fyne.NewPos(x, foot-eventHeight), fyne.NewPos(x+eventRadius, foot))
	}
}

// eventHelp describes the events whose triangle is at a place, or gives "".
func (t *tracks) eventHelp(at fyne.Position) (help string) {
	r, onRow := t.rowAt(at.Y)
	if !onRow || at.X < t.view.names || at.Y < r.top+r.height-eventHeight-2 {
		return ""
	}
	nearest := grabReach
	for _, c := range r.eventClusters(t.eventTracks(r.emitter)) {
		if distance := float32(math.Abs(float64(r.diamondAt(c.first) + t.view.names - at.X))); distance <= nearest {
			nearest = distance
			help = c.describe(t.view.unit())
		}
	}
	return help
}

func (c eventCluster) describe(u unit) string {
	names := strings.Join(slices.Compact(slices.Sorted(slices.Values(c.names))), ", ")
	first, last := u.format(c.first), u.format(c.last)
	when := "at " + first
	if last != first {
		when = "from " + first + " to " + last
	}
	if c.count == 1 {
		return fmt.Sprintf("Event: %s, %s.", names, when)
	}
	return fmt.Sprintf("%d events: %s, %s.", c.count, names, when)
}
