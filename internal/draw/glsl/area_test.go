package glsl

import (
	"image"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
)

func TestABatchsBoxHoldsEveryVertex(t *testing.T) {
	projection := geometry.NewProjection(geometry.Matrix{}, geometry.Vec3{X: 1}, geometry.Vec3{Y: 1}, geometry.Vec3{Z: 1})
	for seed := range uint64(100) {
		scene := materialtest.Random(seed)
		batch := &scene.Frame.Batches[0]
		batch.Pivot = engine.Vec3{Y: float32(seed % 2)}
		batch.Values.Shared[render.RowShape][0] = -4
		var reach Reach
		if batch.Mesh != nil {
			reach = ReachOf(batch.Mesh)
		}
		b := boxOf(batch, reach)
		for i := range batch.Instances {
			for _, corner := range projection.Surface(nil, batch, i) {
				for axis, at := range []float64{corner.World.X, corner.World.Y, corner.World.Z} {
					if at < float64(b.low[axis])-1e-5 || at > float64(b.high[axis])+1e-5 {
						t.Fatalf("%s: %v is outside %v", scene.Name, corner.World, b)
					}
				}
			}
		}
	}
}

func TestABoxsAreaIsTightUnlessItPassesTheCamera(t *testing.T) {
	size, unit := image.Pt(80, 40), box{low: [3]float32{1, 0, 0}, high: [3]float32{2, 1, 1}}
	for name, c := range map[string]struct {
		camera render.Camera
		want   image.Rectangle
	}{
		"in view, with two pixels to spare": {render.Camera{Height: 4}, image.Rect(48, 18, 62, 32)},
		"out of view":                       {render.Camera{Height: 4, Target: engine.Vec3{X: 9}, Position: engine.Vec3{X: 9, Z: 5}}, image.Rectangle{}},
		"beside the camera":                 {render.Camera{Position: engine.Vec3{Z: 0.5}}, image.Rectangle{Max: size}},
	} {
		view := NewCamera(c.camera, 2, size)
		if got := view.areaOf(unit); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
