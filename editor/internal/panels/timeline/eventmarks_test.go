package timeline

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
)

func TestCloseEventsShareATriangleUntilZoomed(t *testing.T) {
	mark := func(time float64) livepreview.EventMark {
		return livepreview.EventMark{First: time, Last: time, Count: 1}
	}
	tracks := []*livepreview.EventTrack{
		{Marks: []livepreview.EventMark{mark(0), mark(1), mark(3)}},
		{Marks: []livepreview.EventMark{mark(1.02)}},
	}
	for a, want := range map[axis]string{
		{0, 4, 400}:     "Event: pop, at 0 s. 2 events: pop, from 1 s to 1.02 s. Event: pop, at 3 s.",
		{0.9, 1.1, 400}: "Event: pop, at 1 s. Event: pop, at 1.02 s.",
	} {
		var texts []string
		for _, c := range a.eventClusters(tracks) {
			c.names = []string{"pop", "pop"}
			texts = append(texts, c.describe(inSeconds))
		}
		if got := strings.Join(texts, " "); got != want {
			t.Errorf("over %v: got %s, want %s", a, got, want)
		}
	}
}

func TestTrianglesAreBoundedByTheWidthAndLoseNoEvent(t *testing.T) {
	track := &livepreview.EventTrack{}
	for i := range 4000 {
		track.Marks = append(track.Marks, livepreview.EventMark{First: float64(i) / 1000, Last: float64(i) / 1000, Count: 10})
	}
	clusters, count := axis{0, 4, 700}.eventClusters([]*livepreview.EventTrack{track}), 0
	for _, c := range clusters {
		count += c.count
	}
	if len(clusters) > 100 || count != 40_000 {
		t.Errorf("%d triangles stand for %d events", len(clusters), count)
	}
}
