package engine

import "github.com/fxeditor/fxeditor/internal/base/kernel"

type ribbonOptions struct {
	// Ribbon keeps what package render needs to join the particles into one. It breaks at a Teleport,
	// and where emission stops and resumes.
	Ribbon bool
	// RibbonAxis, if set, is the direction of the emitter in which a ribbon reaches out from its
	// particles, as a blade from its hilt.
	RibbonAxis Vec3
}

var ribbonBehaviour = behaviour{
	order:       260,
	validate:    func(o *Options, check *validator) { check.vector("RibbonAxis", o.RibbonAxis) },
	cpuOnly:     func(o *Options) string { return reasonIf(o.Ribbon, "the ribbon mode") },
	gpuPriority: 110,
	enabled:     func(o *Options) bool { return o.Ribbon },
	launch:      func(s *spawner, l *newborn) { s.bands.addRibbonPoint(l.slot, &l.emitter.frame, l.afterJump) },
}

// A ribbonPoint is what a particle of a ribbon keeps from its birth.
type ribbonPoint struct {
	// axis is the RibbonAxis, in simulation space.
	axis Vec3
	// piece is shared by the particles between two breaks.
	piece uint32
	// distance is how far along the ribbon it lies, once measured.
	distance float64
	measured bool
}

// A ribbonCursor is where a ribbon has got to.
type ribbonCursor struct {
	piece uint32
	// jumps is set while a break is due at the start of this step's last segment.
	jumps bool
}

func (p *ribbonCursor) cut() { p.piece, p.jumps = p.piece+1, false }

// cutAtLoop breaks the ribbon where a new lap starts elsewhere, after a pause, or where the pose jumps.
func (in *instance) cutAtLoop(elsewhere bool) {
	if in.ribbonCursor.jumps {
		in.ribbonCursor.cut()
	}
	o := in.emitter
	in.ribbonCursor.jumps = in.spans[len(in.spans)-1].opens && (elsewhere && o.Space == SpaceWorld || o.Start > 0 || o.end() < o.Duration || len(o.Within) > 0 && !o.Loop) ||
		o.Space == SpaceWorld && in.segments[len(in.segments)-1].jump != Vec3{}
}

// addRibbonPoint makes a newborn's ribbonPoint. afterJump is set if it was born after any jump in this step.
func (bt *bandTracker) addRibbonPoint(slot int, emitter *frame, afterJump bool) {
	if bt.state.ribbonCursor.jumps && afterJump {
		bt.state.ribbonCursor.cut()
	}
	point := ribbonPoint{axis: emitter.axes.apply(bt.state.emitter.RibbonAxis), piece: bt.state.ribbonCursor.piece}
	if at := bt.state.attached; at != nil && bt.ribbonOf(slot) != 0 {
		point.piece = at.list[bt.ribbonOf(slot)].ribbon.piece
	}
	bt.ribbon.values[slot] = point
}

// measureRibbon gives each newborn its distance, which it keeps so that tiles stay on the particles.
func (bt *bandTracker) measureRibbon() {
	bt.store.sweep()
	ribbon := bt.ribbon.values
	from := len(ribbon)
	for from > 0 && !ribbon[from-1].measured {
		from--
	}
	if bt.state.attached != nil {
		bt.measureRibbons(from)
		return
	}
	for i := from; i < len(ribbon); i++ {
		ribbon[i].measured = true
		if i > 0 && ribbon[i].piece == ribbon[i-1].piece {
			ribbon[i].distance = ribbon[i-1].distance + float64(bt.store.vector(positionX, i).Sub(bt.store.vector(positionX, i-1)).Length()/bt.state.birthFrame().scale)
		}
	}
}

// appendRibbon adds the particles that are born by the moment shown, in simulation space.
func (bt *bandTracker) appendRibbon(b *Bands, share float32, lag float64) {
	bt.measureRibbon()
	ribbon := bt.ribbon.values
	for bt.state.smoothEmission && len(ribbon) > 0 && lag > 0 && bt.particles.age(len(ribbon)-1) < float32(lag)*kernel.Nearly {
		ribbon = ribbon[:len(ribbon)-1]
	}
	for i, k := range ribbon {
		b.Positions = append(b.Positions, bt.store.vector(previousX, i).lerp(bt.store.vector(positionX, i), share))
		b.Distances = append(b.Distances, k.distance)
		if bt.state.emitter.RibbonAxis != (Vec3{}) {
			b.Axes = append(b.Axes, k.axis)
		}
		if i+1 == len(ribbon) || ribbon[i+1].piece != k.piece {
			b.Ends = append(b.Ends, i+1)
		}
	}
}
