package assets

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

const triangleGLTF = `{"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 9}], "buffers": [{"uri": "../data/a.bin", "byteLength": 9}]}`

func triangleBuffer(width byte) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte{3: width, 7: 1, 8: 0}, ModTime: time.Unix(int64(width), 0)}
}

func TestReloadedFollowsAMeshsBuffer(t *testing.T) {
	files := fstest.MapFS{"art/a.gltf": {Data: []byte(triangleGLTF)}}
	set := In(files, ".")
	if _, err := set.Mesh("art/a.gltf"); err == nil || !strings.Contains(err.Error(), `cannot find "art/../data/a.bin"`) {
		t.Fatalf("with no buffer, got %v", err)
	}
	for _, width := range []byte{2, 5} {
		files["data/a.bin"] = triangleBuffer(width)
		next := set.Reloaded()
		mesh, err := next.Mesh("art/a.gltf")
		if next == set || err != nil || mesh.Vertices[1].Position[0] != float32(width) || next.Reloaded() != next {
			t.Fatalf("width %d: got %v, %v", width, mesh, err)
		}
		set = next
	}
}

func TestAStandaloneCopyNeedsNoBuffer(t *testing.T) {
	set := In(fstest.MapFS{"art/a.gltf": {Data: []byte(triangleGLTF)}, "data/a.bin": triangleBuffer(2)}, ".")
	name, data, err := set.ReadStandalone("art/a.gltf")
	if err != nil || name != "art/a.glb" {
		t.Fatal(name, err)
	}
	want, _ := set.Mesh("art/a.gltf")
	if got, err := In(fstest.MapFS{"b": {Data: data}}, ".").Mesh("b"); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestABufferIsReadOnlyWhereItIsListed(t *testing.T) {
	files := fstest.MapFS{"a.gltf": {Data: []byte(triangleGLTF)}, "art/a.obj": {Data: []byte(triangleGLTF)}, "data/a.bin": triangleBuffer(2)}
	if _, err := In(files, ".").Mesh("a.gltf"); err == nil || !strings.Contains(err.Error(), "lies outside") {
		t.Errorf("above the file system, got %v", err)
	}
	if _, err := In(files, ".").Mesh("art/a.obj"); err == nil || !strings.Contains(err.Error(), "must end in .gltf") {
		t.Errorf("under another ending, got %v", err)
	}
}
