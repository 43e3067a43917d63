package engine

import "github.com/fxeditor/fxeditor/internal/base/kernel"

// A knot is what a particle of a ribbon keeps from its birth.
type knot struct {
	// axis is the RibbonAxis, in simulation space.
	axis Vec3
	// piece is shared by the particles between two breaks.
	piece uint32
	// distance is how far along the ribbon it lies, once measured.
	distance float64
	measured bool
}

// A spool is where a ribbon has got to.
type spool struct {
	piece uint32
	// jumps is set while a break is due at the start of this step's last leg.
	jumps bool
}

func (p *spool) cut() { p.piece, p.jumps = p.piece+1, false }

// cutAtLoop breaks the ribbon where a new lap starts elsewhere, after a pause, or where the pose jumps.
func (s *Simulation) cutAtLoop(elsewhere bool) {
	if s.spool.jumps {
		s.spool.cut()
	}
	o := &s.options
	s.spool.jumps = s.spans[len(s.spans)-1].opens && (elsewhere && o.Space == SpaceWorld || o.Start > 0 || o.end() < o.Duration) ||
		o.Space == SpaceWorld && s.legs[len(s.legs)-1].jump != Vec3{}
}

// tie makes a newborn's knot. landed is set if it was born after any jump in this step.
func (s *Simulation) tie(slot int, emitter *frame, landed bool) {
	if s.spool.jumps && landed {
		s.spool.cut()
	}
	s.knots.values[slot] = knot{axis: emitter.axes.apply(s.options.RibbonAxis), piece: s.spool.piece}
}

// measureRibbon gives each newborn its distance, which it keeps so that tiles stay on the particles.
func (s *Simulation) measureRibbon() {
	s.store.sweep()
	knots := s.knots.values
	from := len(knots)
	for from > 0 && !knots[from-1].measured {
		from--
	}
	for i := from; i < len(knots); i++ {
		knots[i].measured = true
		if i > 0 && knots[i].piece == knots[i-1].piece {
			knots[i].distance = knots[i-1].distance + float64(s.store.vector(positionX, i).Sub(s.store.vector(positionX, i-1)).Length()/s.birthFrame().scale)
		}
	}
}

// appendRibbon adds the particles that are born by the moment shown, in simulation space.
func (s *Simulation) appendRibbon(b *Bands, share float32, lag float64) {
	s.measureRibbon()
	knots := s.knots.values
	for s.options.SmoothEmission && len(knots) > 0 && lag > 0 && s.age(len(knots)-1) < float32(lag)*kernel.Nearly {
		knots = knots[:len(knots)-1]
	}
	for i, k := range knots {
		b.Positions = append(b.Positions, s.store.vector(previousX, i).lerp(s.store.vector(positionX, i), share))
		b.Distances = append(b.Distances, k.distance)
		if s.options.RibbonAxis != (Vec3{}) {
			b.Axes = append(b.Axes, k.axis)
		}
		if i+1 == len(knots) || knots[i+1].piece != k.piece {
			b.Ends = append(b.Ends, i+1)
		}
	}
}
