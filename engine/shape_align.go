package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

var shapeAlignBehaviour = behaviour{
	order:       46,
	validate:    alwaysValid,
	cpuOnly:     func(o *Options) string { return reasonIf(o.Shape.Align, "turning to the direction of birth") },
	gpuPriority: 35,
	enabled:     func(o *Options) bool { return o.Shape.Align },
	launch:      func(s *spawner, l *newborn) { alignNewborn(s, l, l.direction) },
}

// alignNewborn turns a newborn's top the shortest way to a direction of the emitter. The turn is kept apart from its
// birthTurn, since orbits and VelocityOverLife must still go by the emitter's axes.
func alignNewborn(s *spawner, l *newborn, top Vec3) {
	in := s.state
	turn := s.particles.birthTurn(l.slot)
	if turn == (Orientation{}) && in.emitter.Space == SpaceWorld {
		turn = in.placed.Orientation
	}
	direction := in.inPlane(l.emitter.axes.apply(top))
	in.alignments.values[l.slot] = turn.withYAlong(direction).unit().packed()
	if in.emitter.Dimensions == 2 {
		s.store.setFloat(birthRoll, l.slot, exact.Atan2(-direction.X, direction.Y))
	}
}

// fillAligned is fillInherited for particles that are turned to their direction of birth, and comes after it.
func (bf *bufferFiller) fillAligned(b *Buffers, from int, share float32) {
	at := bf.state.attached
	if at == nil && !bf.store.isZero(birthRoll) {
		for i := range b.Rotation {
			b.Rotation[i] += bf.store.float(birthRoll, from+i)
		}
	}
	if b.Extras&(ExtraAxes|ExtraMotion) == 0 {
		return
	}
	if at == nil {
		b.Turns = reuse.Resized(b.Turns, b.Len())
		for i := range b.Turns {
			b.Turns[i] = b.Turn + bf.store.float(birthRoll, from+i)
		}
	}
	if b.Extras&ExtraAxes == 0 {
		return
	}
	var frameTurns []Orientation
	if at != nil {
		frameTurns = at.drawnAt(share).turns
	}
	b.Axes = reuse.Resized(b.Axes, b.Len())
	for i := range b.Axes {
		slot := from + i
		space := bf.particles.spaceAxes(slot)
		if index := bf.particles.followed(slot); index != 0 {
			space = frameTurns[index]
		}
		b.Axes[i] = space.After(bf.state.alignments.values[slot].unpacked())
	}
}
