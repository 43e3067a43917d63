package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A conversion makes one emitter of one particle node.
type conversion struct {
	*node
	emitter effect.Emitter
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
	// tilt turns the emitter within the node, to aim a ring, an arc or an orbit.
	tilt basis
	// centre is where the emitter stands within the node, and stretch how it scales its shape.
	centre, stretch vector

	// pace is speed_scale, and period the lifetime at that pace.
	pace, period float64
	// lived is the share of the lifetime over which a typical particle's curves run.
	lived float64
	cycle cycle

	// child is the node's sub-emitter, and parent the first node whose sub-emitter this is.
	child, parent *conversion
}

// newConversion reads what other nodes' conversions need to know of this one.
func newConversion(n *node) *conversion {
	c := &conversion{node: n, emitter: effect.NewEmitter(n.label), process: n.object, tilt: identity.basis, stretch: vector{1, 1, 1}, lived: 1}
	n.scene.consulted = append(n.scene.consulted, n.object)
	c.flat = particleClasses[n.class] == 2
	c.gpu = n.class[0] != 'C'
	if c.gpu {
		c.findProcess()
	}
	c.readPlane()
	c.local = n.flag("local_coords", n.version == 3)
	placed := n.placement(c.flat)
	c.origin = placed.origin
	c.turn, c.scale = placed.basis.split()
	if placed.basis.skewed() {
		c.note(draft.Approximated, "transform", "its skew is left out")
	}
	c.readCycle()
	return c
}

func (c *conversion) convert() {
	if c.local {
		c.emitter.Space = effect.SpaceLocal
	}
	c.timing()
	central := c.readCentralMotion()
	c.shape(&central)
	launch := c.launch(central)
	c.pose()
	c.forces(launch)
	c.applyCentralMotion(central)
	c.directionalVelocity()
	c.turbulence()
	c.surroundings()
	c.radialCurve(central)
	c.scene.draft.KeepOnCentre(&c.emitter, c.label+": radial_accel and tangential_accel", c.carried())
	c.look()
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

// readPlane reads disable_z and the gravity, whose defaults depend on each other.
func (c *conversion) readPlane() {
	earth := vector{0, -9.8, 0}
	usual := earth
	c.inPlane = c.process.flag("flag_disable_z|particle_flag_disable_z", false)
	if c.flat && !c.gpu {
		c.inPlane = true
		usual = map[int]vector{3: {0, 98}, 4: {0, 980}}[c.version]
	}
	gravity := c.process.vector("gravity", usual)
	if c.flat && !c.inPlane && gravity == earth {
		// A 2D node sets up a material for 2D only while it has both defaults.
		c.inPlane = true
		gravity = vector{0, 98}
	}
	c.gravity = c.projected(gravity)
}

// gpu4 reports whether a ParticleProcessMaterial moves the particles.
func (c *conversion) gpu4() bool { return c.gpu && c.version == 4 }

// unused reports a setting that has no effect in Godot as the scene stands.
func (c *conversion) unused(key, condition string) {
	c.note(draft.LeftOut, key, "Godot does not show it either, %s", condition)
}

// projected takes one of the node's vectors to axes with +Y up, and drops a Z that has no effect.
func (c *conversion) projected(v vector) vector {
	switch {
	case c.flat:
		return v.times(flipY)
	case c.inPlane:
		v[2] = 0
	}
	return v
}

// handedness is -1 if the node is mirrored, and else 1.
func (c *conversion) handedness() float64 { return math.Copysign(1, c.scale[0]) }

// mirrored takes a vector along the node's axes to those of its turn, which has no mirroring.
func (c *conversion) mirrored(v vector) vector { return v.times(vector{c.handedness(), 1, 1}) }

// fromSimulation takes a vector of Godot's simulation space to the axes of the node's turn.
func (c *conversion) fromSimulation(v vector) vector {
	if c.local {
		return c.mirrored(v)
	}
	return c.turn.undo(v)
}

// inEmitter takes a vector along the node's axes to the emitter's, which cannot be mirrored.
func (c *conversion) inEmitter(v vector) vector { return c.tilt.undo(c.mirrored(v)) }

func (c *conversion) pose() {
	e := &c.emitter
	stretch := c.scale.times(c.stretch)
	if c.flat {
		stretch[2] = stretch[1]
	}
	position := c.origin.plus(c.turn.apply(c.centre.times(c.scale)))
	if c.inPlane && !c.local {
		position[2] = 0
	}
	if c.parent == nil {
		e.Position = position.setting()
	}
	e.Orientation = c.turn.after(c.tilt).angles().setting()
	e.Scale = vector{c.tilt[0].times(stretch).length(), c.tilt[1].times(stretch).length(), c.tilt[2].times(stretch).length()}.extent()
	if c.tilt.stretched(stretch).skewed() {
		c.note(draft.Approximated, "scale", "it is uneven, and acts along the axes of the turned emitter")
	}
}
