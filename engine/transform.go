package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// A Transform places an emitter. The zero value is the identity.
type Transform struct {
	Position    Vec3
	Orientation Orientation
	// Scale makes everything larger: shapes, sizes, speeds and gravity. Zero means 1.
	Scale float32
}

func (t Transform) scale() float32 {
	if t.Scale == 0 {
		return 1
	}
	return t.Scale
}

// Point maps a point from the emitter's frame: scaled, turned, then moved.
func (t Transform) Point(local Vec3) Vec3 { return t.Position.Add(t.Direction(local.Scale(t.scale()))) }

// Direction maps a direction from the emitter's frame: only turned.
func (t Transform) Direction(local Vec3) Vec3 {
	axes := t.Orientation.unit().basis()
	return axes.apply(local)
}

// Lerp gives the transform that lies share of the way to another, turning the short way.
func (t Transform) Lerp(to Transform, share float32) Transform {
	if share >= 1 || t == to {
		return to
	}
	between := Transform{t.Position.lerp(to.Position, share), to.Orientation, exact.Lerp(t.scale(), to.scale(), share)}
	if t.Orientation != to.Orientation {
		between.Orientation = t.Orientation.unit().lerp(to.Orientation.unit(), float64(share))
	}
	return between
}

// after gives the transform inner followed by t.
func (t Transform) after(inner Transform) Transform {
	return Transform{t.Point(inner.Position), t.Orientation.unit().after(inner.Orientation.unit()), float32(t.scale() * inner.scale())}
}

func (t Transform) inverse() Transform {
	back := Transform{Orientation: t.Orientation.unit().inverse(), Scale: 1 / t.scale()}
	back.Position = back.Point(t.Position.Scale(-1))
	return back
}

// Valid reports whether the transform can place an emitter: it is finite, its position lies within
// ±10¹², and its scale is 0 or from 10⁻¹² to 10¹².
func (t Transform) Valid() bool {
	return t.Position == t.Position.bound(largest) && exact.Finite(t.Orientation.dot(t.Orientation)) && t.scale() >= 1/largest && t.scale() <= largest
}

// A frame is a Transform made ready for many particles.
type frame struct {
	origin Vec3
	axes   basis
	scale  float32
}

var identity = frame{axes: unturned, scale: 1}

func (t Transform) frame() frame { return frame{t.Position, t.Orientation.unit().basis(), t.scale()} }

func (f *frame) point(local Vec3) Vec3 { return f.origin.Add(f.vector(local)) }

func (f *frame) vector(local Vec3) Vec3 { return f.axes.apply(local.Scale(f.scale)) }

func (f *frame) pointBack(p Vec3) Vec3 { return f.vectorBack(p.Sub(f.origin)) }

func (f *frame) vectorBack(v Vec3) Vec3 {
	return Vec3{v.Dot(f.axes[0]) / f.scale, v.Dot(f.axes[1]) / f.scale, v.Dot(f.axes[2]) / f.scale}
}

// An Anchor says what a force or collider is placed in.
type Anchor uint8

const (
	// AnchorSimulation is simulation space: the world, or the frame of an emitter in SpaceLocal.
	AnchorSimulation Anchor = iota
	// AnchorTransform moves, turns and scales with the Transform.
	AnchorTransform
	// AnchorWorld stays put, whatever the Space.
	AnchorWorld
	// AnchorSite goes with each particle's site, if it has one, and else with the Transform; see [ParentLink].
	AnchorSite
)

// anchorFrame maps an anchor's frame into simulation space, measured from an origin.
func (in *instance) anchorFrame(anchor Anchor, origin Vec3) frame {
	local := in.emitter.Space == SpaceLocal
	placed := identity
	if anchor == AnchorSite {
		anchor = AnchorTransform
	}
	switch {
	case anchor == AnchorTransform && local:
		placed = in.posed.Transform.inverse().frame()
	case anchor == AnchorTransform && in.transform != Transform{}:
		placed = in.transform.frame()
	case anchor == AnchorWorld && local:
		placed = in.placed.inverse().frame()
	}
	if anchor == AnchorWorld && in.mirrored {
		placed.axes[0] = placed.axes[0].Scale(-1)
	}
	placed.origin = placed.origin.Sub(origin)
	return placed
}

// Transform gives where the emitter's owner has put it.
func (s *Simulation) Transform() Transform { return s.state.transformAcross(s.state.transform) }

// Placement gives where the emitter stands in the world: its Pose, then its Transform.
func (s *Simulation) Placement() Transform { return s.state.transformAcross(s.state.placed) }

// SetTransform moves the emitter, which travels there in the next step. One that is not Valid
// changes nothing.
func (s *Simulation) SetTransform(t Transform) {
	t = s.state.transformAcross(t)
	if t.Valid() && t != s.state.transform {
		s.state.transform = t
		s.state.updatePlacement()
	}
}

// Teleport is SetTransform without the travel: nothing is born on the way, and no speed inherited.
// The first step travels only from where Teleport put the emitter.
func (s *Simulation) Teleport(t Transform) {
	s.SetTransform(t)
	s.state.forgetTravel()
	s.state.teleported = true
	if s.state.attached != nil {
		s.state.attached.teleported = true
	}
	if s.state.emitter.Space == SpaceWorld {
		s.state.ribbonCursor.cut()
	}
}

// birthFrame maps the emitter's frame into simulation space.
func (in *instance) birthFrame() *frame {
	if in.emitter.Space == SpaceLocal {
		return &identity
	}
	return &in.world
}
