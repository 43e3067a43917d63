package viewport

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
)

func TestPlayStopsOnceAtEachHit(t *testing.T) {
	events := []inputreplay.Event{{Step: 4, Kind: inputreplay.Release}, {Step: 10, Kind: inputreplay.Trigger}}
	for name, c := range map[string]struct {
		on, playing bool
		steps, want []int64
	}{
		"once, however the frames fall": {true, true, []int64{0, 9, 14, 15, 30}, []int64{12}},
		"again on the next lap":         {true, true, []int64{0, 12, 13, 30, 1, 20}, []int64{12, 12}},
		"not while scrubbing":           {true, false, []int64{0, 20}, nil},
		"not unless asked":              {false, true, []int64{0, 20}, nil},
	} {
		h, stops := hitStop{on: c.on}, []int64(nil)
		for _, step := range c.steps {
			if stop, ok := h.passed(events, step, c.playing); ok {
				stops = append(stops, stop)
			}
		}
		if !slices.Equal(stops, c.want) {
			t.Errorf("%s: stops at %v, want %v", name, stops, c.want)
		}
	}
}
