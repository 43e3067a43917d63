package unity

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/model"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A foundMesh is what a reference to a mesh gave.
type foundMesh struct {
	name effect.Mesh
	// guessed is set if it is the first of a model's several, as the reference matched none.
	guessed bool
	err     error
}

// otherModels are the endings of models that Unity reads and fxeditor does not.
var otherModels = strings.Fields(".blend .dae .3ds .max .ma .mb .c4d .dxf .skp")

func isModel(ending string) bool {
	return slices.Contains(decode.MeshEndings, ending) || slices.Contains(otherModels, ending)
}

// mesh gives the mesh that a reference points at, in Unity's units and with Z mirrored. It reports one that cannot be had,
// with what happens instead.
func (c *conversion) mesh(s *system, setting, instead string, node *serial.Node) (effect.Mesh, bool) {
	ref := node.Ref()
	if ref.ID == 0 {
		return "", false
	}
	found, known := c.meshes[ref]
	if !known {
		found = c.readMesh(s, ref)
		c.meshes[ref] = found
	}
	switch name := c.project.nameOf(ref.GUID); {
	case found.err != nil:
		c.note(s, draft.Missing, setting, "the mesh %s cannot be had: %v; %s", name, found.err, instead)
	case found.guessed:
		c.note(s, draft.Approximated, setting, "no mesh of %s has the ID %d, so its first stands in", name, ref.ID)
	}
	return found.name, found.err == nil
}

func (c *conversion) readMesh(s *system, ref serial.Ref) (found foundMesh) {
	name, ending := c.project.nameOf(ref.GUID), c.project.endingOf(ref.GUID)
	var m *model.Mesh
	switch {
	case isBuiltin(ref) && ref.ID == model.Cube:
		return foundMesh{name: effect.BuiltinPrefix + "cube"}
	case isBuiltin(ref) && ref.ID == model.Sphere:
		return foundMesh{name: effect.BuiltinPrefix + "sphere"}
	case isBuiltin(ref):
		if name, m = model.Builtin(ref.ID); m == nil {
			found.err = errors.New("the built-in mesh " + strconv.FormatInt(ref.ID, 10) + " is unknown")
		}
	case slices.Contains(otherModels, ending):
		found.err = errors.New("it is not " + decode.MeshFormats)
	case isModel(ending):
		m, found.guessed, found.err = c.readModel(s, ref)
	default:
		fields := c.fields(ref.ID, "Mesh")
		if fields == nil || ref.GUID != "" {
			fields, found.err = c.project.object(ref, "Mesh")
		}
		if found.err == nil {
			m, found.err = model.FromAsset(fields)
		}
	}
	if found.err == nil {
		found.name, found.err = c.draft.KeepMesh(name, m.OBJ())
	}
	return found
}

func (c *conversion) readModel(s *system, ref serial.Ref) (m *model.Mesh, guessed bool, err error) {
	data, err := c.project.read(ref.GUID)
	if err != nil {
		return nil, false, err
	}
	importer := c.importSettings(s, ref.GUID, "ModelImporter")
	meshes := importer.Get("meshes")
	m, picked, err := model.FromFile(data, model.Settings{
		ID: ref.ID, Name: subAssetName(importer, ref.ID), Scale: meshes.Get("globalScale").FloatOr(1),
		// Before this setting existed, the scale factor alone converted the units.
		UseFileScale: meshes.Get("useFileScale").Bool() || !meshes.Has("globalScale"),
		BakeAxes:     meshes.Get("bakeAxisConversion").Bool(),
	})
	return m, !picked, err
}
