package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A meter counts the work of seeking and of AdvanceAll, in steps of one plain particle.
type meter struct {
	work, allowance float64
	// spent is set once the allowance has cut something short.
	spent bool
	// idle is set during Advance, since a game's frames should not pay for counting.
	idle bool
}

// Unlimited is the allowance of a new instance.
var Unlimited = math.Inf(1)

// Allow lets seeking and AdvanceAll do so much more work. Then they stop at a whole step, and
// Spent reports it. A prewarm is counted but always finishes: the file's limits bound that.
func (in *Instance) Allow(work float64) {
	in.meter.allowance, in.meter.spent = in.meter.work+work, false
}

// Spent reports whether the last allowance has cut anything short.
func (in *Instance) Spent() bool { return in.meter.spent }

// Work gives all the work counted so far.
func (in *Instance) Work() float64 { return in.meter.work }

// Charge counts work that the caller did with the instance, such as looking through a frame.
func (in *Instance) Charge(work float64) { in.meter.work += work }

// affords reports whether the allowance has some work left in it, and notes it if not.
func (m *meter) affords(work float64) bool {
	enough := m.work+work <= m.allowance
	m.spent = m.spent || !enough
	return enough
}

// weigh counts an emitter's step, given the births that it had before.
func (in *Instance) weigh(e *playingEmitter, before uint64) {
	births := min(float64(e.sim.Stats().Spawned-before), e.load.StepBirths)
	events := len(e.sim.Events()) * (effect.EventWork + len(e.SubEmitters))
	in.meter.work += e.load.Upkeep + float64(float64(e.sim.Count())*e.load.Particle) + float64(births*effect.BirthWork) + float64(events)
}

// leastWork gives what some steps take with no particles at all.
func (p *Program) leastWork(steps int64) float64 { return float64(float64(steps) * p.upkeep) }
