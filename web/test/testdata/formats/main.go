// Command formats prints, as JSON, a bundle for each format of image and mesh, with the checksum or the error
// that a native game gets. Particles are born on the file's pixels or faces, so the checksum depends on them.
package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/player"
)

type sample struct {
	Name     string `json:"name"`
	Bundle   []byte `json:"bundle"`
	Checksum string `json:"checksum,omitempty"`
	Error    string `json:"error,omitempty"`
}

const (
	// Each is 2 by 2 pixels, with alpha.
	tga = "\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x02\x00\x20\x28" + "\xff\x00\x00\xff\x00\xff\x00\x00\x00\x00\xff\xc0\xff\xff\xff\xff"
	psd = "8BPS\x00\x01\x00\x00\x00\x00\x00\x00\x00\x04\x00\x00\x00\x02\x00\x00\x00\x02\x00\x08\x00\x03" +
		"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" + "\xff\xff\x80\xff\x00\xff\xff\xff\x00\xff\xff\xff\xff\x00\xff\xc0"
	obj = "v 0 0 0\nv 1 0 0\nv 0 2 1\nf 1 2 3\n"
	fbx = `; FBX 7.4.0 project file
FBXHeaderExtension: {
	FBXVersion: 7400
}
Objects: {
	Geometry: 1, "Geometry::a", "Mesh" {
		Vertices: *9 {
			a: 0,0,0,300,0,0,0,200,100
		}
		PolygonVertexIndex: *3 {
			a: 0,1,-3
		}
	}
	Model: 2, "Model::a", "Mesh" {
	}
}
Connections: {
	C: "OO",1,2
	C: "OO",2,0
}
`
	gltf = `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "corners.bin", "byteLength": 36}]}`
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// bundled takes the kind of shape, and then the name and content of each file.
func bundled(shape string, files ...string) sample {
	text := fmt.Sprintf("emitters: [{name: a, rate: 200, shape: {type: %s, %[1]s: %s}}]", shape, files[0])
	var bundle bytes.Buffer
	archive := zip.NewWriter(&bundle)
	s := sample{Name: files[0]}
	for files = append(files, "effect.fx.yaml", text); len(files) > 0; files = files[2:] {
		must(must(archive.Create(files[0])).Write([]byte(files[1])))
	}
	must(0, archive.Close())
	s.Bundle = bundle.Bytes()

	effect, err := player.Load(fstest.MapFS{"effect": {Data: s.Bundle}}, "effect")
	if err != nil {
		s.Error = err.Error()
		return s
	}
	instance := effect.Play()
	instance.Advance(0.1)
	s.Checksum = instance.Checksum()
	return s
}

// main runs at the top of the repository.
func main() {
	corners := string(must(binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 2, 0, 0, 0, 1, 3})))
	samples := []sample{
		bundled("texture", "a.tga", tga),
		bundled("texture", "a.psd", psd),
		bundled("texture", "refused-cut.tga", tga[:24]),
		bundled("texture", "refused-huge.psd", psd[:14]+"\x00\x01\x00\x00"+psd[18:]),
		bundled("texture", "refused-text.png", "not a picture"),
		bundled("mesh", "a.obj", obj),
		bundled("mesh", "a.fbx", fbx),
		bundled("mesh", "a.gltf", gltf, "corners.bin", corners),
		bundled("mesh", "refused-no-buffer.gltf", gltf),
	}
	for folder, prefix := range map[string]string{"colors": "", "refused": "refused-"} {
		for _, path := range must(filepath.Glob("internal/assets/decode/testdata/" + folder + "/*")) {
			samples = append(samples, bundled("texture", prefix+filepath.Base(path), string(must(os.ReadFile(path)))))
		}
	}
	must(0, json.NewEncoder(os.Stdout).Encode(samples))
}
