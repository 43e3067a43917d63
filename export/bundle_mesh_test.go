package export

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestAMeshsBufferOutsideTheProjectNeedsConsentAndThenGoesIntoTheBundle(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"game/go.mod":    {},
		"game/a.fx.yaml": {Data: []byte("emitters: [{name: a, render: {mode: mesh, mesh: a.gltf}}]")},
		"game/a.gltf": {Data: []byte(`{"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
			"accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
			"bufferViews": [{"buffer": 0, "byteLength": 9}], "buffers": [{"uri": "../a.bin", "byteLength": 9}]}`)},
		"a.bin": {Data: []byte{0, 0, 0, 7, 0, 0, 0, 1, 0}},
	}); err != nil {
		t.Fatal(err)
	}
	fx, err := Open(filepath.Join(dir, "game", "a.fx.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	options := Options{Path: filepath.Join(dir, "game", "a.fxpack")}
	_, err = fx.Write(t.Context(), Settings{Format: FormatBundle}, options)
	if needed, ok := errors.AsType[*ConsentError](err); !ok || len(needed.Reads) != 1 || filepath.Base(needed.Reads[0]) != "a.bin" {
		t.Fatalf("got %v, want a question about a.bin", err)
	}
	options.AllowOutside = func(string) bool { return true }
	if _, err := fx.Write(t.Context(), Settings{Format: FormatBundle}, options); err != nil {
		t.Fatal(err)
	}
	bundle := open(t, options.Path)
	name := bundle.File.Effect.Emitters[0].Render.Mesh
	if mesh, err := bundle.Assets.Mesh(name); err != nil || name != "assets/a.glb" || mesh.Vertices[1].Position[0] != 7 {
		t.Errorf("%s: got %v, %v", name, mesh, err)
	}
}
