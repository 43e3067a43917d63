package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A link with InheritStretch scales its children's frame by the parent's longest side, and stretches it by the
// parent's proportions. A picture cannot shear, so each of its sides takes only the length that the stretch gives it.

// proportions splits a size into its longest side, and each side's share of that.
func proportions(size Vec3) (longest float32, shares Vec3) {
	longest = max(size.X, size.Y, size.Z)
	if longest == 0 {
		return 0, noStretch
	}
	return longest, Vec3{size.X / longest, size.Y / longest, size.Z / longest}
}

// stretchAlong gives how much a stretch lengthens each of some turned axes.
func stretchAlong(stretch Vec3, turn Orientation) Vec3 {
	axes := turn.unit().basis()
	return Vec3{axes[0].times(stretch).Length(), axes[1].times(stretch).Length(), axes[2].times(stretch).Length()}
}

// inheritedStretch gives what a particle's parent multiplies each of its sides by, apart from worldScale, share of
// the way through the last step. tumble is nil if the emitter has no Attitude.
func (ps *particles) inheritedStretch(slot int, at lifePoint, share float32, tumble *Tumble) Vec3 {
	in := ps.state
	index := ps.followedAttachment(slot)
	if index == 0 || !in.attached.stretches {
		return noStretch
	}
	a := &in.attached.list[index]
	stretch := a.now.proportions
	if stretch == (Vec3{}) || stretch == noStretch && a.before.proportions == noStretch {
		return noStretch
	}
	if share < 1 {
		stretch = a.before.proportions.lerp(stretch, share)
	}
	turn := ps.birthTurn(slot)
	if in.alignments != nil {
		turn = in.alignments.values[slot].unpacked()
	}
	if tumble != nil {
		if in.emitter.Attitude.AlongVelocity {
			turn = turn.withYAlong(ps.drawnMotion(slot, at.life))
		}
		turn = ps.withOwnTurn(turn, slot, at, ps.drawnRotation(slot, at.life), tumble)
	}
	return stretchAlong(stretch, turn)
}

// drawnSize gives a particle's width, height and depth in the world, with its curves.
func (ps *particles) drawnSize(slot int, at lifePoint, tumble *Tumble) Vec3 {
	store := ps.store
	o := ps.state.emitter
	side := func(first, last attribute) float32 {
		return exact.Lerp(store.float(first, slot), store.float(last, slot), at.life)
	}
	w, h := side(width, store.lastWidth()), store.float(height, slot)
	if store.endsSize {
		h = side(height, endHeight)
	}
	d := w
	if store.hasDepth {
		d = side(depth, endDepth)
	}
	factor := ps.factorAt(o.SizeOverLife, mixSize, slot, at.life)
	factors := Vec3{factor, factor, factor}
	if o.HeightOverLife != nil {
		factors.Y = ps.curveAt(o.HeightOverLife, mixSize, slot, at.life)
	}
	if o.DepthOverLife != nil {
		factors.Z = ps.curveAt(o.DepthOverLife, mixSize, slot, at.life)
	}
	size := Vec3{w, h, d}.times(factors).bound(largest).Scale(ps.sizeBySpeed(slot, at.life)).bound(largest)
	size = Vec3{exact.Abs(size.X), exact.Abs(size.Y), exact.Abs(size.Z)}
	return size.times(ps.inheritedStretch(slot, at, 1, tumble)).Scale(ps.worldScale(slot)).bound(largest)
}

// stretchFollowers stretches the widths and heights, and keeps the stretches for the depths.
func (bf *bufferFiller) stretchFollowers(b *Buffers, from int, share, lag float32) {
	var room Tumble
	tumble := bf.state.tumble(&room)
	b.stretches = reuse.Resized(b.stretches, b.Len())
	for i, life := range b.Life {
		at := lifePoint{age: max(bf.particles.exactAge(from+i)-float64(lag), 0), life: life}
		b.stretches[i] = bf.particles.inheritedStretch(from+i, at, share, tumble)
		b.Width[i] *= b.stretches[i].X
		b.Height[i] *= b.stretches[i].Y
	}
}
