package unity

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/model"
	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
	"github.com/fxeditor/fxeditor/render"
)

// twoMeshes is in centimetres. Each is a triangle that faces +Z, and the objects stand away from the origin.
const twoMeshes = `; FBX 7.4.0 project file
FBXHeaderExtension: { FBXVersion: 7400 }
GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "",1 } }
Objects: {
	Geometry: 1, "Geometry::", "Mesh" {
		Vertices: *9 { a: 0,0,0,1,0,0,0,1,0 }
		PolygonVertexIndex: *3 { a: 0,1,-3 }
	}
	Geometry: 2, "Geometry::", "Mesh" {
		Vertices: *9 { a: 0,0,300,100,0,300,0,200,300 }
		PolygonVertexIndex: *3 { a: 0,1,-3 }
	}
	Model: 3, "Model::small", "Mesh" {
	}
	Model: 4, "Model::cone_01", "Mesh" {
		Properties70: { P: "Lcl Translation", "Lcl Translation", "", "A",70,80,90 }
	}
}
Connections: {
	C: "OO",1,3
	C: "OO",2,4
}
`

func importedMesh(t *testing.T, files projectFiles, ref string) (*draft.Draft, *render.Mesh) {
	t.Helper()
	d := files.read(t, ut.Prefab("fx", dotMaterial, "m_RenderMode: 4", "m_Mesh: "+ref))
	mesh, err := decode.Mesh(d.Files[string(d.Effect.Emitters[0].Render.Mesh)], nil)
	if err != nil {
		t.Fatal(err, d.Notes)
	}
	return d, mesh
}

// outward gives the side from which a triangle is anticlockwise.
func outward(mesh *render.Mesh, corners []uint32) engine.Vec3 {
	at := func(i int) engine.Vec3 {
		p := mesh.Vertices[corners[i]].Position
		return engine.Vec3{X: p[0], Y: p[1], Z: p[2]}
	}
	return at(1).Sub(at(0)).Cross(at(2).Sub(at(0)))
}

func hasCorner(mesh *render.Mesh, want [3]float32) bool {
	return slices.ContainsFunc(mesh.Vertices, func(v render.MeshVertex) bool { return v.Position == want })
}

func TestAModelsMeshIsPickedScaledAndMirrored(t *testing.T) {
	// Unity mirrors X and we mirror Z, so the corner at (100, 0, 300) ends half a turn about Y.
	const hashOfCone = 7430906642455376186 // as Unity has written it for a mesh of that name
	for _, c := range []struct {
		meta   string
		id     int64
		corner [3]float32
	}{
		{"meshes: {globalScale: 1, useFileScale: 1}", hashOfCone, [3]float32{-1, 0, -3}},
		{"meshes: {globalScale: 2, useFileScale: 0}", hashOfCone, [3]float32{-200, 0, -600}},
		{"meshes: {globalScale: .01}\n  fileIDToRecycleName: {4300000: small, 4300002: cone_01}", 4300002, [3]float32{-1, 0, -3}},
		{"meshes: {globalScale: 3, useFileScale: 1}\n  internalIDToNameTable:\n  - {first: {43: 4300000}, second: cone_01}", 4300000, [3]float32{-3, 0, -9}},
	} {
		d, mesh := importedMesh(t, projectFiles{"a.fbx": twoMeshes, "a.fbx.meta": "ModelImporter:\n  " + c.meta}, ut.Ref("a.fbx", c.id))
		if !hasCorner(mesh, c.corner) || outward(mesh, mesh.Indices).Z >= 0 || mesh.Vertices[0].Normal[2] >= 0 || len(d.Notes) > 0 {
			t.Errorf("%s gives %+v and %v", c.meta, mesh, d.Notes)
		}
	}
	d, _ := importedMesh(t, projectFiles{"a.fbx": twoMeshes}, ut.Ref("a.fbx", 5))
	wantLine(t, d, draft.Approximated, "a.fbx", "first")
}

func TestBuiltInMeshesHaveUnitysSizesAndFaceOutwards(t *testing.T) {
	for id, corner := range map[int][3]float32{model.Quad: {0.5, 0.5, 0}, model.Plane: {5, 0, 5}, model.Cylinder: {0.5, 1, 0}, model.Capsule: {0.5, -0.5, 0}} {
		_, mesh := importedMesh(t, projectFiles{}, ut.Builtin(id))
		if !hasCorner(mesh, corner) {
			t.Errorf("mesh %d has no corner at %v", id, corner)
		}
		for corners := range slices.Chunk(mesh.Indices, 3) {
			n := mesh.Vertices[corners[0]].Normal
			if outward(mesh, corners).Dot(engine.Vec3{X: n[0], Y: n[1], Z: n[2]}) < -1e-6 {
				t.Fatalf("a triangle of mesh %d faces inwards", id)
			}
		}
	}
}

// meshAsset is a triangle with float positions and half UVs.
func meshAsset() string {
	var data []byte
	for _, v := range [][3]float32{{0, 0, 2}, {0, 1, 2}, {1, 0, 2}} {
		for _, x := range v {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(x))
		}
		data = append(data, 0x00, 0x38, 0x00, 0x34) // 0.5 and 0.25
	}
	channels := slices.Repeat([]string{"  - {stream: 0, offset: 0, format: 0, dimension: 0}"}, 14)
	channels[0] = "  - {stream: 0, offset: 0, format: 0, dimension: 3}"
	channels[4] = "  - {stream: 0, offset: 12, format: 1, dimension: 2}"
	return ut.Header + ut.Object(43, 4300000, "Mesh", append([]string{
		"m_SubMeshes:", "- {firstByte: 0, indexCount: 3, topology: 0}", "m_IndexBuffer: 000001000200",
		"m_VertexData:", "  m_VertexCount: 3", "  _typelessdata: " + hex.EncodeToString(data), "  m_Channels:",
	}, channels...)...)
}

func TestAMeshAssetIsMirrored(t *testing.T) {
	_, mesh := importedMesh(t, projectFiles{"a.asset": meshAsset()}, ut.Ref("a.asset", 4300000))
	if !hasCorner(mesh, [3]float32{1, 0, -2}) || mesh.Vertices[0].UV != [2]float32{0.5, 0.75} || outward(mesh, mesh.Indices).Z <= 0 {
		t.Errorf("got %+v", mesh)
	}
}
