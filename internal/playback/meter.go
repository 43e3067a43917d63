package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Meter counts the work of an instance's seeks and of AdvanceAll, and stops them at an allowance.
// The unit is one step of one plain particle.
type Meter struct {
	work, allowance float64
	// spent is set once the allowance has cut something short.
	spent bool
	// idle is set during Advance, since a game's frames should not pay for counting.
	idle bool
}

// Unlimited is the allowance of a new instance.
var Unlimited = math.Inf(1)

// Meter gives the instance's work meter.
func (in *Instance) Meter() *Meter { return &in.meter }

// Allow lets seeking and AdvanceAll do so much more work. Then they stop at a whole step, and
// Spent reports it. A prewarm is counted but always finishes: the file's limits bound that.
func (m *Meter) Allow(work float64) {
	m.allowance = m.work + work
	m.spent = false
}

// Spent reports whether the last allowance has cut anything short.
func (m *Meter) Spent() bool { return m.spent }

// Work gives all the work counted so far.
func (m *Meter) Work() float64 { return m.work }

// Charge counts work that the caller did with the instance, such as looking through a frame.
func (m *Meter) Charge(work float64) { m.work += work }

// affords reports whether the allowance has some work left in it, and notes it if not.
func (m *Meter) affords(work float64) bool {
	enough := m.work+work <= m.allowance
	m.spent = m.spent || !enough
	return enough
}

// chargeStep counts an emitter's step, given the births that it had before.
func (m *Meter) chargeStep(e *playingEmitter, before uint64) {
	births := min(float64(e.sim.Stats().Spawned-before), e.load.StepBirths)
	events := len(e.sim.Events()) * (effect.EventWork + len(e.SubEmitters))
	m.work += e.load.Upkeep + float64(float64(e.sim.Count())*e.load.Particle) + float64(float64(births)*(effect.BirthWork+effect.ShapeWork(e.Emitter))) + float64(events)
	for i := range e.parents {
		if e.parents[i].KeepsParent() {
			m.work += float64(float64(e.asChild.get().links[i].Parent.Count()) * e.load.Parent)
		}
	}
}

// leastWork gives what some steps take with no particles at all.
func (p *Program) leastWork(steps int64) float64 { return float64(float64(steps) * p.upkeep) }
