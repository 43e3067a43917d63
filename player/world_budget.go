package player

import "github.com/fxeditor/fxeditor/internal/playback"

// SetBudget has the world keep to about a number of live particles, or lifts that at 0 or less.
//
// Over it, the births of the lowest priority are thinned, then those of the next, and they come back as there is
// room. No living particle is removed, so a sudden load overshoots for about a lifetime. A burst keeps at least one
// particle until all of every lower priority have gone. Sleepers do not count.
// The same calls always give the same particles.
func (w *World) SetBudget(particles int) { w.budget.Limit = particles }

// keepToBudget thins the births of the next dt seconds.
func (w *World) keepToBudget(dt float64) {
	for i := 0; w.budget.Limit > 0 && i < len(w.members); i++ {
		if m := w.members[i]; !m.sleep.asleep {
			w.budget.Count(m.in.playing)
		}
	}
	if thinning := w.budget.Update(dt); thinning != w.shared.thinning {
		w.shared.thinning = thinning
		for _, m := range w.members {
			m.in.thin(thinning)
		}
	}
}

func (in *Instance) thin(t playback.Thinning) {
	if t != in.playing.Thinning() {
		in.send(playback.Input{Kind: playback.InputThinning, Thinning: t})
	}
}
