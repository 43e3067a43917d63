package engine

// A ColliderKind is the form of a Collider.
type ColliderKind uint8

// The kinds of collider.
const (
	// ColliderPlane is solid on the side that its normal points away from.
	ColliderPlane ColliderKind = iota
	// ColliderSphere is a ball, or a disc in 2D.
	ColliderSphere
	// ColliderBox is a box, or a rectangle in 2D.
	ColliderBox
)

// A Collider is a solid that particles cannot enter. One born inside is put out at its next step.
// One that has moved since the last step sweeps its way, and particles bounce by their speed relative
// to it. A change of scale, or a lone change of its settings, only shoves them aside. A Teleport sweeps nothing.
type Collider struct {
	Kind     ColliderKind
	Anchor   Anchor
	Position Vec3
	// Normal is a plane's; default +Y.
	Normal Vec3
	// Radius is a sphere's. Size is a box's whole width, height and depth, and Orientation turns it.
	Radius      float32
	Size        Vec3
	Orientation Orientation
	// Margin keeps particles' centres this far from the surface.
	Margin float32

	// Bounce is the share of the speed towards the surface that a hit gives back.
	Bounce float32
	// Friction is the share of the speed along the surface that a hit takes. It also slows a
	// sliding particle, by that share of what presses it down.
	Friction float32
	// LifeLoss is the share of its lifetime that a hit costs a particle. At 1 it dies on the spot.
	LifeLoss float32

	// Game has a [Collision] take the solid's place, once [Simulation.SetCollision] gives one. The first
	// such collider gives it its Margin, Bounce, Friction and LifeLoss.
	Game bool
}

func (c *Collider) validate(check *validator) {
	check.require(c.Kind <= ColliderBox, "a collider's Kind", "one of the kinds of collider")
	check.require(c.Anchor <= AnchorSite, "a collider's Anchor", "one of the anchors")
	check.vector("a collider's Position", c.Position)
	check.require(Transform{Orientation: c.Orientation}.Valid(), "a collider's Orientation", "finite")
	check.vector("a collider's Normal", c.Normal)
	check.within("a collider's Radius", float64(c.Radius), 0, largest)
	for _, side := range c.Size.axes() {
		check.within("a collider's Size", float64(side), 0, largest)
	}
	check.within("a collider's Margin", float64(c.Margin), 0, largest)
	check.within("a collider's Bounce", float64(c.Bounce), 0, 1)
	check.within("a collider's Friction", float64(c.Friction), 0, 1)
	check.within("a collider's LifeLoss", float64(c.LifeLoss), 0, 1)
}
