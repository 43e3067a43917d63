package livepreview

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

func TestGovernorSettlesOnTheFinestPictureThatKeepsUp(t *testing.T) {
	// A phase is a cost in milliseconds: one part that no resolution changes, and one for all the pixels.
	type phase struct{ fixed, pixels, pictures int }
	for name, c := range map[string]struct {
		phases []phase
		want   int
	}{
		"light":                   {[]phase{{2, 20, 40}}, 1},
		"a hiccup":                {[]phase{{2, 20, 9}, {500, 20, 3}}, 1},
		"heavy":                   {[]phase{{2, 80, 40}}, 2},
		"heavier":                 {[]phase{{2, 200, 40}}, 3},
		"hopeless":                {[]phase{{2, 5000, 40}}, 4},
		"heavy, then light":       {[]phase{{2, 200, 40}, {2, 10, 40}}, 1},
		"slow whatever its size":  {[]phase{{80, 2, 40}}, 1},
		"that, then large sparks": {[]phase{{80, 2, 40}, {2, 200, 40}}, 2},
	} {
		g := newGovernor()
		for _, p := range c.phases {
			for range p.pictures {
				g.record(time.Duration(p.fixed+p.pixels/(g.coarseness*g.coarseness)) * time.Millisecond)
			}
		}
		if g.coarseness != c.want {
			t.Errorf("%s: coarseness %d, want %d", name, g.coarseness, c.want)
		}
	}
}

func TestSlowPicturesAreCoarseOnlyWhileTheyMove(t *testing.T) {
	play(t, "version: 1\nemitters: [{name: a}]\n", nil, func(r *rig) {
		expect := func(when string, tenths, coarseness int) {
			t.Helper()
			r.wait(tenths)
			if side, said := r.Picture().Rect.Dx(), r.Statistics().Coarseness; side != 4/coarseness || said != coarseness {
				t.Errorf("%s: %d pixels wide and said to be 1/%d, want 1/%d of 4", when, side, said, coarseness)
			}
		}
		drag := func() {
			for range 3 {
				r.StepBy(1)
				r.wait(1)
			}
		}
		r.perPixel = 5 * time.Millisecond
		expect("playing", 15, 2)
		r.TogglePlay()
		expect("paused", 10, 1)
		r.StepBy(1)
		expect("after one change", 1, 1)
		drag()
		expect("dragging", 0, 2)
		expect("left alone", 10, 1)
		r.ToggleFullResolution()
		r.TogglePlay()
		expect("playing at full resolution", 10, 1)
		// Closing waits on a lock, and the made-up clock would never end a drawing that holds it.
		r.TogglePlay()
		r.wait(5)
	})
}

func TestACachedBackgroundGivesThePictureThatAFreshOneWould(t *testing.T) {
	red := color.NRGBA{200, 0, 0, 255}
	lines := []scenery.Line{{From: [3]float32{-9, 1}, To: [3]float32{9, 2}, FromColor: red, ToColor: red, Width: 1}}
	scene, side := scenery.Scene{Frame: render.Frame{Camera: render.Camera{Height: 6}}, InFront: lines}, 6
	var caching softwarePainter
	for i, change := range []func(){
		func() {},
		func() { scene.InFront = nil },
		func() { scene.Behind = lines },
		func() { scene.Background = color.RGBA{0, 0, 90, 255} },
		func() { scene.Frame.Camera.Height = 12 },
		func() { side = 8 },
		func() {},
	} {
		change()
		got, want := image.NewRGBA(image.Rect(0, 0, side, side)), image.NewRGBA(image.Rect(0, 0, side, side))
		caching.paint(got, &scene)
		new(softwarePainter).paint(want, &scene)
		if !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("change %d left a stale picture", i)
		}
	}
}
