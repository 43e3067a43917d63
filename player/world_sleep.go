package player

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/compose"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// sleepDelay is how long a loop must be off screen to fall asleep, in seconds. It keeps one at the edge of
	// a shaking picture from waking again and again.
	sleepDelay = 0.5
	// longestGlance is the most play that one Frame counts as having observed, in seconds.
	longestGlance = 0.1
	// territoryMargin is added round all that a loop has been seen to reach, as a share of its longest side.
	territoryMargin = 0.25
)

// sleepState is what decides when a member sleeps and wakes. The zero sleepState knows nothing yet.
type sleepState struct {
	// reached holds all that it has been seen to draw since it was last steered. It is measured from the
	// member's position, so that a shift of the origin leaves it true.
	reached extent.Box
	// These are seconds of its play: observed for reached, off screen, since it was last observed, and slept through.
	observed, unseen, unobserved, owed float64
	asleep                             bool
	// thinned is set if a budget was holding back its births while it was observed.
	thinned bool
}

// SetSleep lets loops that are off screen stop stepping. One wakes before it comes into view, looking as if it had
// run, at a cost that does not grow with the time asleep.
//
// It is off at first, because particles then depend on the camera: a sleeper gives no events, and may wake with
// other random numbers, and so another checksum, than if it had run.
func (w *World) SetSleep(allowed bool) {
	w.sleeps = allowed
	if !allowed {
		for _, m := range w.members {
			m.steer()
		}
	}
}

// KeepAwake exempts the effect from [World.SetSleep], as for one whose events matter off screen.
func (h Handle) KeepAwake(keep bool) {
	if h.Alive() && keep != h.member.keptAwake {
		h.member.steer()
		h.member.keptAwake = keep
	}
}

// Asleep reports whether the effect has stopped stepping, off screen. Its counts are then as it fell asleep.
func (h Handle) Asleep() bool { return h.Alive() && h.member.sleep.asleep }

func (m *member) maySleep() bool {
	return m.world.sleeps && !m.keptAwake && !math.IsInf(m.program.SettlingTime(), 1)
}

func (m *member) isThinned() bool { return m.in.playing.Thinning() != playback.Thinning{} }

// territory gives a box that the member is not expected to leave, while it is left alone.
func (m *member) territory() extent.Box {
	p := m.in.Transform().Position
	reached := &m.sleep.reached
	return reached.Padded(float32(territoryMargin*reached.Longest())).Moved(p.X, p.Y, p.Z)
}

// observe notes the box round what the member now draws.
func (m *member) observe(box extent.Box, view *compose.View) {
	s := &m.sleep
	if p := m.in.Transform().Position; !box.Empty() {
		s.reached.Join(box.Moved(-p.X, -p.Y, -p.Z))
	}
	glance := min(s.unobserved, longestGlance)
	s.unobserved = 0
	s.thinned = s.thinned || m.isThinned()
	s.observed += glance
	s.unseen += glance
	if view.Sees(m.territory()) {
		s.unseen = 0
	}
}

// sleepsThrough reports whether the member skips an Advance of dt seconds.
func (m *member) sleepsThrough(dt float64) bool {
	s := &m.sleep
	if s.thinned && !m.isThinned() {
		m.steer() // It may now reach farther.
	}
	if !s.asleep && s.unseen >= sleepDelay && s.observed >= m.program.SettlingTime() {
		s.asleep = true
		m.in.Advance(0) // Drops its last events.
	}
	if s.asleep {
		s.owed += dt
	} else {
		s.unobserved += dt
	}
	return s.asleep
}

// wake gives the instance, after playing any time that it has slept through.
func (m *member) wake() *Instance {
	if s := &m.sleep; s.asleep && m.alive {
		m.in.playing.CatchUp(s.owed)
		s.asleep = false
		s.owed = 0
		s.unseen = 0
	}
	return m.in
}
