//go:build cgo

package opengl

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// wedge is a triangle that runs anticlockwise as seen from +Z, with a normal 60° off that.
var wedge = &render.Mesh{Indices: []uint32{0, 1, 2}, Vertices: []render.MeshVertex{
	{Position: [3]float32{-1, -1, 0}, Normal: [3]float32{0, 0.866, 0.5}},
	{Position: [3]float32{1, -1, 0}, Normal: [3]float32{0, 0.866, 0.5}},
	{Position: [3]float32{0, 1, 0}, Normal: [3]float32{0, 0.866, 0.5}},
}}

func TestInstancesMatchValuesWorkedOutByHand(t *testing.T) {
	halves := []render.Region{{Right: 0.5, Bottom: 1}, {Left: 0.5, Right: 1, Bottom: 1}}
	middle, aboutY := image.Pt(40, 20), render.Axis{0, math.MaxInt16}
	for name, c := range map[string]struct {
		change func(*render.Batch, *render.Instance)
		want   pixels
	}{
		"the pivot lies on the position": {func(b *render.Batch, _ *render.Instance) {
			b.Pivot = engine.Vec3{X: -0.5, Y: -0.5}
		}, pixels{{40, 19}: white, {59, 0}: white, {39, 19}: {}, {40, 20}: {}}},
		"60° about Y halves the width": {func(b *render.Batch, i *render.Instance) {
			b.Oriented = true
			i.Axis = aboutY
			i.Rotation = math.Pi / 3
		}, pixels{{35, 10}: white, {44, 29}: white, {34, 20}: {}, {45, 20}: {}}},
		"frames mix": {func(b *render.Batch, i *render.Instance) {
			b.Texture = patchwork(2, red, blue)
			b.Regions = halves
			i.NextFrame = 1
			i.FrameMix = 51
		}, pixels{middle: {204, 0, 51, 255}}},
		"an enlarged frame does not bleed": {func(b *render.Batch, i *render.Instance) {
			b.Texture = patchwork(2, red, blue)
			b.Regions = halves
			i.Size = [2]float32{8, 4}
		}, pixels{{79, 20}: red}},
		"a reduced frame does not bleed": {func(b *render.Batch, i *render.Instance) {
			b.Texture = patchwork(2, red, blue)
			b.Regions = halves
			b.MaxLevel = 3
			i.Size = [2]float32{0.32, 0.32}
		}, pixels{{41, 20}: red}},
		"nearest keeps texels apart": {func(b *render.Batch, i *render.Instance) {
			b.Texture = patchwork(2, red, blue)
			b.Nearest = true
			i.Size = [2]float32{80, 4}
		}, pixels{{39, 20}: red, {40, 20}: blue}},
		// Texels are 2.5 pixels wide, and pixel 39 is 0.3 of the way from the last clear centre to the first red.
		"a clear margin keeps the soft edge beside it": {func(b *render.Batch, i *render.Instance) {
			b.Texture, i.Size = patchwork(2, color.RGBA{}, red), [2]float32{8, 4}
		}, pixels{{38, 20}: {}, {39, 20}: {77, 0, 0, 77}, {79, 0}: red, {79, 39}: red}},
		// (0.6 − 0.4) / 0.5 is 0.4.
		"erosion remaps alpha and keeps hue": {func(b *render.Batch, i *render.Instance) {
			b.Texture = patchwork(1, color.RGBA{153, 51, 0, 153})
			b.Erodes = true
			b.ErosionSoftness = 0.5
			i.Erosion = 102
		}, pixels{middle: {102, 34, 0, 102}}},
		"glow takes alpha alone": {func(_ *render.Batch, i *render.Instance) {
			i.Glow = 204
		}, pixels{middle: {255, 255, 255, 51}}},
		// 1 − 0.8·(1 − 0.5) is 0.6.
		"shading darkens a turned face": {func(b *render.Batch, _ *render.Instance) {
			b.Mesh, b.Shading = wedge, 0.8
		}, pixels{middle: {153, 153, 153, 255}}},
		"culling keeps a front": {func(b *render.Batch, _ *render.Instance) {
			b.Mesh, b.CullsBackFaces = wedge, true
		}, pixels{middle: white}},
		"culling keeps a mirrored front": {func(b *render.Batch, i *render.Instance) {
			b.Mesh = wedge
			b.CullsBackFaces = true
			i.Size[0] = -2
		}, pixels{middle: white}},
		"culling drops a back": {func(b *render.Batch, i *render.Instance) {
			b.Mesh = wedge
			b.CullsBackFaces = true
			b.Oriented = true
			i.Axis = aboutY
			i.Rotation = math.Pi
		}, pixels{middle: {}}},
	} {
		t.Run(name, func(t *testing.T) {
			frame := frameOf(flat, patchwork(1, white), render.Instance{Size: [2]float32{2, 2}, Color: opaque})
			c.change(&frame.Batches[0], &frame.Batches[0].Instances[0])
			expect(t, paint(t, scenery.Scene{Frame: frame}), c.want)
		})
	}
}

// banner crosses the picture, with u running from 0 to 2.
func banner(material render.Material, tint color.NRGBA) render.Batch {
	return render.Batch{Material: material, Strip2D: []render.Vertex2D{
		{Position: [2]float32{-4, 1}, UV: [2]float32{0, 0}, Color: tint}, {Position: [2]float32{-4, -1}, UV: [2]float32{0, 1}, Color: tint},
		{Position: [2]float32{4, 1}, UV: [2]float32{2, 0}, Color: tint}, {Position: [2]float32{4, -1}, UV: [2]float32{2, 1}, Color: tint},
	}}
}

func TestStripsMatchValuesWorkedOutByHand(t *testing.T) {
	for name, c := range map[string]struct {
		batch render.Batch
		want  pixels
	}{
		"clamped":  {banner(render.Material{Texture: patchwork(2, red, blue)}, opaque), pixels{{10, 20}: red, {50, 20}: blue, {50, 9}: {}}},
		"repeated": {banner(render.Material{Texture: patchwork(2, red, blue), Repeats: true}, opaque), pixels{{50, 20}: red, {70, 20}: blue}},
		// The erosion is 1 − 0.2, and (1 − 0.8) / 0.5 is 0.4.
		"eroded by its alpha": {
			banner(render.Material{Texture: patchwork(1, white), Erodes: true, ErosionSoftness: 0.5}, color.NRGBA{255, 0, 0, 51}),
			pixels{{40, 20}: {102, 0, 0, 102}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, paint(t, scenery.Scene{Frame: render.Frame{Camera: flat, Batches: []render.Batch{c.batch}}}), c.want)
		})
	}
}

// everyShape has a red quad at (10, 20), a green culled mesh at (70, 20) and, behind both, a blue strip.
func everyShape() render.Frame {
	at := func(x float32) []render.Instance {
		return []render.Instance{{Position: [3]float32{x, 0, 0}, Size: [2]float32{1, 1}, Color: opaque}}
	}
	return render.Frame{Camera: flat, Batches: []render.Batch{
		banner(render.Material{Texture: patchwork(1, blue)}, opaque),
		{Material: render.Material{Texture: patchwork(1, red), MaxLevel: 4}, Regions: whole, Instances: at(-3)},
		{Material: render.Material{Texture: patchwork(1, green), CullsBackFaces: true}, Regions: whole, Instances: at(3), Mesh: wedge},
	}}
}

func TestDrawingAllocatesNothingOnceWarm(t *testing.T) {
	scene := scenery.Scene{Frame: everyShape(), Behind: solidLine([3]float32{}, [3]float32{1, 0, 0}, red, 1)}
	picture := paint(t, scene)
	inContext := func(s *surface) error { return s.particles.Draw(&scene.Frame, 2) }
	allocations := testing.AllocsPerRun(10, func() {
		if offscreen.Draw(picture, &scene) != nil || offscreen.do(inContext) != nil {
			t.Error("drawing failed")
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations a frame, want none", allocations)
	}
}
