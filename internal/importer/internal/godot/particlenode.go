package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A particleNode is a node that emits particles, with the settings that every step of its conversion
// needs. It knows nothing of the emitter that is made of it.
type particleNode struct {
	*node
	// process holds the motion: a CPU node itself, or a GPU node's material.
	process *object
	// flat is set for a 2D node.
	gpu, flat, local bool
	// inPlane is Godot's disable_z. A 2D node without it moves its particles in 3D, and draws them flat.
	inPlane bool
	// gravity is along the world's axes, or the node's in local space, with +Y up.
	gravity vector

	// origin, turn and scale are the node's placement, with +Y up.
	origin, scale vector
	turn          basis

	// pace is speed_scale, and period the lifetime at that pace.
	pace, period float64
	// lived is the share of the lifetime over which a typical particle's curves run.
	lived float64
	cycle cycle

	// parent is the first node whose sub-emitter this is.
	parent *particleNode
}

func readParticleNode(from *node) *particleNode {
	n := &particleNode{node: from, process: from.object, lived: 1}
	n.scene.consulted = append(n.scene.consulted, n.object)
	n.flat = particleClasses[n.class] == 2
	n.gpu = n.class[0] != 'C'
	if n.gpu {
		n.findProcess()
	}
	n.readPlane()
	n.local = n.flag("local_coords", n.version == 3)
	placed := n.placement(n.flat)
	n.origin = placed.origin
	n.turn, n.scale = placed.basis.split()
	if placed.basis.skewed() {
		n.note(draft.Approximated, "transform", "its skew is left out")
	}
	n.readCycle()
	return n
}

func (n *particleNode) findProcess() {
	n.process = n.settings("process_material")
	switch {
	case n.process.is("ParticlesMaterial", "ParticleProcessMaterial"):
		return
	case n.process != nil:
		n.note(draft.LeftOut, "process_material", "a custom shader moves these particles; Godot's default motion stands in")
		n.process.skip("")
	default:
		n.note(draft.Changed, "process_material", "there is none to read; Godot's default motion stands in")
	}
	n.process = n.scene.newObject("", n.label)
}

// readPlane reads disable_z and the gravity, whose defaults depend on each other.
func (n *particleNode) readPlane() {
	earth := vector{0, -9.8, 0}
	usual := earth
	n.inPlane = n.process.flag("flag_disable_z|particle_flag_disable_z", false)
	if n.flat && !n.gpu {
		n.inPlane = true
		usual = map[int]vector{3: {0, 98}, 4: {0, 980}}[n.version]
	}
	gravity := n.process.vector("gravity", usual)
	if n.flat && !n.inPlane && gravity == earth {
		// A 2D node sets up a material for 2D only while it has both defaults.
		n.inPlane = true
		gravity = vector{0, 98}
	}
	n.gravity = n.projected(gravity)
}

// gpu4 reports whether a ParticleProcessMaterial moves the particles.
func (n *particleNode) gpu4() bool { return n.gpu && n.version == 4 }

// unused reports a setting that has no effect in Godot as the scene stands.
func (n *particleNode) unused(key, condition string) {
	n.note(draft.LeftOut, key, "Godot does not show it either, %s", condition)
}

// projected takes one of the node's vectors to axes with +Y up, and drops a Z that has no effect.
func (n *particleNode) projected(v vector) vector {
	switch {
	case n.flat:
		return v.times(flipY)
	case n.inPlane:
		v[2] = 0
	}
	return v
}

// handedness is -1 if the node is mirrored, and else 1.
func (n *particleNode) handedness() float64 { return math.Copysign(1, n.scale[0]) }

// mirrored takes a vector along the node's axes to those of its turn, which has no mirroring.
func (n *particleNode) mirrored(v vector) vector { return v.times(vector{n.handedness(), 1, 1}) }

// fromSimulation takes a vector of Godot's simulation space to the axes of the node's turn.
func (n *particleNode) fromSimulation(v vector) vector {
	if n.local {
		return n.mirrored(v)
	}
	return n.turn.undo(v)
}
