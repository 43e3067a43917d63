package unity

import (
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A system is one ParticleSystem of the prefab.
type system struct {
	// name is its GameObject's, numbered if another system has it, and has no slash.
	name string
	// particles has the ParticleSystem's fields, and renderer the ParticleSystemRenderer's, or nil.
	particles, renderer *serial.Node
	pose                pose
	// active is unset if its GameObject, or one above it, is switched off.
	active bool

	// rows are the emitters and groups that it becomes, as though at the top of the effect. Their names
	// start with the system's, and a sub-emitter names its target's row in full.
	rows []effect.Emitter

	// groups name the GameObjects that hold it, outermost first and without the root.
	groups []string
	// queueOffset is its material's render queue, counted from the usual one for what is transparent.
	queueOffset int
	// inheritsColor is set if a parent's colour multiplies its own.
	inheritsColor bool
}

// A conversion turns one prefab into a draft.
type conversion struct {
	draft *draft.Draft
	// systems are in the order of the hierarchy.
	systems []*system

	systemsByID map[int64]*system
	poses       map[int64]pose
	objects     map[int64]*serial.Object

	project *project
	report  report
	// textures and meshes have what each reference gave.
	textures map[textureKey]texture
	meshes   map[serial.Ref]foundMesh
	shaders  map[string]*shaderSource
	// painted counts the pixels that have been decoded to be repainted.
	painted int64
}

func newConversion(source *draft.Source) *conversion {
	d := draft.New(source)
	return &conversion{
		draft: d, project: newProject(source, d), report: report{names: map[draft.Note][]string{}},
		systemsByID: map[int64]*system{}, poses: map[int64]pose{}, objects: map[int64]*serial.Object{},
		textures: map[textureKey]texture{}, meshes: map[serial.Ref]foundMesh{}, shaders: map[string]*shaderSource{},
	}
}

// systemAt gives the system that a reference points at, or nil.
func (c *conversion) systemAt(ref *serial.Node) *system { return c.systemsByID[ref.Ref().ID] }

// poseAt gives the pose of the Transform that a reference points at.
func (c *conversion) poseAt(ref *serial.Node) (pose, bool) {
	p, ok := c.poses[ref.Ref().ID]
	return p, ok
}
