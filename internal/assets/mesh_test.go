package assets

import (
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestBuiltinMeshesAreOneAcrossAndFaceOutwards(t *testing.T) {
	vec := func(a [3]float32) engine.Vec3 { return engine.Vec3{X: a[0], Y: a[1], Z: a[2]} }
	areas := map[string]float64{
		"cube": 6, "sphere": math.Pi, "cone": math.Pi / 4 * (1 + math.Sqrt(5)), "ring": math.Pi * (0.25 - 0.09), "arc": 0.2 - math.Pi/100,
		"cylinder": math.Pi, "dome": math.Pi / 2, "disc": math.Pi / 4, "torus": 4 * math.Pi * math.Pi * 0.375 * 0.125, "helix": 3 * math.Pi * 0.16,
		"funnel": 1.6737, // the integral of 2π·(0.1 + 0.4t²)·√(1 + 0.64t²) from 0 to 1
	}
	for _, name := range BuiltinMeshes() {
		mesh, err := Disk(".").Mesh(effect.Mesh(effect.BuiltinPrefix + name))
		if err != nil {
			t.Fatal(err)
		}
		var area float64
		var left, right float32
		for i := 0; i < len(mesh.Indices); i += 3 {
			a, b, c := mesh.Vertices[mesh.Indices[i]], mesh.Vertices[mesh.Indices[i+1]], mesh.Vertices[mesh.Indices[i+2]]
			out := vec(b.Position).Sub(vec(a.Position)).Cross(vec(c.Position).Sub(vec(a.Position)))
			if along := out.Unit().Dot(vec(a.Normal)); along < 0.95 || along > 1.001 {
				t.Fatalf("%s: a triangle faces %v, but its normal is %v", name, out.Unit(), a.Normal)
			}
			area = area + float64(out.Length())/2
			left = min(left, a.Position[0], b.Position[0])
			right = max(right, c.Position[0])
		}
		if math.Abs(area/areas[name]-1) > 0.02 || left != -0.5 || right != 0.5 {
			t.Errorf("%s: area %v, want %v; x runs from %v to %v", name, area, areas[name], left, right)
		}
	}
}

func TestMeshIsKeptUntilItsFileChangesAndHasAStandIn(t *testing.T) {
	files := fstest.MapFS{"a.obj": {Data: []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")}, "bad.obj": {Data: []byte("\nv 1")}}
	set := In(files, ".")
	first, _ := set.Mesh("a.obj")
	if again, err := set.Mesh("a.obj"); again != first || err != nil {
		t.Errorf("it was read again: %v", err)
	}
	files["a.obj"].Data = append(files["a.obj"].Data, "f 3 2 1"...)
	if changed, _ := set.Mesh("a.obj"); len(changed.Indices) != 6 {
		t.Errorf("the changed file gives %d indices", len(changed.Indices))
	}
	for name, want := range map[effect.Mesh]string{"": "no mesh", "gone.obj": `"gone.obj"`, "bad.obj": `"bad.obj": line 2`, "builtin:cub": "cube"} {
		if mesh, err := set.Mesh(name); err == nil || !strings.Contains(err.Error(), want) || len(mesh.Indices) != 36 {
			t.Errorf("%q gives %v, want a cube and an error with %q", name, err, want)
		}
	}
}
