package fbx

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
	"github.com/fxeditor/fxeditor/render"
)

const oldestVersion = 6000

var errTooOld = errors.New("it is older than FBX 6; export it in a newer version")

// A Scene is the objects of a file that have a mesh.
type Scene struct {
	Parts []Part
	// Unit is the length of the file's unit, in metres.
	Unit float64
	axes meshbuild.Transform
}

// A Part is one object's mesh. Several may share their geometry, which is read only when it is wanted.
type Part struct {
	Name string
	// ToWorld takes the geometry to its place in the scene, in metres with +Y up.
	ToWorld  meshbuild.Transform
	toPivot  meshbuild.Transform
	geometry *record
}

// A model is an object of the scene's hierarchy.
type model struct {
	name       string
	properties *properties
	parent     *model
	geometries []*record

	pose    *pose
	visited bool
}

// Parse finds the objects of a file, and where they are.
func Parse(file []byte) (*Scene, error) {
	root, err := parseTree(file)
	if err != nil {
		return nil, err
	}
	objects := root.child("Objects")
	settings := root.child("GlobalSettings")
	if settings == nil {
		settings = objects.child("GlobalSettings") // FBX 6
	}
	unit, axes, err := sceneSpace(propertiesOf(settings, nil))
	if err != nil {
		return nil, err
	}
	models, err := readModels(root)
	if err != nil {
		return nil, err
	}
	scene := &Scene{Unit: unit, axes: axes}
	for _, m := range models {
		if err := m.findPose(); err != nil {
			return nil, err
		}
		toWorld := meshbuild.Product(meshbuild.Scaling(meshbuild.Vector{unit, unit, unit}), axes, m.pose.transform(), geometricTransform(m.properties))
		toPivot := meshbuild.Product(meshbuild.Translation(meshbuild.Vector(m.properties.vector("RotationPivot", 0)).Negated()), geometricTransform(m.properties))
		if len(scene.Parts)+len(m.geometries) > limits.MeshNodes {
			return nil, meshbuild.ErrTooManyNodes
		}
		for _, geometry := range m.geometries {
			scene.Parts = append(scene.Parts, Part{Name: m.name, ToWorld: toWorld, toPivot: toPivot, geometry: geometry})
		}
	}
	return scene, nil
}

func parseTree(file []byte) (*record, error) {
	if bytes.HasPrefix(file, []byte(Signature)) {
		return parseBinary(file)
	}
	root, err := parseText(string(utf8text.Decode(file)))
	if err != nil {
		return nil, err
	}
	if version, err := strconv.Atoi(root.child("FBXHeaderExtension").child("FBXVersion").fields()[0]); err == nil && version < oldestVersion {
		return nil, errTooOld
	}
	return root, nil
}

// readModels gives them in the file's order, joined to their parents and geometries.
func readModels(root *record) (models []*model, err error) {
	var template *properties
	for _, definition := range root.child("Definitions").all() {
		if definition.fields()[0] == "Model" {
			template = propertiesOf(definition.child("PropertyTemplate"), nil)
		}
	}
	modelByID, geometryByID := map[string]*model{}, map[string]*record{}
	for _, object := range root.child("Objects").all() {
		// FBX 7 gives an id, a name and a type. In FBX 6 the name is the id, and a model holds its own geometry.
		fields := object.fields()
		id, name, kind := fields[0], fields[1], fields[2]
		if kind == "" {
			name, kind = fields[0], fields[1]
		}
		hasMesh := kind == "Mesh" && object.child("Vertices") != nil
		switch {
		case object.name == "Geometry" && hasMesh:
			geometryByID[id] = object
		case object.name == "Model" && len(models) == limits.MeshNodes:
			return nil, meshbuild.ErrTooManyNodes
		case object.name == "Model":
			m := &model{name: strings.TrimPrefix(name, "Model::"), properties: propertiesOf(object, template)}
			if hasMesh {
				m.geometries = []*record{object}
			}
			modelByID[id] = m
			models = append(models, m)
		}
	}
	for _, connection := range root.child("Connections").all() {
		fields := connection.fields()
		kind, from, to := fields[0], fields[1], modelByID[fields[2]]
		switch {
		case kind != "OO" || to == nil:
		case modelByID[from] != nil:
			modelByID[from].parent = to
		case geometryByID[from] != nil:
			to.geometries = append(to.geometries, geometryByID[from])
		}
	}
	return models, nil
}

func (m *model) findPose() error {
	switch {
	case m.pose != nil:
		return nil
	case m.visited:
		return meshbuild.ErrCycle
	}
	m.visited = true
	parent := &pose{unscaled: meshbuild.Identity(), scale: meshbuild.Vector{1, 1, 1}}
	if m.parent != nil {
		if err := m.parent.findPose(); err != nil {
			return err
		}
		parent = m.parent.pose
	}
	m.pose = parent.child(m.properties)
	return nil
}

// Mesh joins the scene's parts.
func (s *Scene) Mesh() (*render.Mesh, error) {
	var builder meshbuild.Builder
	arrays := arrayReader{room: limits.FBXNumbers}
	geometries := map[*record]*geometry{}
	for _, part := range s.Parts {
		var err error
		if geometries[part.geometry] == nil {
			geometries[part.geometry], err = arrays.geometry(part.geometry)
		}
		if err == nil {
			err = geometries[part.geometry].addTo(&builder, meshbuild.Place(part.ToWorld))
		}
		if err != nil {
			return nil, fmt.Errorf("in %q: %w", suggest.Clip(part.Name), err)
		}
	}
	if mesh := builder.Mesh(); mesh != nil {
		return mesh, nil
	}
	return nil, errors.New("it has no polygons; convert curves and NURBS to a mesh, and export that")
}
