package livepreview

import (
	"image"
	"image/color"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview/environment"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

func viewOfAFloor() View {
	return View{
		Camera: render.Camera{Position: engine.Vec3{Y: 1, Z: 5}}, Size: image.Pt(40, 40), Background: color.RGBA{A: 255},
		Environment: environment.Environment{Floor: true, Solid: true},
	}
}

func TestTheEnvironmentIsPaintedAgainOnlyWhenItWouldDiffer(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(*View)
		repaints bool
	}{
		"handles":    {func(v *View) { v.InFront = []scenery.Line{{Width: 1}} }, false},
		"bloom":      {func(v *View) { v.bloom.Strength = 1 }, false},
		"camera":     {func(v *View) { v.Camera.Position.X = 1 }, true},
		"size":       {func(v *View) { v.Size.X = 50 }, true},
		"sky":        {func(v *View) { v.Environment.Sky = environment.Day }, true},
		"background": {func(v *View) { v.Background.R = 99 }, true},
		"screenshot": {func(v *View) { v.Backdrop = image.NewRGBA(image.Rect(0, 0, 40, 40)) }, true},
		"grid":       {func(v *View) { v.Behind = []scenery.Line{{Width: 1}} }, true},
	} {
		var cache environmentCache
		view := viewOfAFloor()
		before := cache.flatten(view)
		c.change(&view)
		after := cache.flatten(view)
		if (after.Backdrop != before.Backdrop) != c.repaints || (after.depth != before.depth) != c.repaints || after.depth.Size != view.Size {
			t.Errorf("%s: a new picture: %v; a new depth map: %v", name, after.Backdrop != before.Backdrop, after.depth != before.depth)
		}
	}
}

func TestOverdrawCountsWhatTheFloorWouldHide(t *testing.T) {
	view := viewOfAFloor()
	view.Overdraw = true
	if got := new(environmentCache).flatten(view); got.Backdrop != nil || got.depth != nil {
		t.Error("the environment was painted")
	}
}

func TestASlowEnvironmentIsCoarseOnlyDuringADrag(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var cache environmentCache
		view := viewOfAFloor()
		after := func(pause time.Duration, move float32, want int) {
			t.Helper()
			time.Sleep(pause)
			view.Camera.Position.X += move
			cost := 3 * environmentBudget.Seconds() / (40 * 40)
			cache.perPixel = [2]float64{cost, cost}
			if got := cache.coarseness(view); got != want {
				t.Errorf("coarseness is %d, want %d", got, want)
			}
			cache.flatten(view)
		}
		after(time.Second, 1, 1)
		after(stillAfter/4, 1, 2)
		after(stillAfter/4, 0, 2)
		after(stillAfter, 0, 1)
		after(time.Second, 1, 1)
	})
}

func TestBloomReachesThePainterInEveryMode(t *testing.T) {
	play(t, "version: 1\nbloom: {strength: 2}\nemitters: [{name: a, minAlive: 1}]", nil, func(r *rig) {
		for name, enter := range map[string]func(){
			"usual":     func() { r.SetGameTiming(GameTiming{}); r.Compare(false) },
			"as a game": func() { r.SetGameTiming(GameTiming{Rate: 30}) },
			"comparing": func() { r.Compare(true) },
		} {
			enter()
			r.wait(2)
			if got := r.frames[len(r.frames)-1].Bloom; got.Strength != 2 {
				t.Errorf("%s: the bloom is %+v", name, got)
			}
		}
	})
}

func TestInSoftwareTheFloorHidesParticlesButNotHandles(t *testing.T) {
	doc := documentOf(t, "version: 1\nemitters: [{name: a, minAlive: 1, speed: 0, size: 2, tint: '#f00', texture: 'builtin:square'}]")
	program, _ := playback.Compile(doc.Effect(), doc.Assets())
	instance := program.Play()
	instance.Seek(0.1)

	view := viewOfAFloor()
	green := color.NRGBA{G: 255, A: 255}
	view.InFront = []scenery.Line{{To: [3]float32{0, -1, 0}, FromColor: green, ToColor: green, Width: 2}}
	picture := image.NewRGBA(image.Rectangle{Max: view.Size})
	painter := sharedPainter{painter: &softwarePainter{}}
	if _, err := painter.draw(picture, new(environmentCache).flatten(view), instance.Frame(view.Camera).Batches); err != nil {
		t.Fatal(err)
	}
	// The square reaches 9 pixels each way from the middle, where the floor cuts it.
	if above, below, handle := picture.RGBAAt(15, 17), picture.RGBAAt(15, 23), picture.RGBAAt(20, 25); above.R != 255 || below.R > below.B || handle.G < 200 {
		t.Errorf("above the floor is %v, below it %v, and the handle %v", above, below, handle)
	}
}
