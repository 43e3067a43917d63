package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// fanRadius is that of the arc from which a flat fan leaves in 3D, where a spread would make a cone.
const fanRadius = 0.001

// A launch is the velocity at birth of the mean particle.
type launch struct {
	speed float64
	// downward is the cosine of its angle to gravity.
	downward float64
}

// An aim is Godot's choice of direction: a yaw and a pitch, each up to so many degrees either way.
type aim struct {
	// direction has length 1, and is along the axes of the node's turn.
	direction  vector
	yaw, pitch float64
}

// launch carries over the velocity at birth.
func (c *spawnConverter) launch(central centralMotion) launch {
	e := c.emitter
	speed := c.quantity("initial_velocity", 0)
	a, stretch := c.readAim()
	if inherited := c.process.within("inherit_velocity_ratio", 0, -100, 100); !c.local {
		e.InheritVelocity = constant(inherited)
	} else if inherited != 0 {
		c.note(draft.LeftOut, "inherit_velocity_ratio", "particles in local space already move with the node")
	}
	if c.parent != nil && c.parent.keepsVelocity() {
		if !speed.isZero() {
			c.unused("initial_velocity", "as sub_emitter_keep_velocity replaces it")
		}
		return launch{speed: c.parent.quantity("initial_velocity", 0).middle() * c.pace}
	}
	if speed.isZero() {
		return launch{}
	}
	if !c.local && a.yaw > 0 && !c.scale.isEven(c.flat) {
		c.note(draft.Approximated, "scale", "it is uneven, and stretches the direction of the particles but not their spread")
	}
	switch {
	case c.flat && c.inPlane, a.yaw == 0:
		c.scatter(a.direction, a.yaw)
	case c.flat:
		// Yaw leads out of the plane, and pitch along it.
		stretch *= meanCosine(min(a.yaw, 90))
		c.note(draft.Approximated, "spread", "without disable_z it is a spread in 3D; particles take their mean speed across the screen")
		if a.yaw >= 135 {
			a.pitch = 180
		}
		c.scatter(a.direction, a.pitch)
	case !c.fan(a, central.axis()):
		c.cone(a)
	}
	e.Speed = speed.times(c.pace * stretch)
	down := c.fromSimulation(c.gravity.unit(vector{}))
	return launch{speed.middle() * c.pace * stretch, a.direction.dot(down) * meanCosine(a.yaw)}
}

// readAim also gives the factor by which the node's scale, and drawing flat, change the speed.
func (n *particleNode) readAim() (a aim, stretch float64) {
	p := n.process
	right := vector{1, 0, 0}
	a.yaw = min(math.Abs(p.number("spread", 45)), 180)
	flatness := p.within("flatness", 0, 0, 1)
	if n.inPlane && flatness != 0 {
		n.unused("flatness", "with disable_z")
	}
	direction := p.vector("direction", right)
	if n.inPlane {
		direction = n.projected(direction).unit(right)
	} else {
		a.pitch = a.yaw * (1 - flatness)
		direction = n.projected(direction.unit(vector{0, 0, 1}))
	}
	if n.local {
		direction = n.mirrored(direction)
	} else { // The node's scale reaches only the velocity at birth.
		direction = direction.times(n.scale)
	}
	a.direction = direction.unit(right)
	stretch = direction.length()
	if n.flat && !n.inPlane && stretch < 0.5 && a.yaw > 0 {
		// Aimed at the viewer, particles scatter all round.
		return aim{right, 180, 180}, math.Sin(min(a.yaw, 90)*degree) * n.scale[1]
	}
	return a, stretch
}

func (c *spawnConverter) scatter(direction vector, spread float64) {
	s := &c.emitter.Shape
	if spread >= 180 {
		s.Direction = effect.DirectionRandom
		return
	}
	s.Direction = effect.DirectionFixed
	s.Toward = c.tilt.undo(direction).setting()
	s.Spread = constant(spread)
}

// fan carries over a 3D spread that keeps to one plane, and reports whether it could. The emitter
// must be a point, and any axis that it circles must be that plane's.
func (c *spawnConverter) fan(a aim, circled vector) bool {
	s := &c.emitter.Shape
	normal := vector{0, 0, 1}
	if !c.inPlane {
		normal = a.direction.cross(vector{0, 1, 0}.cross(a.direction).unit(normal))
	}
	if s.Type != effect.ShapePoint || a.pitch > a.yaw/10 || circled.cross(normal).length() > 0.01 {
		return false
	}
	if a.pitch > 0 {
		c.note(draft.Approximated, "flatness", "the spread is wholly flat")
	}
	s.Type = effect.ShapeCircle
	s.From = effect.FromEdge
	s.Direction = effect.DirectionOutward
	s.Radius = constant(fanRadius)
	s.Arc = constant(2 * a.yaw)
	c.tilt = aroundY(normal, a.direction.rotated(normal, -a.yaw*degree))
	return true
}

// cone picks the cone that carries particles as far forward as Godot's spread.
func (c *spawnConverter) cone(a aim) {
	if c.inPlane {
		c.note(draft.Approximated, "disable_z", "the spread is not held to the plane, unless the emission shape is a point")
	}
	forward := meanCosine(a.yaw) * meanCosine(a.pitch)
	spread := math.Round(math.Acos(clamp(2*forward-1, -1, 1))/degree*10) / 10
	c.note(draft.Approximated, "spread", "a cone of %g° stands for Godot's separate yaw and pitch", spread)
	c.scatter(a.direction, spread)
}

func meanCosine(spread float64) float64 {
	if spread == 0 {
		return 1
	}
	return math.Sin(spread*degree) / (spread * degree)
}
