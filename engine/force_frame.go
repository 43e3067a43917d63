package engine

import "github.com/fxeditor/fxeditor/internal/base/kernel"

// A forceFrame takes a block into a force's own frame, and brings what the force does there back.
type forceFrame struct {
	m     *integrator
	force *Force
	// block is in the particles' space, and own is the same particles as the force sees them.
	block, own *Block
	anchor     frame
	// sited is set if each particle may have its own anchor, and mixed if its own hand.
	sited, mixed         bool
	stretch, pushStretch Vec3
}

// applyForce adds one force to a block, by way of its own frame and its volume if it needs them.
func applyForce(m *integrator, force *Force, b *Block) {
	f := forceFrame{
		m: m, force: force, block: b, own: &m.blocks[1],
		anchor: m.state.anchorFrame(force.Anchor, m.particles.origin),
		sited:  b.sited && force.Anchor == AnchorSite,
		// AccelerationAt has a block of no particles.
		mixed:   b.rng != nil && m.particles.mixesHands() && force.keepsHand(),
		stretch: m.state.stretch(), pushStretch: m.state.pushStretch(),
	}
	alike := !f.sited && !f.mixed && f.stretch == noStretch && !b.followers
	if alike && f.anchor == identity && force.Volume.Kind == VolumeEverywhere {
		force.Field.Accelerate(b)
		return
	}
	f.apply(alike)
}

// apply works by columns if one map serves all the particles.
func (f *forceFrame) apply(byColumns bool) {
	b, own := f.block, f.own
	own.begin(b.Len(), b.Time, b.DT, b.Flat)
	own.rng = b.rng
	own.serials = b.serials
	own.rounding = f.rounding(&f.anchor)
	copy(own.windBudget, b.windBudget)
	for i, values := range own.columns() {
		*values = f.m.scratch.block(scratchOwnBlock+i, b.Len())
	}
	clear(own.AX)
	clear(own.AY)
	clear(own.AZ)
	if byColumns {
		f.enterColumns()
		f.force.Field.Accelerate(own)
		f.leaveColumns()
	} else {
		f.enterEach()
		f.force.Field.Accelerate(own)
		f.leaveEach()
	}
	for _, i := range own.killed {
		if f.force.Volume.weight(own.Position(i), b.Flat) > 0 {
			b.Kill(i)
		}
	}
	b.killSpheres = append(b.killSpheres, own.killSpheres...)
}

// rounding gives how far a position may be off, in the frame of an anchor.
func (f *forceFrame) rounding(anchor *frame) float32 {
	return float32(anchor.origin.Add(f.m.particles.origin).Length() / anchor.scale * roundingShare)
}

func (f *forceFrame) enterColumns() {
	b, own := f.block, f.own
	x, y, z := f.anchor.axes[0], f.anchor.axes[1], f.anchor.axes[2]
	origin := f.anchor.origin
	kernel.PlaceBack(own.X, own.Y, own.Z, b.X, b.Y, b.Z, f.anchor.scale, origin.X, origin.Y, origin.Z, x.X, x.Y, x.Z, y.X, y.Y, y.Z, z.X, z.Y, z.Z)
	kernel.PlaceBack(own.VX, own.VY, own.VZ, b.VX, b.VY, b.VZ, f.anchor.scale, 0, 0, 0, x.X, x.Y, x.Z, y.X, y.Y, y.Z, z.X, z.Y, z.Z)
	if b.Flat {
		clear(own.Z)
		clear(own.VZ)
	}
}

func (f *forceFrame) leaveColumns() {
	b, own := f.block, f.own
	weights := kernel.Input{Constant: 1}
	if f.force.Volume.Kind != VolumeEverywhere {
		weights.Values = own.VX // The field is done with these.
		for i := range weights.Values {
			weights.Values[i] = f.force.Volume.weight(own.Position(i), b.Flat)
		}
	}
	if b.Flat {
		clear(own.AZ)
	}
	x, y, z := f.anchor.axes[0], f.anchor.axes[1], f.anchor.axes[2]
	kernel.Push(b.AX, b.AY, b.AZ, own.AX, own.AY, own.AZ, weights, f.anchor.scale, x.X, x.Y, x.Z, y.X, y.Y, y.Z, z.X, z.Y, z.Z,
		b.windBudget, own.windBudget)
}

func (f *forceFrame) enterEach() {
	m, b, own := f.m, f.block, f.own
	anchor := &f.anchor
	var room frame
	for i := range b.Len() {
		p, v := b.Position(i), b.Velocity(i)
		if space, follows := m.followerSpace(b, i); follows {
			p, v = space.point(p), space.vector(v)
		}
		if f.stretch != noStretch {
			p, v = p.times(f.stretch), v.times(f.pushStretch)
		}
		if f.sited {
			anchor = m.particles.anchorFor(m.pass.from+i, AnchorSite, &f.anchor, &room)
			own.rounding = max(own.rounding, f.rounding(anchor))
		}
		p, v = b.flatten(anchor.pointBack(p)), b.flatten(anchor.vectorBack(v))
		if f.mixed && m.particles.isOtherHanded(m.pass.from+i) {
			p, v = p.mirrored(), v.mirrored()
		}
		own.X[i], own.Y[i], own.Z[i] = p.X, p.Y, p.Z
		own.VX[i], own.VY[i], own.VZ[i] = v.X, v.Y, v.Z
	}
}

func (f *forceFrame) leaveEach() {
	m, b, own := f.m, f.block, f.own
	anchor := &f.anchor
	var room frame
	for i := range b.Len() {
		weight := f.force.Volume.weight(own.Position(i), b.Flat)
		if !(weight > 0) {
			continue
		}
		if f.sited {
			anchor = m.particles.anchorFor(m.pass.from+i, AnchorSite, &f.anchor, &room)
		}
		push := b.flatten(Vec3{own.AX[i], own.AY[i], own.AZ[i]}).Scale(weight)
		if f.mixed {
			push = m.particles.ownHanded(m.pass.from+i, push)
		}
		push = anchor.vector(push)
		if f.stretch != noStretch {
			push = push.over(f.pushStretch)
		}
		if space, follows := m.followerSpace(b, i); follows {
			push = space.vectorBack(push)
		}
		b.Accelerate(i, push)
		b.windBudget[i] -= float32((b.windBudget[i] - own.windBudget[i]) * weight)
	}
}
