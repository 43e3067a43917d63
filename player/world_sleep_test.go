package player

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

var (
	lookingAway = render.Camera{Position: engine.Vec3{Y: 900, Z: 5}, Target: engine.Vec3{Y: 900}}
	lookingAt   = render.Camera{Height: 60}
)

// playUnseen builds a frame after each step, and counts the events.
func playUnseen(w *World, seconds float64) (events int) {
	for range int(math.Round(seconds / step)) {
		events += len(runWorld(w, step))
		w.Frame(lookingAway)
	}
	return events
}

func TestByDefaultTheCameraChangesNoParticleOrEvent(t *testing.T) {
	w, fx := NewWorld(), load(t, trickle)
	h, alone := w.Play(fx), fx.Play()
	equal(t, "events", playUnseen(w, 10), len(run(alone, 10)))
	equal(t, "checksum", h.Checksum(), alone.Checksum())
}

func TestOnlyALoopThatIsLeftAloneSleeps(t *testing.T) {
	w, fx := NewWorld(), load(t, trickle)
	w.SetSleep(true)
	left, kept, moved, attached := w.Play(fx), w.Play(fx), w.Play(fx), w.Play(fx)
	once := w.Play(load(t, "duration: 9\nemitters: [{name: a, rate: 5, lifetime: 1}]"))
	kept.KeepAwake(true)
	var post engine.Transform
	attached.Attach(&post)
	for i := range 4 {
		moved.MoveTo(float32(i), 0, 0)
		playUnseen(w, 1)
	}
	for h, want := range map[Handle]bool{left: true, attached: true, kept: false, moved: false, once: false} {
		equal(t, "asleep", h.Asleep(), want)
	}
	post.Position.X = 1
	left.Stop()
	playUnseen(w, 1.2)
	equal(t, "asleep once its anchor has moved", attached.Asleep(), false)
	equal(t, "alive once stopped", left.Alive(), false)
}

func TestAShortSleepChangesNoBit(t *testing.T) {
	w, fx := NewWorld(), load(t, trickle)
	w.SetSleep(true)
	h, alone := w.Play(fx), fx.Play()
	for !h.Asleep() {
		playUnseen(w, step)
		alone.Advance(step)
	}
	equal(t, "events while asleep", playUnseen(w, 0.5), 0)
	run(alone, 0.5)
	w.Frame(lookingAt)
	equal(t, "asleep in view", h.Asleep(), false)
	equal(t, "checksum", h.Checksum(), alone.Checksum())
}

func TestWakingTakesNoMoreStepsAfterADay(t *testing.T) {
	for _, seconds := range []float64{10, 86400} {
		w := NewWorld()
		w.SetSleep(true)
		h := w.Play(load(t, trickle))
		playUnseen(w, 3)
		w.Advance(seconds)
		steps := 0
		h.member.in.playing.OnEmitterStepped(func(int) { steps++ })
		equal(t, "particles", len(drawn(w.Frame(lookingAt))), 10)
		near(t, "steps, for a lifetime of 60", float64(steps), 63, 3)
		near(t, "time", h.Time(), 3+seconds, 1e-6)
		equal(t, "events in the next second", len(runWorld(w, 1)), 10)
	}
}

func TestEveryLoopingPresetWakesAsFullAsIfItHadRun(t *testing.T) {
	for _, fx := range everyPreset(t) {
		if !fx.program.Load().Effect().Loop {
			continue
		}
		w := NewWorld()
		w.SetSleep(true)
		h := w.Play(fx)
		for i := 0; i < 400 && !h.Asleep(); i++ {
			w.Advance(0.1)
			w.Frame(lookingAway)
		}
		if !h.Asleep() {
			equal(t, fx.Name()+" never sleeps, as its particles never die", math.IsInf(h.member.program.SettlingTime(), 1), true)
			continue
		}
		w.Advance(20)
		w.Frame(lookingAt)
		alone := fx.Play()
		alone.Seek(h.Time() + 1e-9)
		near(t, fx.Name(), float64(h.Count()), float64(alone.Count()), 5+0.3*float64(alone.Count()))
	}
}

func TestALoopThatSleptWhileThinnedIsObservedAgain(t *testing.T) {
	w := NewWorld()
	w.SetSleep(true)
	w.SetBudget(1)
	w.Play(load(t, trickle), At(0, 900, 0))
	h := w.Play(load(t, trickle))
	playUnseen(w, 3)
	equal(t, "asleep over the budget", h.Asleep(), true)
	w.SetBudget(0)
	playUnseen(w, 1)
	equal(t, "asleep just after it is lifted", h.Asleep(), false)
	playUnseen(w, 2)
	equal(t, "asleep later", h.Asleep(), true)
}
