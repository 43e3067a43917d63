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
	mesh, _ := d.KeepMesh("model", data) // Another path may lead to a better one.
	return mesh
}

// KeepMesh puts a mesh beside the effect, under a plain form of its name, if it decodes.
func (d *Draft) KeepMesh(name string, data []byte) (effect.Mesh, error) {
	mesh, err := decode.Mesh(data, func(string) ([]byte, error) { return nil, fs.ErrNotExist })
	if !d.spent.spend(&d.spent.triangles, assets.TrianglesRead(mesh, int64(len(data))), limits.EffectTriangles, assets.ErrTooManyTriangles) {
		return "", d.spent.refusal
	}
	if err != nil {
		return "", err
	}
	return effect.Mesh(d.Put(assets.PlainStem(name), decode.MeshEnding(data), data)), nil
}
