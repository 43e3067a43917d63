package playback

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

func meshOf(t *testing.T, name, material string) *render.Mesh {
	t.Helper()
	file, err := effect.Parse("a", []byte("emitters: [{name: a, render: {mode: mesh, mesh: 'builtin:"+name+"'}, material: {"+material+"}}]"))
	if err != nil {
		t.Fatal(err)
	}
	program, problems := Compile(file.Effect, assets.Disk("testdata"))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return program.emitters[0].style.Mesh
}

// openEdges lists the edges that no triangle runs back along by the same two vertices. Only there can a mesh tear.
func openEdges(mesh *render.Mesh) (open []edge) {
	uses := map[edge]int{}
	for triangle := range slices.Chunk(mesh.Indices, 3) {
		for _, e := range edgesOf(triangle) {
			uses[e]++
		}
	}
	for e, count := range uses {
		if count != uses[edge{e.to, e.from}] {
			open = append(open, e)
		}
	}
	return open
}

func TestDisplacementCannotTearAClosedMesh(t *testing.T) {
	for _, name := range []string{"sphere", "torus", "cone", "cube"} {
		if len(openEdges(meshOf(t, name, ""))) == 0 {
			t.Errorf("%s: it is stitched, though nothing displaces it", name)
		}
		if open := openEdges(meshOf(t, name, "displace: {}")); len(open) > 0 {
			t.Errorf("%s: %d edges are open", name, len(open))
		}
	}
}

func TestADisplacedOpenMeshIsOpenOnlyAtItsRim(t *testing.T) {
	for _, name := range []string{"dome", "disc", "cylinder", "funnel"} {
		mesh := meshOf(t, name, "displace: {}")
		open := openEdges(mesh)
		if len(open) == 0 {
			t.Errorf("%s: its rim is closed", name)
		}
		for _, e := range open {
			from, to := mesh.Vertices[e.from], mesh.Vertices[e.to]
			alongRim := from.UV[1] == to.UV[1] && (from.UV[1] == 0 || from.UV[1] == 1)
			atCentre := from.Position[0] == 0 && from.Position == to.Position && from.UV[0] > 0 && from.UV[0] < 1
			if !alongRim || atCentre {
				t.Errorf("%s: it is open from %v to %v", name, from, to)
			}
		}
	}
}

func TestStitchesHaveNoAreaAndKeepTheTrianglesInOrder(t *testing.T) {
	for _, name := range []string{"sphere", "cone", "cube", "helix", "arc"} {
		plain := meshOf(t, name, "")
		s := stitcher{points: weld(plain.Vertices)}
		withArea := func(mesh *render.Mesh) (indices []uint32) {
			for triangle := range slices.Chunk(mesh.Indices, 3) {
				if s.hasArea(triangle) {
					indices = append(indices, triangle...)
				}
			}
			return indices
		}
		if !slices.Equal(withArea(meshOf(t, name, "displace: {}")), withArea(plain)) {
			t.Errorf("%s: stitching changes what shows", name)
		}
	}
}
