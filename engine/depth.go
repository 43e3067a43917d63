package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

type depthOptions struct {
	// Depth and EndDepth are a particle's size along Z, at birth and at death. Each is the width if unset.
	Depth, EndDepth Range
	// DepthOverLife, if set, multiplies the drawn depth in the place of SizeOverLife. It is live.
	DepthOverLife *curves.Table
}

const (
	depth    attribute = 53
	endDepth attribute = 54

	chooseDepth    choice = 76
	chooseEndDepth choice = 77
)

var depthBehaviour = behaviour{
	order: 155,
	validate: func(o *Options, check *validator) {
		check.atLeast("Depth", o.Depth, 0)
		check.atLeast("EndDepth", o.EndDepth, 0)
	},
	cpuOnly: func(o *Options) string {
		return reasonIf(o.Depth.set || o.EndDepth.set || o.DepthOverLife != nil, "a size along Z")
	},
	configure: func(ps *particles) {
		if o := ps.state.emitter; (o.Depth.set || o.EndDepth.set) && !ps.store.hasDepth {
			ps.store.hasDepth = true
			ps.store.copySlots(depth, width, 0, ps.store.length)
			ps.store.copySlots(endDepth, ps.store.lastWidth(), 0, ps.store.length)
		}
	},
	samples: 1<<depth | 1<<endDepth,
	spawn:   sampleDepths,
}

// lastWidth gives the attribute that holds a particle's width at death.
func (s *store) lastWidth() attribute {
	if s.endsSize {
		return endWidth
	}
	return width
}

func sampleDepths(s *spawner, from int, parent *Parent) {
	store := s.store
	if !store.hasDepth {
		return
	}
	o := s.state.emitter
	unit := s.sizeUnit(parent)
	if o.Depth.set {
		s.sample(depth, from, o.Depth.times(unit), chooseDepth)
	} else {
		store.copySlots(depth, width, from, store.length)
	}
	switch {
	case o.EndDepth.set:
		s.sample(endDepth, from, o.EndDepth.times(unit), chooseEndDepth)
	case o.EndSize.set:
		store.copySlots(endDepth, endWidth, from, store.length)
	default:
		store.copySlots(endDepth, depth, from, store.length)
	}
}

// fillDepths changes each depth as Fill has changed the width.
func (bf *bufferFiller) fillDepths(b *Buffers, from int, share float32) {
	o := bf.state.emitter
	first, last := width, bf.store.lastWidth()
	if bf.store.hasDepth {
		first, last = depth, endDepth
	}
	curve := o.DepthOverLife
	if curve == nil {
		curve = o.SizeOverLife
	}
	scale := float32(1)
	if o.Space == SpaceLocal {
		world, _ := bf.state.drawnFrame(share)
		scale = world.scale
	}
	var frames []followedFrame
	if bf.state.hasFollowers() {
		frames = bf.state.attached.framesAt(share)
	}
	b.Depth = reuse.Resized(b.Depth, b.Len())
	for i, life := range b.Life {
		if frames != nil {
			scale = frames[bf.store.bits(attachmentIndex, from+i)].scale
		}
		own := exact.Lerp(exact.Abs(bf.store.float(first, from+i)), exact.Abs(bf.store.float(last, from+i)), life)
		own = float32(own * bf.particles.factorAt(curve, mixSize, from+i, life))
		if o.SizeBySpeed != nil {
			own = float32(own * b.factors[i]) // applySpeed left them there.
		}
		if bf.state.stretchesFollowers() {
			own = float32(own * b.stretches[i].Z)
		}
		b.Depth[i] = exact.Bound(exact.Abs(own)*scale, farthest)
	}
}
