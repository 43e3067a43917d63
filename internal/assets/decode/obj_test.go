package decode

import (
	"image/color"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshtest"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/render"
)

const (
	objCorners = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\n"
	objSquare  = objCorners + "f 1/1/1 2/2/1 3/3/1 4/4/1\n"
	lfsPointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n"
)

func noBuffers(string) ([]byte, error) { return nil, fs.ErrNotExist }

var objSpellings = map[string]string{
	"plain":        objSquare,
	"from Blender": "# Blender 4.2\nmtllib a b.mtl\no Plane\n" + objCorners + "s 0\nusemtl None\nf 1/1/1 2/2/1 3/3/1 4/4/1\nl 1 2",
	"CRLF and BOM": "\ufeff" + strings.ReplaceAll(objSquare, "\n", "\r\n"),
	"CR and tabs":  strings.NewReplacer("\n", "\r", " ", "\t ").Replace(objSquare),
	"UTF-16":       "\xff\xfe" + strings.Join(strings.Split(objSquare, ""), "\x00") + "\x00",
	"from the end": objCorners + "f -4/-4/-1 -3/-3/-1 -2/-2/-1 -1/-1/-1 # a remark",
	"continued":    objCorners + "f 1/1/1 2/2/1 \\\r\n 3/3/1 4/4/1 \\",
	"no normals":   objCorners + "f 1/1 2/2 3/3\nf 1/1/ 3/3/ 4/4/",
	"with white":   strings.NewReplacer("v 1 0 0", "v 1e0 +0 .0 1 1 1", "vt 1 0", "vt 1", "vn 0 0 1", "vn 0 0 4").Replace(objSquare),
}

func TestEverySpellingOfAnOBJGivesOneMesh(t *testing.T) {
	out := [3]float32{0, 0, 1}
	want := &render.Mesh{Indices: []uint32{0, 1, 2, 0, 2, 3}, Vertices: []render.MeshVertex{
		{Position: [3]float32{0, 0, 0}, Normal: out, UV: [2]float32{0, 1}}, {Position: [3]float32{1, 0, 0}, Normal: out, UV: [2]float32{1, 1}},
		{Position: [3]float32{1, 1, 0}, Normal: out, UV: [2]float32{1, 0}}, {Position: [3]float32{0, 1, 0}, Normal: out, UV: [2]float32{0, 0}},
	}}
	for name, text := range objSpellings {
		if got, err := Mesh([]byte(text), noBuffers); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestConcaveFaceKeepsItsAreaAndTakesTheTexturesMiddle(t *testing.T) {
	for _, face := range []string{"1 2 3 4 5 6", "2 3 4 5 6 1", "3 4 5 6 1 2", "4 5 6 1 2 3"} {
		mesh, err := Mesh([]byte("v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf "+face), noBuffers)
		if err != nil {
			t.Fatal(err)
		}
		var area float32
		for i := 0; i < len(mesh.Indices); i += 3 {
			side := func(n int) engine.Vec3 {
				p := mesh.Vertices[mesh.Indices[i+n]].Position
				return engine.Vec3{X: p[0], Y: p[1], Z: p[2]}
			}
			area += side(1).Sub(side(0)).Cross(side(2).Sub(side(0))).Length() / 2
		}
		if uv := mesh.Vertices[0].UV; area != 3 || uv != [2]float32{0.5, 0.5} {
			t.Errorf("f %s: area %v and UV %v, want 3 and the middle", face, area, uv)
		}
	}
}

func TestOBJColoursFollowTheirPositions(t *testing.T) {
	want := []color.NRGBA{{255, 0, 51, 255}, {255, 255, 255, 255}, {0, 0, 0, 102}}
	for _, text := range []string{"v 0 0 0 1 0 0.2\nv 1 0 0 1\nv 0 1 0 0 0 0 0.4", "v 0 0 0 255 0 51\nv 1 0 0\nv 0 1 0 0 0 0 102"} {
		if mesh, err := Mesh([]byte(text+"\nf 1 2 3"), noBuffers); err != nil || !slices.Equal(mesh.Colors, want) {
			t.Errorf("%q: got %v, %v", text, mesh, err)
		}
	}
}

func TestBadOBJNamesItsLine(t *testing.T) {
	for want, text := range map[string]string{
		"empty":                                 "",
		"no faces":                              objCorners,
		"not an OBJ, glTF, GLB or FBX":          "solid\x00x",
		"Git LFS pointer":                       lfsPointer,
		"Blender's own file":                    "BLENDER-v402",
		`line 1: "solid" starts no line`:        "solid cube",
		`line 2: "0,5" is not a number; decim`:  "\nv 0,5 1 1",
		`line 1: "nan" is not a number`:         "v nan 1 1",
		`line 1: "v" has 2 numbers`:             "v 1 1",
		"line 10: the face names v 0":           objCorners + "f 0 1 2",
		"line 10: the face names vt -5, but 4":  objCorners + "f 1/1 \\\n2/2 3/-5",
		"line 10: a face needs 3":               objCorners + "f 1 2",
		`line 10: "1/1/1/1" is not a corner`:    objCorners + "f 1/1/1/1 2 3",
		"line 10: a face has more than 256":     objCorners + "f" + strings.Repeat(" 1", 5000),
		"line 100010: there are more than 1000": objCorners + strings.Repeat("f 1 2 3\n", limits.MeshTriangles+1),
		"larger than 32 MB":                     strings.Repeat(" ", limits.MeshBytes+1),
	} {
		if _, err := Mesh([]byte(text), noBuffers); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzMesh(f *testing.F) {
	for _, text := range objSpellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		mesh, err := Mesh([]byte(text), noBuffers)
		if err == nil {
			meshtest.WantDrawable(t, mesh)
		}
	})
}
