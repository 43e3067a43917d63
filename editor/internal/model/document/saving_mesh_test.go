package document

import (
	"path/filepath"
	"testing"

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
