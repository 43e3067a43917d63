package still

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// sprites gives a frame in which a unit is a tenth of the picture.
func sprites(count int, x, width, height float32) *render.Frame {
	one := render.Instance{Position: [3]float32{x}, Size: [2]float32{width, height}}
	return &render.Frame{
		Camera:  render.Camera{Position: engine.Vec3{Z: 5}, Height: 10},
		Batches: []render.Batch{{Instances: slices.Repeat([]render.Instance{one}, count)}},
	}
}

func TestDrawingWorkIsAboutTheSamplesCovered(t *testing.T) {
	for name, c := range map[string]struct {
		frame *render.Frame
		want  float64
	}{
		"a tenth of each side":    {sprites(1, 0, 1, 1), 1e6},
		"long and thin":           {sprites(1, 0, 8, 0.5), 4e6},
		"larger than the picture": {sprites(3, 0, 1e9, 1e9), 3e8},
		"beside the picture":      {sprites(1, 50, 5, 5), 2 * triangleWork},
	} {
		if got := Work(c.frame, image.Pt(1e4, 1e4)); math.Abs(got/c.want-1) > 0.03 {
			t.Errorf("%s: %g, want about %g", name, got, c.want)
		}
	}
}

func TestAFrameThatWouldTakeTooLongIsRefused(t *testing.T) {
	size := image.Pt(1000, 1000)
	if err := CheckWork(sprites(19000, 0, 20, 20), size); err != nil {
		t.Error(err)
	}
	if err := CheckWork(sprites(20001, 0, 20, 20), size); err == nil || !strings.Contains(err.Error(), "the limit is 20000000000") {
		t.Errorf("got %v, want the limit", err)
	}
}

func TestFramingLooksOnlyAsFarAsItsWorkAllows(t *testing.T) {
	file, err := effect.Parse("a", []byte(`{dimensions: 2, emitters: [{name: a, lifetime: 100, velocity: {y: 1}, bursts: [{count: 1000}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	program, _ := playback.Compile(file.Effect, assets.Disk(t.TempDir()))
	// A second is 60 steps of 1000 particles and some upkeep, and they rise by a unit in it.
	for work, want := range map[float64]struct {
		low, high float32
		whole     bool
	}{1e6: {10, 20, false}, 1e8: {98, 110, true}} {
		camera, whole := fitted(program, 1, &inputreplay.Recording{}, 1, work)
		if whole != want.whole || camera.Height < want.low || camera.Height > want.high {
			t.Errorf("with work %g the picture is %g high and whole is %v, want %+v", work, camera.Height, whole, want)
		}
	}
}

func TestLayersGlowAndHazeAddToTheWork(t *testing.T) {
	const covered, picture = 25e6, 1e8
	texture := render.Layer{Texture: new(render.Texture)}
	for name, c := range map[string]struct {
		layers *render.Layers
		bloom  render.Bloom
		want   float64
	}{
		"two layers": {&render.Layers{Mask: texture, Flow: texture}, render.Bloom{}, covered * (layeredWork + 2*textureWork)},
		"bloom":      {nil, render.Bloom{Strength: 1, Radius: 1}, 2*covered + passWork*picture},
		"haze":       {&render.Layers{Distortion: texture}, render.Bloom{}, 2*covered*(layeredWork+textureWork) + passWork*picture},
	} {
		frame := sprites(1, 0, 5, 5)
		frame.Batches[0].Layers = c.layers
		frame.Bloom = c.bloom
		if got := Work(frame, image.Pt(1e4, 1e4)); math.Abs(got/c.want-1) > 0.03 {
			t.Errorf("%s: %g, want about %g", name, got, c.want)
		}
	}
}
