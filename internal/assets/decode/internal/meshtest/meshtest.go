package meshtest

import (
	"math"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/render"
)

// Near reports whether two points are the same but for rounding.
func Near(a, b [3]float32) bool {
	return math.Abs(float64(a[0]-b[0]))+math.Abs(float64(a[1]-b[1]))+math.Abs(float64(a[2]-b[2])) < 1e-5
}

// WantCorners holds the corners of a mesh's triangles to some positions, in order.
func WantCorners(t *testing.T, mesh *render.Mesh, want ...[3]float32) {
	t.Helper()
	if len(mesh.Indices) != len(want) {
		t.Fatalf("got %d corners, want %d", len(mesh.Indices), len(want))
	}
	for i, index := range mesh.Indices {
		if got := mesh.Vertices[index].Position; !Near(got, want[i]) {
			t.Errorf("corner %d is at %v, want %v", i, got, want[i])
		}
	}
}

// WantError fails unless an error has some words.
func WantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

// WantDrawable holds a mesh to what the renderers rely on.
func WantDrawable(t *testing.T, mesh *render.Mesh) {
	t.Helper()
	if count := len(mesh.Indices); count == 0 || count%3 != 0 || count/3 > limits.MeshTriangles {
		t.Fatalf("%d indices", count)
	}
	if mesh.Colors != nil && len(mesh.Colors) != len(mesh.Vertices) {
		t.Fatalf("%d colours for %d vertices", len(mesh.Colors), len(mesh.Vertices))
	}
	for _, index := range mesh.Indices {
		v := mesh.Vertices[index]
		squared := v.Normal[0]*v.Normal[0] + v.Normal[1]*v.Normal[1] + v.Normal[2]*v.Normal[2]
		sum := float64(v.Position[0] + v.Position[1] + v.Position[2] + v.UV[0] + v.UV[1])
		if !(squared > 0.8 && squared < 1.2 && math.Abs(sum) < 1e10) {
			t.Fatalf("vertex %v", v)
		}
	}
}
