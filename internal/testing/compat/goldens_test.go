package compat

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

var update = flag.Bool("update", false, "rewrite the goldens; the pins are never rewritten")

func TestFrozenFilesGiveTheirGoldens(t *testing.T) {
	needKernel(t)
	for _, name := range effectNames() {
		t.Run(name, func(t *testing.T) {
			var lines []string
			play(t, name, func(m moment) {
				lines = append(lines, fmt.Sprintf("frame %3d: %s", m.number, artDigests(m.frame)))
			})
			got := strings.Join(append(lines, exportLines(t, open(t, name))...), "\n") + "\n"

			path := filepath.Join("testdata", stem(name)+".golden")
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if want, _ := os.ReadFile(path); got != string(want) {
				t.Errorf("the pictures have changed. Look at them, and if they are right run with -update. Now:\n%s\nGolden:\n%s", got, want)
			}
		})
	}
}

// artDigests covers what a release may improve: the camera, built-in art and the vertices of bands.
func artDigests(frame *render.Frame) string {
	var camera, textures, meshes, bands record
	c := frame.Camera
	camera.add(c.Position, c.Target, c.FieldOfView, c.Height)
	for _, b := range frame.Batches {
		textures.add(b.Texture.Image().Pix, int32(b.MaxLevel))
		bands.add(b.Strip2D, b.Strip3D)
		if b.Mesh != nil {
			meshes.add(b.Mesh.Vertices, b.Mesh.Indices)
		}
	}
	return fmt.Sprintf("camera %s, textures %s, meshes %s, bands %s",
		digest(camera.Bytes()), digest(textures.Bytes()), digest(meshes.Bytes()), digest(bands.Bytes()))
}
