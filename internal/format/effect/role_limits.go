package effect

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// stageWork is a step of one timing round an emitter's own.
const stageWork = 10

// speeds bounds what the time scales of nested groups come to.
func (c *checker) speeds() {
	const rounding = 1e-9
	graph := c.effect.Graph()
	speeds := make([]float64, len(c.effect.Emitters))
	for i := range speeds {
		row := &c.effect.Emitters[i]
		if row.IsEmitter() {
			continue
		}
		speeds[i] = row.TimeScale
		if holder := graph.Holder(i); holder >= 0 {
			speeds[i] *= speeds[holder]
		}
		if speeds[i] > limits.TimeScale+rounding || speeds[i] < 1.0/limits.TimeScale-rounding {
			c.path = EmitterPath(i).Key("timeScale")
			c.fail("comes to %.6g with those of the groups round it; it must be from %g to %d", speeds[i], 1.0/limits.TimeScale, limits.TimeScale)
			return
		}
	}
}

// setOff gives the emitters that a link to a row sets off: the row, and if it is a carrier those that play for it.
func (g *Graph) setOff(row int) []int {
	rows := []int{row}
	for next := 0; next < len(rows); next++ {
		rows = append(rows, g.Carried(rows[next])...)
	}
	return rows
}

// keepTo has the estimator go by a row's own pace and laps.
func (w *estimator) keepTo(s *Schedule) {
	w.pace = s.Pace
	w.lap = s.Timing.shortestLap()
	for _, stage := range s.Outer {
		if stage.Duration > 0 {
			w.lap = min(w.lap, stage.shortestLap())
		}
	}
	w.lap /= s.Pace
	w.laps = min(1/w.lap, float64(1+len(s.Outer))*limits.StepLaps*w.steps)
}

func (t Timing) shortestLap() float64 {
	if t.Hold != nil {
		return min(t.Duration, t.Hold.End-t.Hold.Start)
	}
	return t.Duration
}

// playings gives how many times over a row plays its own births for a carrier, or false if it has none.
func (w *estimator) playings(row int) (count float64, carried bool) {
	carrier := w.roles[row].Carrier
	if carrier < 0 || !slices.Contains(w.graph.Carried(carrier), row) {
		return 1, false
	}
	return w.loads[carrier].alive, true
}

// Holding gives the stretch of the effect's time that repeats until the game releases it: its own hold, or else
// the last to end among those of its enabled groups and links. It is nil if nothing waits for a release.
func (e *Effect) Holding() *Hold {
	if e.Hold != nil || !slices.ContainsFunc(e.Emitters, func(row Emitter) bool { return !row.IsEmitter() }) {
		return e.Hold
	}
	var last *Hold
	for _, role := range e.Roles(e.Graph()) {
		s := &role.Inner
		if role.IsEmitter() || !role.Enabled || s.Timing.Hold == nil {
			continue
		}
		start := 0.0
		for _, stage := range s.Outer {
			start += stage.Start
		}
		hold := &Hold{Start: (start + s.Timing.Hold.Start) / s.Pace, End: (start + s.Timing.Hold.End) / s.Pace, Skip: s.Timing.Hold.Skip}
		if last == nil || hold.End > last.End {
			last = hold
		}
	}
	return last
}

// HoldingTriggers lists the triggers that start a hold afresh, which then waits for a release of its own.
func (e *Effect) HoldingTriggers() (names []string) {
	for _, role := range e.Roles(e.Graph()) {
		if role.IsEmitter() || !role.Enabled || role.Inner.Timing.Hold == nil || role.Inner.Carrier < 0 {
			continue
		}
		if name := e.Emitters[role.Inner.Carrier].Trigger; name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
