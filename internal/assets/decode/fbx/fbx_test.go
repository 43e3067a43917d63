package fbx

import (
	"bytes"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshtest"
	"github.com/fxeditor/fxeditor/render"
)

var (
	metres = settings{"UnitScaleFactor": {100}}
	// axes is the triangle between the ends of the three axes.
	axes = []any{n("Vertices", []float64{1, 0, 0, 0, 1, 0, 0, 0, 1}), n("PolygonVertexIndex", []float64{0, 1, -3})}
)

// layered gives a line, a square and a triangle in the plane XY.
func layered(layers ...any) []any {
	return append(layers, n("Vertices", []float64{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}), n("PolygonVertexIndex", []float64{0, -2, 0, 1, 2, -4, 3, 0, -2}))
}

func layerOf(kind, mapping, reference string, arrays ...any) node {
	return n("LayerElement"+kind, append(arrays, 0, n("MappingInformationType", mapping), n("ReferenceInformationType", reference))...)
}

var allLayers = layered(
	layerOf("Normal", "ByPolygon", "Direct", n("Normals", []float64{9, 9, 9, 0, 0, 0, 0, 3, 4})),
	layerOf("UV", "ByPolygonVertex", "IndexToDirect", n("UV", []float64{0, 0, 1, 0.25}), n("UVIndex", []float64{0, 0, 1, 0, 0, 0, 0, 0, -1})),
	layerOf("Color", "ByVertice", "Direct", n("Colors", []float64{1, 0.2, 0, 0.4, 0, 0, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1})),
)

func decode(file []byte) (*render.Mesh, error) {
	scene, err := Parse(file)
	if err != nil {
		return nil, err
	}
	return scene.Mesh()
}

func mustDecode(t *testing.T, file []byte) *render.Mesh {
	t.Helper()
	mesh, err := decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return mesh
}

func TestTransformsUnitsAndAxesPlaceTheCorners(t *testing.T) {
	type corners = [][3]float32
	stretched := settings{"Lcl Scaling": {2, 1, 1}}
	turned := func(inherit float64) settings {
		return settings{"Lcl Translation": {1, 0, 0}, "Lcl Rotation": {0, 0, 90}, "InheritType": {inherit}}
	}
	for name, c := range map[string]struct {
		global settings
		chain  []settings
		want   corners
	}{
		"Maya's centimetres": {nil, []settings{nil}, corners{{0.01, 0, 0}, {0, 0.01, 0}, {0, 0, 0.01}}},
		"Blender's metres": {
			nil, []settings{{"Lcl Rotation": {-90, 0, 0}, "Lcl Scaling": {100, 100, 100}}}, corners{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
		},
		"Max's inches, with Z up": {
			settings{"UnitScaleFactor": {2.54}, "UpAxis": {2}, "FrontAxis": {1}, "FrontAxisSign": {-1}}, []settings{nil},
			corners{{0.0254, 0, 0}, {0, 0, -0.0254}, {0, 0.0254, 0}},
		},
		"mirrored":  {metres, []settings{{"Lcl Scaling": {-1, 1, 1}}}, corners{{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}}},
		"X, then Z": {metres, []settings{{"Lcl Rotation": {90, 0, 90}, "PreRotation": {0, 45, 0}}}, corners{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}},
		"Z, then X": {metres, []settings{{"Lcl Rotation": {90, 0, 90}, "RotationActive": {1}, "RotationOrder": {5}}}, corners{{0, 0, 1}, {-1, 0, 0}, {0, -1, 0}}},
		"pre- and post-rotation": {
			metres, []settings{{"RotationActive": {1}, "PreRotation": {90, 0, 0}, "PostRotation": {0, 0, -90}}}, corners{{0, 0, 1}, {-1, 0, 0}, {0, -1, 0}},
		},
		"pivots": {
			metres, []settings{{"Lcl Rotation": {0, 0, 90}, "RotationPivot": {1, 0, 0}, "RotationOffset": {0, 0, 5}, "Lcl Scaling": {2, 2, 2}, "ScalingPivot": {1, 0, 0}}},
			corners{{1, 0, 5}, {-1, -2, 5}, {1, -2, 7}},
		},
		"a geometric move is not inherited": {
			metres, []settings{{"GeometricTranslation": {9, 9, 9}}, {"GeometricTranslation": {1, 0, 0}, "Lcl Scaling": {2, 1, 1}}}, corners{{4, 0, 0}, {2, 1, 0}, {2, 0, 1}},
		},
		"scale along the child's axes":  {metres, []settings{stretched, turned(0)}, corners{{2, 2, 0}, {1, 0, 0}, {2, 0, 1}}},
		"scale along the parent's axes": {metres, []settings{stretched, turned(1)}, corners{{2, 1, 0}, {0, 0, 0}, {2, 0, 1}}},
		"scale not inherited":           {metres, []settings{stretched, turned(2)}, corners{{2, 1, 0}, {1, 0, 0}, {2, 0, 1}}},
	} {
		for _, f := range forms {
			t.Run(fmt.Sprint(name, f), func(t *testing.T) {
				meshtest.WantCorners(t, mustDecode(t, f.scene(c.global, axes, c.chain...)), c.want...)
			})
		}
	}
}

func TestEachMappingReachesItsCorners(t *testing.T) {
	for _, f := range forms {
		mesh := mustDecode(t, f.scene(metres, allLayers, nil))
		if len(mesh.Indices) != 9 {
			t.Fatalf("%v: %d indices", f, len(mesh.Indices))
		}
		first, last := mesh.Indices[0], mesh.Indices[8]
		if v := mesh.Vertices[first]; v.Normal != [3]float32{0, 0, 1} || v.UV != [2]float32{1, 0.75} || mesh.Colors[first] != (color.NRGBA{255, 51, 0, 102}) {
			t.Errorf("%v: the first corner is %v, %v", f, v, mesh.Colors[first])
		}
		if v := mesh.Vertices[last]; v.Normal != [3]float32{0, 0.6, 0.8} || v.UV != [2]float32{0.5, 0.5} || mesh.Colors[last] != (color.NRGBA{0, 0, 255, 255}) {
			t.Errorf("%v: the last corner is %v, %v", f, v, mesh.Colors[last])
		}
		mesh = mustDecode(t, f.scene(metres, layered(layerOf("Color", "AllSame", "Direct", n("Colors", []float64{0, 1, 0, 1}))), nil))
		if got := mesh.Colors[3]; got != (color.NRGBA{0, 255, 0, 255}) {
			t.Errorf("%v: one colour for all gave %v", f, got)
		}
	}
}

const twoObjects = `FBXHeaderExtension: { FBXVersion: 7400 }
Definitions: { ObjectType: "Model" { PropertyTemplate: "FbxNode" { Properties70: { P: "Lcl Scaling", "", "", "A",100,100,100 } } } }
Objects: {
	Geometry: 1, "Geometry::", "Mesh" { Vertices: *9 { a: 0,0,0,1,0,
	0,0,1,0 } PolygonVertexIndex: *3 { a: 0,1,-3 }
		LayerElementNormal: 0 { MappingInformationType: "AllSame" Normals: *3 { a: -1.#IND,-nan(ind),nan } } }
	Model: 2, "Model::a; {b}:", "Mesh" { Shading: T } ; a remark
	Model: 3, "Model::right", "Mesh" { Properties70: { P: "Lcl Translation", "", "", "A",500,0,0 } }
}
Connections: { C: "OO",1,2 C: "OO",1,3 }`

func TestObjectsShareAGeometryAndCanBeTakenByName(t *testing.T) {
	scene, err := Parse([]byte(twoObjects))
	if err != nil || len(scene.Parts) != 2 || scene.Parts[0].Name != "a; {b}:" || scene.Parts[1].Name != "right" {
		t.Fatal(scene, err)
	}
	if all := mustDecode(t, []byte(twoObjects)); len(all.Indices) != 6 || all.Vertices[0].Normal != [3]float32{0, 0, 1} {
		t.Errorf("got %v", all)
	}
	scene.Parts = scene.Parts[1:]
	mesh, err := scene.Mesh()
	if err != nil {
		t.Fatal(err)
	}
	meshtest.WantCorners(t, mesh, [3]float32{5, 0, 0}, [3]float32{6, 0, 0}, [3]float32{5, 1, 0})
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	edited := func(old, new string) []byte { return []byte(strings.Replace(twoObjects, old, new, 1)) }
	deflated := form{7500, true}.scene(metres, axes, nil)
	claiming := func(count uint32) []byte {
		return bytes.Replace(deflated, pack(byte('d'), uint32(9)), pack(byte('d'), count), 1)
	}
	for want, file := range map[string][]byte{
		"older than FBX 6":                  edited("7400", "5000"),
		"cut short":                         deflated[:len(deflated)/2],
		"cut short or damaged":              claiming(7_000_000),
		"8 million numbers":                 claiming(4_000_000_000),
		`line 5: "x" is not a number`:       edited("0,0,1,0 }", "0,x,1,0 }"),
		"has 10 numbers, and should have 9": edited("0,0,1,0 }", "0,0,1,5,0 }"),
		"names vertex 3, but there are 3":   edited("0,1,-3", "0,1,-4"),
		"Normals has too few values":        edited("AllSame", "ByVertex"),
		"its own ancestor":                  edited(`C: "OO",1,2`, `C: "OO",3,2 C: "OO",2,3`),
		"no polygons":                       edited(`"Mesh"`, `"NurbsCurve"`),
		"axes":                              forms[2].scene(settings{"UpAxis": {2}}, axes, nil),
		"more than 256 corners":             forms[2].scene(nil, []any{axes[0], n("PolygonVertexIndex", make([]float64, 257))}, nil),
	} {
		_, err := decode(file)
		meshtest.WantError(t, err, want)
	}
}

func FuzzMesh(f *testing.F) {
	f.Add([]byte(twoObjects))
	for _, form := range forms {
		f.Add(form.scene(metres, allLayers, settings{"Lcl Scaling": {1, -2, 3}}, settings{"Lcl Rotation": {10, 20, 30}}))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if mesh, err := decode(file); err == nil {
			meshtest.WantDrawable(t, mesh)
		}
	})
}
