package godot

import (
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A spawnConverter sets where particles spawn and how they set off: the emitter's shape, its
// placement, and the velocity at birth.
type spawnConverter struct {
	*particleNode
	emitter *effect.Emitter
	// tilt turns the emitter within the node, to aim a ring, an arc or an orbit.
	tilt basis
	// centre is where the emitter stands within the node, and stretch how it scales its shape.
	centre, stretch vector
}

// pose gives the emitter its position, orientation and scale, once its shape is settled.
func (c *spawnConverter) pose() {
	e := c.emitter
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
