package godot

import (
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A conversion makes one emitter of one particle node. It does the timing and the sub-emitters, which
// depend on the scene's other nodes, and leaves the rest to four converters.
type conversion struct {
	*particleNode
	emitter *effect.Emitter
	// child is the node's sub-emitter.
	child *conversion
}

func newConversion(n *node) *conversion {
	return &conversion{particleNode: readParticleNode(n), emitter: new(effect.NewEmitter(n.label))}
}

// convert runs the converters in order: each may read what those before it have set in the emitter.
func (c *conversion) convert() {
	n := c.particleNode
	e := c.emitter
	if n.local {
		e.Space = effect.SpaceLocal
	}
	c.timing()
	central := n.readCentralMotion()

	spawn := spawnConverter{particleNode: n, emitter: e, tilt: identity.basis, stretch: vector{1, 1, 1}}
	spawn.shape(&central)
	launch := spawn.launch(central)
	spawn.pose()

	motion := motionConverter{particleNode: n, emitter: e, tilt: spawn.tilt}
	motion.forces(launch)
	motion.applyCentralMotion(central)
	motion.directionalVelocity()

	fields := fieldConverter{particleNode: n, emitter: e}
	fields.turbulence()
	fields.surroundings()

	// These two depend on whether anything else moves the particles.
	motion.radialCurve(central)
	n.scene.draft.KeepOnCentre(e, n.label+": radial_accel and tangential_accel", n.carried(e))

	appearance := appearanceConverter{particleNode: n, emitter: e, tilt: spawn.tilt}
	appearance.convert()
}
