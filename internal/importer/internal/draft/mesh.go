package draft

import (
	"io/fs"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// FindMesh keeps the first mesh that decodes from one file, of some paths from the source's folder.
func (d *Draft) FindMesh(paths ...string) (effect.Mesh, bool) {
	for _, name := range paths {
		if _, tried := d.meshes[name]; !tried {
			d.meshes[name] = d.readMesh(name)
		}
		if mesh := d.meshes[name]; mesh != "" {
			return mesh, true
		}
	}
	return "", false
}

func (d *Draft) readMesh(name string) effect.Mesh {
	data, ok := d.readAsset(name)
	if !ok {
		return ""
	}
	mesh, err := decode.Mesh(data, func(string) ([]byte, error) { return nil, fs.ErrNotExist })
	if !d.spent.spend(&d.spent.triangles, assets.TrianglesRead(mesh, int64(len(data))), limits.EffectTriangles, assets.ErrTooManyTriangles) || err != nil {
		return ""
	}
	return effect.Mesh(d.Put("model", decode.MeshEnding(data), data))
}
