package engine

import "github.com/fxeditor/fxeditor/internal/base/kernel"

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
func (s *Simulation) cutAtLoop(elsewhere bool) {
	if s.ribbonCursor.jumps {
		s.ribbonCursor.cut()
	}
	o := &s.options
	s.ribbonCursor.jumps = s.spans[len(s.spans)-1].opens && (elsewhere && o.Space == SpaceWorld || o.Start > 0 || o.end() < o.Duration) ||
		o.Space == SpaceWorld && s.segments[len(s.segments)-1].jump != Vec3{}
}

// addRibbonPoint makes a newborn's ribbonPoint. landed is set if it was born after any jump in this step.
func (s *Simulation) addRibbonPoint(slot int, emitter *frame, landed bool) {
	if s.ribbonCursor.jumps && landed {
		s.ribbonCursor.cut()
	}
	s.ribbon.values[slot] = ribbonPoint{axis: emitter.axes.apply(s.options.RibbonAxis), piece: s.ribbonCursor.piece}
}

// measureRibbon gives each newborn its distance, which it keeps so that tiles stay on the particles.
func (s *Simulation) measureRibbon() {
	s.store.sweep()
	ribbon := s.ribbon.values
	from := len(ribbon)
	for from > 0 && !ribbon[from-1].measured {
		from--
	}
	for i := from; i < len(ribbon); i++ {
		ribbon[i].measured = true
		if i > 0 && ribbon[i].piece == ribbon[i-1].piece {
			ribbon[i].distance = ribbon[i-1].distance + float64(s.store.vector(positionX, i).Sub(s.store.vector(positionX, i-1)).Length()/s.birthFrame().scale)
		}
	}
}

// appendRibbon adds the particles that are born by the moment shown, in simulation space.
func (s *Simulation) appendRibbon(b *Bands, share float32, lag float64) {
	s.measureRibbon()
	ribbon := s.ribbon.values
	for s.options.SmoothEmission && len(ribbon) > 0 && lag > 0 && s.age(len(ribbon)-1) < float32(lag)*kernel.Nearly {
		ribbon = ribbon[:len(ribbon)-1]
	}
	for i, k := range ribbon {
		b.Positions = append(b.Positions, s.store.vector(previousX, i).lerp(s.store.vector(positionX, i), share))
		b.Distances = append(b.Distances, k.distance)
		if s.options.RibbonAxis != (Vec3{}) {
			b.Axes = append(b.Axes, k.axis)
		}
		if i+1 == len(ribbon) || ribbon[i+1].piece != k.piece {
			b.Ends = append(b.Ends, i+1)
		}
	}
}
