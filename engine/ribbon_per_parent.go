package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A ribbonEnd is the newest point of the ribbon through one parent's children.
type ribbonEnd struct {
	// piece is the one that newborns join, and measured is set once the rest tells of a point.
	piece    uint32
	measured bool
	point    ribbonPoint
	position Vec3
}

// ribbonOf gives the attachment whose ribbon a particle is in, or 0 for the emitter's own.
func (bt *bandTracker) ribbonOf(slot int) uint32 {
	at := bt.state.attached
	index := bt.store.bits(attachmentIndex, slot)
	if !at.sim.links[at.list[index].link].Life {
		return 0
	}
	return index
}

// measureRibbons is measureRibbon for the newborns from a slot on, whose neighbours may be of other parents.
func (bt *bandTracker) measureRibbons(from int) {
	ribbon := bt.ribbon.values
	for slot := from; slot < len(ribbon); slot++ {
		end := &bt.state.attached.list[bt.ribbonOf(slot)].ribbon
		position := bt.store.vector(positionX, slot)
		ribbon[slot].measured = true
		if end.measured && end.point.piece == ribbon[slot].piece {
			ribbon[slot].distance = end.point.distance + float64(position.Sub(end.position).Length()/bt.state.birthFrame().scale)
		}
		end.measured = true
		end.point = ribbon[slot]
		end.position = position
	}
}

// appendRibbons adds a ribbon for each parent, in the order of their oldest children, in world space.
func (bt *bandTracker) appendRibbons(b *Bands, share float32, lag float64) {
	bt.measureRibbon()
	ribbon := bt.ribbon.values
	frames := bt.state.attached.framesAt(share)
	// Each ribbon is a list through next. Slots count from 1 here, so that 0 is the end.
	b.heads = reuse.Resized(b.heads, len(frames))
	b.next = reuse.Resized(b.next, len(ribbon))
	clear(b.heads)
	for slot := len(ribbon) - 1; slot >= 0; slot-- {
		if bt.state.smoothEmission && lag > 0 && bt.particles.age(slot) < float32(lag)*kernel.Nearly {
			continue
		}
		head := &b.heads[bt.ribbonOf(slot)]
		b.next[slot], *head = *head, slot+1
	}
	for first := range ribbon {
		if b.heads[bt.ribbonOf(first)] != first+1 {
			continue
		}
		for slot := first; slot >= 0; slot = b.next[slot] - 1 {
			f := &frames[bt.store.bits(attachmentIndex, slot)]
			b.Particles = append(b.Particles, slot)
			b.Positions = append(b.Positions, bt.state.inPlane(f.point(bt.store.vector(previousX, slot).lerp(bt.store.vector(positionX, slot), share))))
			b.Distances = append(b.Distances, ribbon[slot].distance)
			if bt.state.emitter.RibbonAxis != (Vec3{}) {
				b.Axes = append(b.Axes, f.vector(ribbon[slot].axis).Unit().Scale(ribbon[slot].axis.Length()))
			}
			if next := b.next[slot] - 1; next < 0 || ribbon[next].piece != ribbon[slot].piece {
				b.Ends = append(b.Ends, len(b.Positions))
			}
		}
	}
}
