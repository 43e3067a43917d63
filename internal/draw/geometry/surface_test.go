package geometry

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

func frontView() Projection {
	return NewProjection(Matrix{X: Vec4{X: 1}, Y: Vec4{Y: 1}, Z: Vec4{Z: 1}, Origin: Vec4{W: 1}}, Vec3{X: 1}, Vec3{Y: 1}, Vec3{Z: 1})
}

// oneVertex gives a batch of one instance, 2 wide and 4 high, of a mesh with one vertex.
func oneVertex(v render.MeshVertex, rows map[render.RowID]render.Row) *render.Batch {
	shared := render.DefaultRows()
	for id, row := range rows {
		shared[id] = row
	}
	return &render.Batch{
		Mesh: &render.Mesh{Vertices: []render.MeshVertex{v}}, Values: render.Values{Shared: &shared},
		Instances: []render.Instance{{Size: [2]float32{2, 4}, Color: color.NRGBA{A: 255}}},
	}
}

func requireAt(t *testing.T, what string, got, want Vec3) {
	t.Helper()
	if off := got.Sub(want); !(off.Dot(off) < 1e-9) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestSurfacePlacesAPlainShapeAsCornersDoes(t *testing.T) {
	view := frontView()
	for _, oriented := range []bool{false, true} {
		batch := &render.Batch{Oriented: oriented, Pivot: engine.Vec3{X: 0.2, Y: -0.5}, Instances: []render.Instance{{
			Position: [3]float32{1, 2, 3}, Size: [2]float32{-2, 3}, Rotation: 0.7, Axis: render.Axis{9000, -12000}, Color: color.NRGBA{A: 9},
		}}}
		want := view.Corners(nil, batch, &batch.Instances[0])
		for i, got := range view.Surface(nil, batch, 0) {
			requireAt(t, "a corner", got.World, Vec3{want[i].At.X, want[i].At.Y, want[i].At.Z})
			if got.U != want[i].U || got.V != want[i].V {
				t.Errorf("corner %d is at %v, %v in the texture", i, got.U, got.V)
			}
		}
	}
}

func TestARingsVertexLiesBetweenItsCircles(t *testing.T) {
	// Half a ring: its end is a quarter turn clockwise from the top.
	batch := oneVertex(render.MeshVertex{UV: [2]float32{1, 0.25}}, map[render.RowID]render.Row{
		render.RowShape: {5, 0.5}, render.RowRing: {1, 5, 0, 3}, render.RowInnerColor: {0, 0, 1, 1}, render.RowOuterColor: {1, 0, 0, 1},
	})
	batch.Ring, batch.HasDepth = true, true
	view := frontView()
	c := view.Surface(nil, batch, 0)[0]
	requireAt(t, "the vertex", c.World, Vec3{X: 4 * 2, Z: 2.25 * 5})
	requireAt(t, "its colour", Vec3{c.Color[0], c.Color[1], c.Color[2]}, Vec3{X: 0.75, Z: 0.25})
	// The band runs 4 out and 3 up, which the size makes 8 and 15.
	requireAt(t, "its facings", Vec3{X: c.Facing, Y: c.ViewFacing}, Vec3{X: 4.0 / 5, Y: 8.0 / 17})
}

func TestARingsVertexLiesBetweenItsMiddleCircleAndAnEdge(t *testing.T) {
	// The middle circle's radius is 4.
	for v, want := range map[float32]struct{ world, color Vec3 }{
		0.25: {Vec3{Y: 4.5 * 2}, Vec3{X: 0.5, Y: 0.5}},
		0.5:  {Vec3{Y: 4 * 2}, Vec3{Y: 1}},
		0.75: {Vec3{Y: 2.5 * 2}, Vec3{Y: 0.5, Z: 0.5}},
	} {
		batch := oneVertex(render.MeshVertex{UV: [2]float32{0.5, v}}, map[render.RowID]render.Row{
			render.RowShape: {1, 1, 0, 0.75}, render.RowRing: {1, 5}, render.RowInnerColor: {0, 0, 1, 1}, render.RowOuterColor: {1, 0, 0, 1},
		})
		batch.Ring = true
		batch.Instances[0].Size = [2]float32{2, 2}
		batch.Values.Varying = 1 << render.RowMiddleColor
		batch.Values.Records = []render.Row{{0, 1, 0, 1}}
		view := frontView()
		c := view.Surface(nil, batch, 0)[0]
		requireAt(t, "the vertex", c.World, want.world)
		requireAt(t, "its colour", Vec3{c.Color[0], c.Color[1], c.Color[2]}, want.color)
	}
}

func TestViewFacingLooksFromTheEye(t *testing.T) {
	view := frontView()
	view.SeenFrom(Vec3{X: 3, Z: 4})
	if got := view.Surface(nil, oneVertex(render.MeshVertex{Normal: [3]float32{1}}, nil), 0)[0].ViewFacing; math.Abs(got-0.6) > 1e-9 {
		t.Errorf("n·v = %v, want 0.6", got)
	}
}

func TestDisplacementReadsItsLayer(t *testing.T) {
	// The texels' centres, at u = ¼ and ¾, are 0 and 1.
	ramp := render.NewTexture(&image.Alpha{Pix: []uint8{0, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 1)})
	for name, test := range map[string]struct {
		layer render.Layer
		row   render.Row
		uv    [2]float32
		want  float64
	}{
		"between texels":  {render.Layer{TilingU: 1}, render.Row{}, [2]float32{0.375}, 0.25},
		"clamped":         {render.Layer{TilingU: 1}, render.Row{1}, [2]float32{0.25}, 1},
		"repeated":        {render.Layer{TilingU: 4, WrapU: render.WrapRepeat}, render.Row{}, [2]float32{0.25}, 0.5},
		"mirrored":        {render.Layer{TilingU: 1, WrapU: render.WrapMirror}, render.Row{-1}, [2]float32{0.25}, 1},
		"a quarter turn":  {render.Layer{TilingU: 1, Rotates: true}, render.Row{0, 0, 0, 1}, [2]float32{0.5, 0.25}, 1},
		"polar, the left": {render.Layer{TilingU: 1, Polar: true}, render.Row{}, [2]float32{0, 0.5}, 1},
	} {
		batch := oneVertex(render.MeshVertex{Normal: [3]float32{1: 1}, UV: test.uv}, map[render.RowID]render.Row{render.RowDisplace: test.row, render.RowAmounts: {3}})
		test.layer.Texture = ramp
		batch.Layers = &render.Layers{Displace: test.layer}
		view := frontView()
		requireAt(t, name, view.Surface(nil, batch, 0)[0].World, Vec3{Y: test.want * 3 * 4})
	}
}
