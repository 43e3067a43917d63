package effekseer

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/model"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// A modelKey names a file, or else a procedural model.
type modelKey struct {
	file       string
	procedural *tree.Element
	inside     bool
	// brighten is how much more than all of itself each channel of a vertex colour takes.
	brighten [3]float64
}

// A keptModel is what became of one.
type keptModel struct {
	mesh effect.Mesh
	// lost is what it had that the mesh lacks, or "".
	lost string
	err  error
}

func (a *appearance) model(group *tree.Element) {
	r := &a.e.Render
	a.billboard(group.Int("Billboard", billboardFixed))
	a.tint = a.standardColor("ColorAll", group, "Color")
	// Culling names the side that is drawn: 0 the front, 1 the back, 2 both.
	side := group.Int("Culling", 0)
	key := modelKey{inside: side == 1}
	if a.picture.Name == "" {
		// With no texture, the vertex colours take what the tint cannot.
		a.brightened(a.tint)
		key.brighten = [3]float64{a.gain[0] - 1, a.gain[1] - 1, a.gain[2] - 1}
	}
	mesh, ok := a.c.keyedMesh(a.n, group, key, "a sphere stands in")
	if !ok {
		mesh = effect.BuiltinPrefix + "sphere"
	}
	r.Mode = effect.RenderMesh
	r.Mesh = mesh
	r.BackFaces = side == 2
}

// modelMesh keeps the model that a group names by its ModelReference, Model and Reference, or reports
// why it cannot. With inside, the mesh is turned inside out.
func (c *conversion) modelMesh(n *node, group *tree.Element, inside bool) (effect.Mesh, bool) {
	return c.keyedMesh(n, group, modelKey{inside: inside}, "births start from one point")
}

func (c *conversion) keyedMesh(n *node, group *tree.Element, key modelKey, instead string) (effect.Mesh, bool) {
	file, index := group.Text("Model"), group.Int("Reference", -1)
	switch models := cmp.Or(c.project.At("ProceduralModel/ProceduralModels"), c.project.At("ProcedualModel/ProcedualModels")).List(); group.Int("ModelReference", 0) {
	case 0:
		key.file = strings.ReplaceAll(file, `\`, "/")
	case 1:
		if index >= 0 && index < len(models) {
			key.procedural = models[index]
		}
	}
	kept, known := c.looks.models[key]
	if !known {
		kept = c.keepModel(key)
		if c.looks.models == nil {
			c.looks.models = map[modelKey]keptModel{}
		}
		c.looks.models[key] = kept
	}
	switch {
	case kept.err != nil:
		c.note(n, draft.Missing, "Model", "%v; %s", kept.err, instead)
	case kept.lost != "":
		c.note(n, draft.Approximated, "Model", "%s", kept.lost)
	}
	return kept.mesh, kept.err == nil
}

func (c *conversion) keepModel(key modelKey) (kept keptModel) {
	var mesh *model.Mesh
	var name string
	switch {
	case c.looks.triangles > limits.EffectTriangles:
		return keptModel{err: assets.ErrTooManyTriangles}
	case key.procedural != nil:
		name = cmp.Or(key.procedural.Text("Name"), "model")
		mesh, kept.lost, kept.err = generateModel(key.procedural)
	case key.file != "":
		// The editor converts a model of any other format, and saves that beside it.
		name = strings.TrimSuffix(key.file, path.Ext(key.file)) + ".efkmodel"
		data, found := c.draft.ReadBinary(name, path.Base(name))
		if !found {
			if original, ok := c.draft.FindMesh(key.file); ok {
				return keptModel{mesh: original, lost: "no .efkmodel lies beside it, so it has the size that it was modelled at"}
			}
			return keptModel{err: fmt.Errorf("the model %q was not found", name)}
		}
		var frames int
		if mesh, frames, kept.err = model.Read(data); frames > 1 {
			kept.lost = "an animated model keeps its first frame"
		}
	default:
		return keptModel{err: errors.New("the effect holds no model for it")}
	}
	if kept.err == nil {
		if c.looks.triangles += len(mesh.Triangles); c.looks.triangles > limits.EffectTriangles {
			kept.err = assets.ErrTooManyTriangles
		}
	}
	if kept.err != nil {
		return keptModel{err: fmt.Errorf("the model %q cannot be used: %w", name, kept.err)}
	}
	for i := range mesh.Vertices {
		color := &mesh.Vertices[i].Color
		for part, value := range [...]*uint8{&color.R, &color.G, &color.B} {
			*value = uint8(min(float64(*value)*(1+key.brighten[part]), 255))
		}
	}
	if key.inside {
		mesh.Reverse()
	}
	kept.mesh = effect.Mesh(c.draft.Put(assets.PlainStem(name), ".obj", mesh.OBJ()))
	return kept
}
