package geometry

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// front leaves the world as it is.
var front = NewProjection(Matrix{X: Vec4{X: 1}, Y: Vec4{Y: 1}, Z: Vec4{Z: 1}, Origin: Vec4{W: 1}}, Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1})

func TestCornersLieWhereTheBatchsRulesPutThem(t *testing.T) {
	point := &render.Mesh{Vertices: []render.MeshVertex{{Position: [3]float32{1, 1, 1}, Normal: [3]float32{0, 1, 0}, UV: [2]float32{0.25, 0.75}}}}
	alongX := render.Axis{math.MaxInt16, 0}
	for name, test := range map[string]struct {
		batch    render.Batch
		rotation float32
		want     []Corner
	}{
		"a quad": {render.Batch{}, 0, []Corner{
			{At: Vec4{9, 2, 0, 1}}, {At: Vec4{11, 2, 0, 1}, U: 1, V: 0},
			{At: Vec4{11, -2, 0, 1}, U: 1, V: 1}, {At: Vec4{9, -2, 0, 1}, U: 0, V: 1},
		}},
		"a quad turned about its foot": {render.Batch{Pivot: engine.Vec3{Y: -0.5}}, math.Pi / 2, []Corner{
			{At: Vec4{6, -1, 0, 1}}, {At: Vec4{6, 1, 0, 1}, U: 1, V: 0},
			{At: Vec4{10, 1, 0, 1}, U: 1, V: 1}, {At: Vec4{10, -1, 0, 1}, U: 0, V: 1},
		}},
		"a mesh turned about X": {render.Batch{Mesh: point, Oriented: true}, math.Pi / 2, []Corner{{At: Vec4{12, -2, 4, 1}, U: 0.25, V: 0.75, Facing: 1}}},
		"no finite rotation":    {render.Batch{}, float32(math.Inf(1)), nil},
	} {
		instance := render.Instance{Position: [3]float32{10}, Size: [2]float32{2, 4}, Rotation: test.rotation, Axis: alongX, Color: color.NRGBA{A: 1}}
		got := front.Corners(nil, &test.batch, &instance)
		if len(got) != len(test.want) {
			t.Fatalf("%s: %d corners, want %d", name, len(got), len(test.want))
		}
		for i, want := range test.want {
			off := got[i].At.Add(want.At.Scale(-1))
			if !(math.Abs(off.X)+math.Abs(off.Y)+math.Abs(off.Z)+math.Abs(off.W)+math.Abs(got[i].Facing-want.Facing) < 1e-5) || got[i].U != want.U || got[i].V != want.V {
				t.Errorf("%s: corner %d is %v, want %v", name, i, got[i], want)
			}
		}
	}
}
