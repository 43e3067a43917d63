package engine

import "github.com/fxeditor/fxeditor/curves"

type birthCurvesOptions struct {
	// SizeOverTime, SpeedOverTime and TintOverTime multiply what a particle is born with: its sizes, its Speed
	// and Velocity, and its tints. They run from 0 to 1 over the Duration.
	SizeOverTime, SpeedOverTime *curves.Table
	TintOverTime                *curves.ColorTable
}

const (
	mixBirthSize  choice = 87
	mixBirthSpeed choice = 88
	mixBirthTint  choice = 89
)

// This comes before all that adds to a newborn's velocity.
var birthCurvesBehaviour = behaviour{
	order:    42,
	validate: alwaysValid,
	cpuOnly:  runsOnGPU,
	enabled:  (*Options).hasBirthCurves,
	launch:   applyBirthCurves,
}

func (o *Options) hasBirthCurves() bool {
	return o.SizeOverTime != nil || o.SpeedOverTime != nil || o.TintOverTime != nil
}

// birthsFollowTime reports whether newborns depend on the time of their playing.
func (o *Options) birthsFollowTime() bool { return !o.LifetimeOverTime.IsZero() || o.hasBirthCurves() }

func applyBirthCurves(s *spawner, l *newborn) {
	ps, store := s.particles, s.store
	o := s.state.emitter
	progress := float32(o.progressAt(l.time))
	if o.SpeedOverTime != nil {
		l.velocity = l.velocity.Scale(ps.curveAt(o.SpeedOverTime, mixBirthSpeed, l.slot, progress)).bound(largest)
	}
	if o.SizeOverTime != nil {
		factor := max(ps.curveAt(o.SizeOverTime, mixBirthSize, l.slot, progress), 0)
		sides := attributes(1<<width | 1<<height)
		if store.endsSize {
			sides |= 1<<endWidth | 1<<endHeight
		}
		if store.hasDepth {
			sides |= 1<<depth | 1<<endDepth
		}
		for side := range sides.each {
			store.floats(side)[l.slot] = min(max(store.float(side, l.slot)*factor, -largest), largest)
		}
	}
	if o.TintOverTime != nil {
		by := ps.colorAt(o.TintOverTime, mixBirthTint, l.slot, progress)
		store.own(tint)[l.slot] = pack(multiply(unpack(store.bits(tint, l.slot)), by))
		if store.endsTint {
			store.own(endTint)[l.slot] = pack(multiply(unpack(store.bits(endTint, l.slot)), by))
		}
	}
}
