package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A conversion makes one emitter of one particle node.
type conversion struct {
	*node
	emitter effect.Emitter
	// process holds the motion: a CPU node itself, or a GPU node's material.
	process *object
	// flat is set for a 2D node, and inPlane for any whose particles keep to XY.
	gpu, flat, inPlane, local bool

	// origin, turn and scale are the node's placement, with +Y up.
	origin, scale vector
	turn          basis
	// tilt turns the emitter within the node, to aim a ring.
	tilt basis

	// pace is speed_scale, and period the lifetime at that pace.
	pace, period float64
	// lived is the share of the lifetime over which a typical particle's curves run.
	lived float64
	cycle cycle
}

func convert(n *node) *conversion {
	c := &conversion{node: n, emitter: effect.NewEmitter(n.label), process: n.object, tilt: identity.basis, lived: 1}
	n.scene.consulted = append(n.scene.consulted, n.object)
	c.flat, c.gpu = particleClasses[n.class] == 2, n.class[0] != 'C'
	if c.gpu {
		c.findProcess()
	}
	c.inPlane = c.process.flag("flag_disable_z|particle_flag_disable_z", false) || c.flat
	if c.local = n.flag("local_coords", n.version == 3); c.local {
		c.emitter.Space = "local"
	}
	placed := n.placement(c.flat)
	c.origin = placed.origin
	c.turn, c.scale = placed.basis.split()

	c.timing()
	c.shape()
	c.pose()
	c.launch()
	c.pulls()
	c.look()
	c.turbulence()
	c.surroundings()
	return c
}

func (c *conversion) findProcess() {
	c.process = c.settings("process_material")
	switch {
	case c.process.is("ParticlesMaterial", "ParticleProcessMaterial"):
		return
	case c.process != nil:
		c.note(draft.LeftOut, "process_material", "a custom shader moves these particles; Godot's default motion stands in")
		c.process.skip("")
	default:
		c.note(draft.Changed, "process_material", "there is none to read; Godot's default motion stands in")
	}
	c.process = c.scene.newObject("", c.label)
}

// upright takes one of the node's vectors to axes with +Y up.
func (c *conversion) upright(v vector) vector {
	if c.flat {
		return v.times(flipY)
	}
	return v
}

// handedness is -1 if the node is mirrored, and else 1.
func (c *conversion) handedness() float64 { return math.Copysign(1, c.scale[0]) }

// inEmitter takes a vector along the node's axes to the emitter's, which cannot be mirrored.
func (c *conversion) inEmitter(v vector) vector {
	return c.tilt.undo(v.times(vector{c.handedness(), 1, 1}))
}

func (c *conversion) pose() {
	offset := c.upright(c.process.vector("emission_shape_offset", vector{})).times(c.scale)
	e, stretch := &c.emitter, c.scale
	if c.flat {
		stretch[2] = stretch[1]
	}
	e.Position = c.origin.plus(c.turn.apply(offset)).setting()
	e.Orientation = c.turn.after(c.tilt).angles().setting()
	e.Scale = vector{c.tilt[0].times(stretch).length(), c.tilt[1].times(stretch).length(), c.tilt[2].times(stretch).length()}.extent()
}
