package engine

// A Plane is flat and endless. A point p lies Normal·p + Offset above it.
type Plane struct {
	Normal Vec3
	Offset float32
	// InSite is set if it is given in the frame of each particle's site, and not in the world; see [Buffers].
	InSite bool
}

// AppendPlanes adds the surfaces of the plane colliders in the world, without their margins.
func (s *Simulation) AppendPlanes(planes []Plane) []Plane {
	in := &s.state
	for i := range in.emitter.Colliders {
		c := in.emitter.Colliders[i]
		if c.Kind != ColliderPlane || in.standsAside(&c) {
			continue
		}
		anchor := identity
		inSite := c.Anchor == AnchorSite && in.hasSites()
		if c.Anchor == AnchorTransform || c.Anchor == AnchorSite && !inSite {
			anchor = in.transform.frame()
		} else if c.Anchor == AnchorSimulation && in.emitter.Space == SpaceLocal {
			anchor = in.world
		}
		normal := c.planeNormal(&anchor, in.emitter.Dimensions == 2)
		// In 2D, a plane that faces the camera has no edge to meet.
		if normal != (Vec3{}) {
			plane := Plane{Normal: normal, Offset: -normal.Dot(anchor.point(c.Position)), InSite: inSite}
			if c.Anchor != AnchorWorld {
				plane.Normal = in.across(normal)
			}
			planes = append(planes, plane)
		}
	}
	return planes
}
