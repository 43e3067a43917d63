package document

import (
	"archive/zip"
	"bytes"
	"errors"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAMeshFollowsSaveAsAndComesOutOfABundle(t *testing.T) {
	d, root := openSample(t)
	write(t, filepath.Join(root, "fx/chip.obj"), []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"))
	d.Set("emitters[0].render.mesh", effect.Mesh("chip.obj"))
	bundle := filepath.Join(root, "fire.fxpack")
	writeBundle(t, d, bundle)
	for want, d := range map[effect.Mesh]*Document{"../fx/chip.obj": d, "out-textures/chip.obj": Open(must(ondisk.Open(bundle)))} {
		save(t, d, filepath.Join(root, "other/out.fx.yaml"))
		got := d.Effect().Emitters[0].Render.Mesh
		if _, err := d.Assets().Mesh(got); got != want || err != nil {
			t.Errorf("the mesh is %q, want %q: %v", got, want, err)
		}
	}
}

func TestAMeshKeepsItsBufferWhenSavedFromAZipOfLooseFiles(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := errors.Join(archive.AddFS(fstest.MapFS{
		"effect.fx.yaml": {Data: []byte("emitters: [{name: a, render: {mode: mesh, mesh: art/chip.gltf}}]")},
		"art/chip.gltf": {Data: []byte(`{"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
			"accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
			"bufferViews": [{"buffer": 0, "byteLength": 9}], "buffers": [{"uri": "data/chip.bin", "byteLength": 9}]}`)},
		"art/data/chip.bin": {Data: []byte{0, 0, 0, 1, 0, 0, 0, 1, 0}},
	}), archive.Close()); err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	write(t, filepath.Join(root, "a.fxpack"), packed.Bytes())
	d := Open(must(ondisk.Open(filepath.Join(root, "a.fxpack"))))
	save(t, d, filepath.Join(root, "out.fx.yaml"))
	got := d.Effect().Emitters[0].Render.Mesh
	if _, err := d.Assets().Mesh(got); got != "out-textures/chip.glb" || err != nil {
		t.Errorf("the mesh is %q: %v", got, err)
	}
}
