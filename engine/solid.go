package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// A solidPose is where a collider stands at one moment, with its margin added.
type solidPose struct {
	kind   ColliderKind
	centre Vec3
	// axes are a box's. A plane's normal is the first.
	axes basis
	// turn is the anchor's, which carries a plane's or a sphere's surface round.
	turn basis
	// halfSize is half a box's size. A sphere's radius is the first.
	halfSize [3]float32
}

// A solid is a Collider in simulation space, as particles are drawn there.
type solid struct {
	*Collider
	solidPose
	// half is halfSize, made no thinner than skin: a depth safely above rounding error near a box.
	half [3]float32
	skin float32
	// diagonal is a box's, without its margin.
	diagonal float32
	// If it moves, before is its pose at the start of the step, and travel is how far its centre has come.
	moves  bool
	before solidPose
	travel Vec3
	// shoves is set if that is no motion but a change of size or place, which gives particles no speed.
	shoves bool
	scale  float32
}

// A steppedSolid is a solid as a step left it.
type steppedSolid struct {
	solidPose
	scale float32
	// settings are the collider's own, without its anchor, and changed is set if the step found them changed.
	settings colliderGeometry
	changed  bool
	// rounding is how far a Shift may have put the centre out.
	rounding float32
}

type colliderGeometry struct {
	position, normal, size Vec3
	radius, margin         float32
	orientation            Orientation
}

func (c *Collider) geometry() colliderGeometry {
	return colliderGeometry{c.Position, c.Normal, c.Size, c.Radius, c.Margin, c.Orientation}
}

func (c *solid) stepped(changed bool) steppedSolid {
	return steppedSolid{solidPose: c.solidPose, scale: c.scale, settings: c.geometry(), changed: changed}
}

// placeSolids brings the colliders into simulation space, at rest.
func (in *instance) placeSolids() {
	in.solids = in.solids[:0]
	for i := range in.emitter.Colliders {
		c := &in.emitter.Colliders[i]
		if in.standsAside(c) {
			continue
		}
		anchor := in.anchorFrame(c.Anchor, Vec3{})
		in.solids = append(in.solids, c.place(&anchor, in.emitter.Dimensions == 2))
	}
}

func (c *Collider) planeNormal(anchor *frame, flat bool) Vec3 {
	normal := c.Normal
	if normal == (Vec3{}) {
		normal = up
	}
	normal = anchor.axes.apply(normal)
	if flat {
		normal.Z = 0
	}
	return normal.Unit()
}

func (c *Collider) place(anchor *frame, flat bool) solid {
	placed := solid{Collider: c, scale: anchor.scale, solidPose: solidPose{kind: c.Kind, centre: anchor.point(c.Position), turn: anchor.axes}}
	switch c.Kind {
	case ColliderPlane:
		placed.axes[0] = c.planeNormal(anchor, flat)
		placed.centre = placed.centre.Add(placed.axes[0].Scale(c.Margin * anchor.scale))
	case ColliderSphere:
		placed.halfSize[0] = float32((c.Radius + c.Margin) * anchor.scale)
	case ColliderBox:
		turn := c.Orientation.unit().basis()
		placed.diagonal = float32(c.Size.Length() * anchor.scale)
		for axis, side := range c.Size.axes() {
			placed.axes[axis] = anchor.axes.apply(turn[axis])
			placed.halfSize[axis] = float32((float32(side/2) + c.Margin) * anchor.scale)
		}
		if flat {
			across := Vec3{X: placed.axes[0].X, Y: placed.axes[0].Y}.Unit()
			placed.axes = basis{across, {X: -across.Y, Y: across.X}, {Z: 1}}
			placed.halfSize[2] = infinity
		}
	}
	placed.fitSkin()
	if flat {
		placed.centre.Z = 0
	}
	return placed
}

// fitSkin sets the skin by the rounding error where the solid stands.
func (c *solid) fitSkin() {
	c.half = c.halfSize
	if c.Kind == ColliderBox {
		c.skin = float32((c.diagonal + c.centre.Length()) * 2e-6)
		c.half = [3]float32{max(c.half[0], c.skin), max(c.half[1], c.skin), max(c.half[2], c.skin)}
	}
}

// rememberSolids makes their present poses the ones that the next step sweeps from.
func (in *instance) rememberSolids() {
	in.steppedSolids = in.steppedSolids[:0]
	for i := range in.solids {
		in.steppedSolids = append(in.steppedSolids, in.solids[i].stepped(false))
	}
}

// sweepSolids finds how each solid has moved since the last step.
func (in *instance) sweepSolids() {
	if len(in.steppedSolids) != len(in.solids) {
		in.rememberSolids()
	}
	for i := range in.solids {
		c := &in.solids[i]
		before := &in.steppedSolids[i]
		before.forgiveRounding(c)
		changed := c.geometry() != before.settings
		c.sweepFrom(&before.solidPose)
		// Settings are in motion only once they change in two steps running.
		c.shoves = c.scale != before.scale || changed && !before.changed
		*before = c.stepped(changed)
	}
}

func (c *solid) sweepFrom(before *solidPose) {
	if *before == c.solidPose || before.kind != c.kind {
		return
	}
	c.before = *before
	c.travel = c.centre.Sub(before.centre)
	slides := c.isSmoothPlane() && before.axes == c.axes && c.travel.Dot(c.axes[0]) == 0
	c.moves = !slides
}

// isSmoothPlane reports whether the solid's motion along its own surface makes no difference.
func (c *solid) isSmoothPlane() bool { return c.Kind == ColliderPlane && c.Friction == 0 }

// surfaceTravel gives how far, in this step, the part of the surface has come that was nearest to a
// point at its start.
func (c *solid) surfaceTravel(point Vec3) Vec3 {
	before := &c.before
	travel := c.travel
	if before.axes != c.axes || before.turn != c.turn || before.halfSize != c.halfSize {
		from, to := c.surfacePoint(point.Sub(c.centre).Add(c.travel))
		travel = travel.Add(to.Sub(from))
	}
	if c.isSmoothPlane() {
		return c.axes[0].Scale(travel.Dot(c.axes[0]))
	}
	return travel
}

// surfacePoint gives the point of the solid that was nearest to another at the start of the step, and
// where that has got to. Each is measured from the centre as it then stood.
func (c *solid) surfacePoint(out Vec3) (from, to Vec3) {
	before := &c.before
	switch c.Kind {
	case ColliderPlane:
		from = out.across(before.axes[0])
		return from, c.turn.apply(before.turn.applyBack(from)).across(c.axes[0])
	case ColliderSphere:
		out = out.Unit()
		return out.Scale(before.halfSize[0]), c.turn.apply(before.turn.applyBack(out)).Scale(c.halfSize[0])
	}
	for axis, half := range before.halfSize {
		along := exact.Bound(out.Dot(before.axes[axis]), half)
		from = from.Add(before.axes[axis].Scale(along))
		if half > 0 && half != c.halfSize[axis] {
			along = float32(along / half * c.halfSize[axis])
		}
		to = to.Add(c.axes[axis].Scale(along))
	}
	return from, to
}
