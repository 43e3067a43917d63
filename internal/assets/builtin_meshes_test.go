package assets

import (
	"slices"
	"testing"
)

func TestRoundMeshesAreCentredWithTheirSeamBehind(t *testing.T) {
	heights := map[string][2]float32{
		"sphere": {-0.5, 0.5}, "dome": {0, 0.5}, "cylinder": {-0.5, 0.5}, "funnel": {-0.5, 0.5}, "torus": {-0.125, 0.125}, "helix": {-0.5, 0.5},
	}
	near := func(a, b float32) bool { return max(a-b, b-a) < 1e-6 }
	for name, want := range heights {
		var low, high float32
		for _, v := range builtinMeshes[name]().Vertices {
			low, high = min(low, v.Position[1]), max(high, v.Position[1])
			if u := v.UV[0]; (u == 0 || u == 1) && (!near(v.Position[0], 0) || v.Position[2] > 1e-6) {
				t.Fatalf("%s: the seam passes %v", name, v.Position)
			}
			if name != "torus" && name != "helix" && v.UV[1] == 0 && !near(v.Position[1], want[1]) {
				t.Fatalf("%s: the texture's top is at %v", name, v.Position)
			}
		}
		if !near(low, want[0]) || !near(high, want[1]) {
			t.Errorf("%s: y runs from %v to %v, want %v", name, low, high, want)
		}
	}
}

func TestNoBuiltinMeshMirrorsItsTexture(t *testing.T) {
	for name, generate := range builtinMeshes {
		mesh := generate()
		for triangle := range slices.Chunk(mesh.Indices, 3) {
			a, b, c := mesh.Vertices[triangle[0]].UV, mesh.Vertices[triangle[1]].UV, mesh.Vertices[triangle[2]].UV
			// v runs down, so an anticlockwise triangle has a negative area.
			if area := (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]); area > 0 {
				t.Fatalf("%s: %v %v %v is mirrored", name, a, b, c)
			}
		}
	}
}

func TestRoundMeshesDrawTheirFarHalfFirst(t *testing.T) {
	for _, name := range []string{"sphere", "dome", "cylinder", "funnel", "torus", "helix"} {
		mesh := builtinMeshes[name]()
		inFront := false
		for triangle := range slices.Chunk(mesh.Indices, 3) {
			z := mesh.Vertices[triangle[0]].Position[2] + mesh.Vertices[triangle[1]].Position[2] + mesh.Vertices[triangle[2]].Position[2]
			if inFront && z < 0 {
				t.Fatalf("%s: a far triangle follows a near one", name)
			}
			inFront = z > 0
		}
	}
}
