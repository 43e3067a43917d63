package engine

// freeze is the state of a simulation whose steps give births and deaths, but no motion.
type freeze struct {
	frozen bool
	// smoothEmission is the option's own value. It is off meanwhile, since it moves newborns.
	smoothEmission bool
}

// SetFrozen has steps give births and deaths but no motion, so that they can be of any length.
func (s *Simulation) SetFrozen(frozen bool) {
	switch {
	case frozen == s.freeze.frozen:
	case frozen:
		s.freeze = freeze{frozen: true, smoothEmission: s.state.smoothEmission}
		s.state.smoothEmission = false
	default:
		s.state.smoothEmission = s.freeze.smoothEmission
		s.freeze = freeze{}
	}
}

// motionTime gives how long particles move for in a step of dt.
func (f freeze) motionTime(dt float64) float32 {
	if f.frozen {
		return 0
	}
	return float32(dt)
}

// SetClock counts the present time as some steps of dt, as if no longer step had led to it.
func (s *Simulation) SetClock(steps int64, dt float64) { s.state.clock = clock{dt: dt, steps: steps} }
