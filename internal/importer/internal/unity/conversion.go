package unity

import (
	"fmt"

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
}

// A conversion turns one prefab into a draft.
type conversion struct {
	draft *draft.Draft
	// systems are in the order of the hierarchy.
	systems []*system

	systemsByID map[int64]*system
	poses       map[int64]pose
}

// systemAt gives the system that a reference points at, or nil.
func (c *conversion) systemAt(ref *serial.Node) *system { return c.systemsByID[ref.Ref().ID] }

// poseAt gives the pose of the Transform that a reference points at.
func (c *conversion) poseAt(ref *serial.Node) (pose, bool) {
	p, ok := c.poses[ref.Ref().ID]
	return p, ok
}

// note reports a loss. All systems with the same verdict, setting and reason share one line.
func (c *conversion) note(s *system, verdict draft.Verdict, setting, format string, args ...any) {
	c.draft.Note(verdict, s.name+": "+setting, "%s", fmt.Sprintf(format, args...))
}

// The slots of a renderer's materials.
const (
	particleMaterial = 0
	trailMaterial    = 1
)

// hasMaterial reports whether a slot of a system's renderer names a material.
func (c *conversion) hasMaterial(s *system, slot int) bool {
	materials := s.renderer.Get("m_Materials").Items()
	return slot < len(materials) && materials[slot].Ref().ID != 0
}

// applyMaterial gives an emitter the texture, blend and layers of a slot's material, and multiplies its tint
// and opacity. It comes last, once the emitter has its render mode, frames and colours. A texture that is set already stays.
func (c *conversion) applyMaterial(s *system, slot int, e *effect.Emitter) {}

// mesh gives the mesh that a reference points at, in Unity's units and with Z mirrored. It reports one that cannot be had.
func (c *conversion) mesh(s *system, setting string, ref *serial.Node) (effect.Mesh, bool) {
	return "", false
}

// sprites gives one texture with a frame for each of some references to sprites. It reports those that cannot be had.
func (c *conversion) sprites(s *system, setting string, refs []*serial.Node) (effect.Texture, effect.Frames, bool) {
	return "", effect.Frames{}, false
}
