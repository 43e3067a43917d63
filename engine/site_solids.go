package engine

import "slices"

// hasSiteSolids reports whether particles may each have their own colliders.
func (in *instance) hasSiteSolids() bool {
	return in.hasSites() && slices.ContainsFunc(in.emitter.Colliders, func(c Collider) bool { return c.Anchor == AnchorSite })
}

// siteSolids are the solids as the particles of one site meet them.
type siteSolids struct {
	// shared are those of a particle with no site. It is nil if all particles have them.
	shared, own []solid
	site        uint32
	// carries is set if the particles and all the solids move with the site, so that its motion is no part of a sweep.
	carries bool
}

// measureSiteSolids follows measureSolids.
func (cs *collisionSolver) measureSiteSolids() {
	s := &cs.sited
	s.shared = nil
	if cs.state.hasSiteSolids() {
		s.shared = cs.nearSolids
		s.site = 0
		s.carries = cs.state.emitter.Space == SpaceLocal && !slices.ContainsFunc(s.shared, func(c solid) bool { return c.Anchor != AnchorSite })
	}
}

// enterSite makes nearSolids those that a particle meets.
func (cs *collisionSolver) enterSite(slot int) {
	s := &cs.sited
	site := cs.particles.site(slot)
	if site == s.site {
		return
	}
	s.site = site
	if site == 0 {
		cs.nearSolids = s.shared
		return
	}
	anchors := cs.state.attached.anchors[site]
	anchors.now.origin = anchors.now.origin.Sub(cs.particles.origin)
	anchors.before.origin = anchors.before.origin.Sub(cs.particles.origin)
	flat := cs.state.emitter.Dimensions == 2
	s.own = append(s.own[:0], s.shared...)
	for i := range s.own {
		c := &s.own[i]
		if c.Anchor != AnchorSite {
			continue
		}
		*c = c.place(&anchors.now, flat)
		if !s.carries && anchors.before != anchors.now {
			before := c.place(&anchors.before, flat)
			c.sweepFrom(&before.solidPose)
			// A local particle's velocity is measured against the site already.
			c.shoves = cs.state.emitter.Space == SpaceLocal || before.scale != c.scale
		}
	}
	cs.nearSolids = s.own
}

// carriedBySite takes the start of a sweep to where the site in hand has brought it by the end of the step.
func (cs *collisionSolver) carriedBySite(start Vec3) Vec3 {
	s := &cs.sited
	if s.shared == nil || !s.carries || s.site == 0 {
		return start
	}
	anchors := &cs.state.attached.anchors[s.site]
	if anchors.before == anchors.now {
		return start
	}
	stretch := cs.state.stretch()
	return unstretch(anchors.now.point(anchors.before.pointBack(start.times(stretch))), stretch, start).bound(farthest)
}
