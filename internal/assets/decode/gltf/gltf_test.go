package gltf

import (
	"encoding/base64"
	"encoding/binary"
	"image/color"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshtest"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/render"
)

// squareBuffer has the four corners of a unit square, interleaved, and then some indices.
var squareBuffer, _ = binary.Append(nil, binary.LittleEndian, struct {
	Vertices [4]vertex
	Indices  [6]uint16
}{
	[4]vertex{
		{[3]float32{0, 0, 0}, slanted, [2]uint16{0, 65535}, [4]uint8{255, 55, 0, 51}},
		{[3]float32{1, 0, 0}, slanted, [2]uint16{65535, 65535}, [4]uint8{}},
		{[3]float32{1, 1, 0}, slanted, [2]uint16{65535, 0}, [4]uint8{}},
		{[3]float32{0, 1, 0}, slanted, [2]uint16{0, 0}, [4]uint8{}},
	},
	[6]uint16{0, 1, 2, 0, 2, 3},
})

var slanted = [3]float32{0.6, 0, 0.8}

type vertex struct {
	Position, Normal [3]float32
	UV               [2]uint16
	Color            [4]uint8
}

const square = `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2, "COLOR_0": 3}, "indices": 4}]}],
"accessors": [
	{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
	{"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC3"},
	{"bufferView": 0, "byteOffset": 24, "componentType": 5123, "normalized": true, "count": 4, "type": "VEC2"},
	{"bufferView": 0, "byteOffset": 28, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC4"},
	{"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": 128, "byteStride": 32}, {"buffer": 1, "byteOffset": 128, "byteLength": 12}],
"buffers": [{"uri": "a%20b.bin", "byteLength": 129}, {"uri": "a%20b.bin", "byteLength": 140}]}`

var o, x, xy, y = [3]float32{}, [3]float32{1, 0, 0}, [3]float32{1, 1, 0}, [3]float32{0, 1, 0}

func beside(name string) ([]byte, error) {
	if name != "a b.bin" {
		return nil, fs.ErrNotExist
	}
	return squareBuffer, nil
}

// edited gives the square with pairs of old and new text replaced.
func edited(pairs ...string) []byte { return []byte(strings.NewReplacer(pairs...).Replace(square)) }

func decode(data []byte) (*render.Mesh, error) {
	f, err := Parse(data)
	if err != nil {
		return nil, err
	}
	return f.Mesh(beside)
}

func mustDecode(t *testing.T, data []byte) *render.Mesh {
	t.Helper()
	mesh, err := decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return mesh
}

func squareGLB(t testing.TB) []byte {
	t.Helper()
	f, err := Parse([]byte(square))
	if err != nil {
		t.Fatal(err)
	}
	glb, err := f.GLB(beside)
	if err != nil {
		t.Fatal(err)
	}
	return glb
}

func TestEveryContainerGivesTheSameSquare(t *testing.T) {
	mesh := mustDecode(t, []byte(square))
	meshtest.WantCorners(t, mesh, o, x, xy, o, xy, y)
	// A linear 55/255 is 128 in sRGB.
	if v := mesh.Vertices[0]; v.UV != [2]float32{0, 1} || !meshtest.Near(v.Normal, slanted) || mesh.Colors[0] != (color.NRGBA{255, 128, 0, 51}) {
		t.Errorf("the first vertex is %v, %v", v, mesh.Colors[0])
	}
	embedded := edited("a%20b.bin", "data:application/octet-stream;base64,"+base64.StdEncoding.EncodeToString(squareBuffer))
	for _, data := range [][]byte{embedded, append([]byte("\ufeff"), embedded...), squareGLB(t)} {
		if f, err := Parse(data); err != nil || len(f.BufferFiles()) > 0 || !reflect.DeepEqual(mustDecode(t, data), mesh) {
			t.Errorf("%.20q differs, or needs another file: %v", data, err)
		}
	}
}

func TestNodesAndModesPlaceTheCorners(t *testing.T) {
	const node, triangle = `[{"mesh": 0}]`, `"count": 3, "type": "SCALAR"`
	for name, c := range map[string]struct {
		old, new string
		want     [][3]float32
	}{
		"scaled, turned, then moved": {node, `[{"mesh": 0, "translation": [0, 0, 5], "rotation": [0, 0, 0.7071068, 0.7071068], "scale": [2, 1, 1]}]`,
			[][3]float32{{0, 0, 5}, {0, 2, 5}, {-1, 2, 5}}},
		"a matrix over a child": {node, `[{"children": [1], "matrix": [0,1,0,0, -1,0,0,0, 0,0,1,0, 7,0,0,1]}, {"mesh": 0, "translation": [1, 0, 0]}]`,
			[][3]float32{{7, 1, 0}, {7, 2, 0}, {6, 2, 0}}},
		"mirrored":          {node, `[{"mesh": 0, "scale": [-1, 1, 1]}]`, [][3]float32{o, {-1, 1, 0}, {-1, 0, 0}}},
		"skinned":           {node, `[{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}]`, [][3]float32{o, x, xy}},
		"twice":             {node, `[{"mesh": 0, "children": [1]}, {"mesh": 0, "scale": [2, 1, 1]}]`, [][3]float32{o, x, xy, o, {2, 0, 0}, {2, 1, 0}}},
		"outside the scene": {node, `[{"mesh": 0}, {"mesh": 0}]`, [][3]float32{o, x, xy}},
		"no scene":          {`"scenes"`, `"other"`, [][3]float32{o, x, xy}},
		"fan":               {`"indices": 4`, `"mode": 6`, [][3]float32{o, x, xy, o, xy, y}},
		"strip":             {`"indices": 4`, `"mode": 5`, [][3]float32{o, x, xy, x, y, xy}},
		"sparse": {`{"bufferView": 0, "componentType": 5126,`, `{"componentType": 5126, "sparse": {"count": 2,
			"indices": {"bufferView": 1, "byteOffset": 2, "componentType": 5123}, "values": {"bufferView": 0, "byteOffset": 64}},`, [][3]float32{o, xy, y}},
	} {
		t.Run(name, func(t *testing.T) {
			meshtest.WantCorners(t, mustDecode(t, edited(c.old, c.new, `"count": 6, "type": "SCALAR"`, triangle)), c.want...)
		})
	}
}

func TestNormalsStayAtRightAnglesToAMirroredAndStretchedSurface(t *testing.T) {
	stretch := []string{`"mesh": 0`, `"mesh": 0, "scale": [-1, 1, 1.7777778]`} // (-0.6, 0, 0.8 × 9/16) is along (-0.8, 0, 0.6).
	if got := mustDecode(t, edited(stretch...)).Vertices[0].Normal; !meshtest.Near(got, [3]float32{-0.8, 0, 0.6}) {
		t.Errorf("the normal is %v", got)
	}
	bare := mustDecode(t, edited(append(stretch, `, "NORMAL": 1, "TEXCOORD_0": 2, "COLOR_0": 3`, "")...))
	if v := bare.Vertices[0]; v.Normal != [3]float32{0, 0, 1} || v.UV != [2]float32{0.5, 0.5} || bare.Colors != nil {
		t.Errorf("with only positions, got %v and %v", v, bare.Colors)
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	needs := func(name string) []byte { return edited(`"scenes"`, `"extensionsRequired": ["`+name+`"], "scenes"`) }
	glb := squareGLB(t)
	for want, data := range map[string][]byte{
		"Draco":                           needs("KHR_draco_mesh_compression"),
		"meshopt":                         needs("EXT_meshopt_compression"),
		`the extension "ACME_shapes"`:     needs("ACME_shapes"),
		"not glTF 2.0":                    []byte(`{"asset": {"version": "1.0"}, "nodes": {}}`),
		"cut short":                       glb[:len(glb)-1],
		"line 3: invalid character":       edited(`"accessors":`, `"accessors"`),
		"count cannot be this number -6":  edited(`"count": 6`, `"count": -6`),
		"past the end of its buffer":      edited(`"count": 4`, `"count": 4000000000`),
		"should have 999":                 edited("140", "999"),
		"names vertex 3, but there are 3": edited(`"count": 4`, `"count": 3`),
		"refers to mesh 5":                edited(`"mesh": 0`, `"mesh": 5`),
		"its own ancestor":                edited(`"mesh": 0`, `"children": [0]`),
		"no faces":                        edited(`"indices": 4`, `"mode": 1`),
		"not a number from":               edited(`"mesh": 0`, `"mesh": 0, "scale": [1e30, 1, 1]`),
		`"/a.bin" is not a relative`:      edited("a%20b.bin", "/a.bin"),
		`"file:a.bin" is not a relative`:  edited("a%20b.bin", "file:a.bin"),
		"path to a .bin file":             edited("a%20b.bin", "notes.txt"),
		"100000 triangles":                edited(`{"bufferView": 1, "componentType": 5123, "count": 6`, `{"componentType": 5123, "count": 4000000000`),
		"10000 objects":                   edited(`"primitives": [`, `"primitives": [`+strings.Repeat("{},", limits.MeshNodes)),
	} {
		_, err := decode(data)
		meshtest.WantError(t, err, want)
	}
}

func TestBuffersCountTowardsTheFilesSize(t *testing.T) {
	f, err := Parse([]byte(square))
	if err != nil || !slices.Equal(f.BufferFiles(), []string{"a b.bin", "a b.bin"}) {
		t.Fatal(f, err)
	}
	_, err = f.Mesh(func(string) ([]byte, error) { return make([]byte, limits.MeshBytes/2), nil })
	meshtest.WantError(t, err, "with its buffers, the file is larger")
}

func FuzzMesh(f *testing.F) {
	f.Add([]byte(square))
	f.Add(edited(`"mesh": 0`, `"children": [1], "rotation": [0, 1, 0, 1]}, {"mesh": 0, "scale": [1, -2, 0]`,
		`"VEC2"`, `"VEC2", "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 0}}`))
	f.Add(squareGLB(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		mesh, err := decode(data)
		if err != nil {
			return
		}
		meshtest.WantDrawable(t, mesh)
		parsed, _ := Parse(data)
		if glb, err := parsed.GLB(beside); err == nil && !reflect.DeepEqual(mustDecode(t, glb), mesh) {
			t.Fatal("the mesh changed on the way to GLB")
		}
	})
}
