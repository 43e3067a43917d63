package engine

import "slices"

type carrierOptions struct {
	// Carrier says that the particles are there only to be the parents of Timed playings. The simulation is then
	// Finished whatever its count, and its children are not while a playing has births to come.
	Carrier bool
	// CarrierLap, if set, ends endless lives once the Duration is over, but not before this age.
	CarrierLap float64
}

var carrierBehaviour = behaviour{
	order:    251,
	validate: func(o *Options, check *validator) { check.within("CarrierLap", o.CarrierLap, 0, largest) },
	cpuOnly:  func(o *Options) string { return reasonIf(o.Carrier, "sub-emitters") },
}

func (s *Simulation) endCarriers() {
	in := &s.state
	o := in.emitter
	over := !o.Loop && o.Duration > 0 && in.timeline.lap >= 0 && in.timeline.time > o.Duration-instant
	if waits := len(in.outer) > 0 && !in.timeline.running; !over && !waits {
		return
	}
	// Just short of the lap, so that a rounded lifetime does not start another.
	least := float32(o.CarrierLap - float64(min(o.CarrierLap, in.clock.dt)/16))
	for slot := range s.store.length {
		if s.store.float(lifetime, slot) == infinity {
			s.store.floats(lifetime)[slot] = max(least, s.particles.age(slot)-float32(in.clock.dt*15/16))
		}
	}
}

// birthsForCarriers reports whether the playing for any carrier has births to come. Other parents are
// particles, which keep an effect from being finished.
func (e *emission) birthsForCarriers() bool {
	in := e.state
	at := in.attached
	for link := range at.links() {
		if l := &at.sim.links[link]; !l.Timed || l.Quiet || !l.Parent.state.emitter.Carrier {
			continue
		}
		for _, index := range slices.Backward(at.tracked[link]) {
			if p := &at.list[index].playing; e.birthsAhead(&p.timeline, p.stages(in), p.owed) {
				return true
			}
		}
	}
	return false
}

// addStages gives a new attachment its timelines for the stages of Within, and says where they start.
func (at *attachments) addStages(index uint32) (first int) {
	count := len(at.sim.state.outer)
	first = int(index) * count
	for len(at.outer) < len(at.list)*count {
		at.outer = append(at.outer, timeline{})
	}
	clear(at.outer[first : first+count])
	return first
}

func (p *playing) stages(in *instance) []timeline {
	return in.attached.outer[p.outer : p.outer+len(in.outer)]
}

// mounted gives a pose as it lies on the link's parent.
func (l *ParentLink) mounted(pose poseSample) poseSample {
	if l.Mount.Position != (Vec3{}) || l.Mount.Orientation != (Orientation{}) {
		pose.Transform = Transform{Position: l.Mount.Position, Orientation: l.Mount.Orientation}.after(pose.Transform)
	}
	return pose
}
