package engine

// A Pose places an emitter within its Transform. Its ranges are drawn once each loop.
type Pose struct {
	Position [3]Range
	// Angles turn the emitter about X, then Y, then Z.
	Angles [3]Range
}

func (p *Pose) audit(a *audit) {
	a.signed("Pose.Position", p.Position[:]...)
	a.signed("Pose.Angles", p.Angles[:]...)
}

// drawLap makes the choices that hold for a whole loop.
func (s *Simulation) drawLap() {
	o, lap := &s.options, uint32(s.timeline.lap)
	if o.MaxRate > o.Rate {
		s.rateShare = float64(s.dice.roll(chooseRate, lap))
	}
	angles := s.dice.pickAxes(&o.Pose.Angles, chooseTurnX, lap)
	s.posed = Transform{
		Position:    s.dice.pickAxes(&o.Pose.Position, choosePoseX, lap),
		Orientation: Euler(float64(angles.X), float64(angles.Y), float64(angles.Z)),
	}
	s.settle()
}

func (s *Simulation) settle() {
	s.world = Transform{
		Position:    s.transform.Point(s.posed.Position),
		Orientation: s.transform.Orientation.unit().after(s.posed.Orientation),
	}.frame()
}
