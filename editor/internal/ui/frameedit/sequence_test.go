package frameedit

import (
	"image"
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
)

func TestEditsLeaveTheOldSequenceAlone(t *testing.T) {
	old := append(make([]int, 0, 16), 4, 5, 6, 7)
	for name, c := range map[string]struct{ got, want []int }{
		"run up":         {withRun(old, 1, 2), []int{4, 5, 6, 7, 1, 2}},
		"run down":       {withRun(old, 2, 0), []int{4, 5, 6, 7, 2, 1, 0}},
		"remove":         {without(old, 1), []int{4, 6, 7}},
		"move later":     {moved(old, 0, 2), []int{5, 6, 4, 7}},
		"move earlier":   {moved(old, 3, 0), []int{7, 4, 5, 6}},
		"reverse":        {reversed(old), []int{7, 6, 5, 4}},
		"there and back": {pingPong(old), []int{4, 5, 6, 7, 6, 5}},
		"the old one":    {old, []int{4, 5, 6, 7}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestPlaybackShowsWhatAParticleWould(t *testing.T) {
	four := []int{3, 2, 1, 0}
	for name, c := range map[string]struct {
		animation Animation
		seconds   float64
		want      int
	}{
		"a loop wraps":           {Animation{Sequence: four, FrameDuration: 0.1, Loop: true, Lifetime: 2}, 0.55, 1},
		"otherwise it holds":     {Animation{Sequence: four, FrameDuration: 0.1, Lifetime: 2}, 0.55, 3},
		"until the next life":    {Animation{Sequence: four, FrameDuration: 0.1, Lifetime: 2}, 2.15, 1},
		"entries share the life": {Animation{Sequence: four, Lifetime: 2}, 1.1, 2},
		"an endless life":        {Animation{Sequence: four, FrameDuration: 0.1, Lifetime: math.Inf(1)}, 0.25, 2},
		"no sequence":            {Animation{Lifetime: 2}, 1, -1},
	} {
		if got := c.animation.entryAt(c.seconds); got != c.want {
			t.Errorf("%s: entry %d, want %d", name, got, c.want)
		}
	}
}

func TestClicksFindTheSmallestRegion(t *testing.T) {
	// Shown at half size, with 25 to spare above and below.
	areas := frameAreas(Animation{
		Picture: image.NewRGBA(image.Rect(0, 0, 200, 100)),
		Frames:  []image.Rectangle{image.Rect(120, 0, 160, 40), image.Rect(0, 0, 200, 100)},
	}, fyne.NewSize(100, 100))
	for at, want := range map[fyne.Position]int{{X: 70, Y: 35}: 0, {X: 70, Y: 50}: 1, {X: 70, Y: 20}: -1} {
		if got := areaAt(areas, at); got != want {
			t.Errorf("at %v: frame %d, want %d", at, got, want)
		}
	}
}
