package player

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// An Instance is one playing of an effect, with a clock of its own. It is for one goroutine at a time.
type Instance struct {
	effect  *Effect
	playing *playback.Instance
	// setParameters names the parameters that the game has set, which a reload keeps.
	setParameters []string
	// staysOnCPU is set once particles have had to be moved back from a GPU.
	staysOnCPU bool
	pooled     membership
}

// current gives what is playing, after switching to any version that a Watcher has reloaded.
func (in *Instance) current() *playback.Instance { return in.switchTo(in.effect.program.Load()) }

func (in *Instance) switchTo(program *playback.Program) *playback.Instance {
	if in.playing.Program() != program {
		in.setPlaying(in.playing.Journal().Rebuild(program, in.setParameters))
	}
	return in.playing
}

func (in *Instance) setPlaying(playing *playback.Instance) {
	in.playing = playing
	if p := in.pooled.pool; p != nil {
		p.stale.Store(true)
	}
}

// PixelsPerUnit is that of the instance's effect.
func (in *Instance) PixelsPerUnit() float64 { return in.effect.PixelsPerUnit() }

// Advance plays on by dt seconds. The first call runs the prewarm. A negative or non-finite dt
// changes nothing.
//
// One call runs at most the effect's maxStepsPerTick steps and drops the time beyond them: by default
// those of 8/60 of a second, or 8 if they are longer. To skip ahead, use [Instance.Seek].
func (in *Instance) Advance(dt float64) { in.send(advanceBy(dt)) }

func advanceBy(dt float64) playback.Input {
	return playback.Input{Kind: playback.InputAdvance, Value: playback.Value{Number: dt}}
}

// Seek goes to the last step at or before a time, forwards or backwards. It gives no events.
// Going back replays from the start as the instance is now placed and set, without its triggers,
// release or stop; to go back through those, use [Instance.Save].
//
// It reports whether it arrived. One call does a limited amount of work, about half a minute's, and
// stays where that took it; for a time that it could never reach, it changes nothing.
func (in *Instance) Seek(time float64) (arrived bool) {
	in.notifyPool()
	in.moveToCPU()
	playing := in.current()
	playing.Meter().Allow(limits.SeekWork)
	return playing.SeekWhile(time, nil)
}

// Frame gives what there is to draw. It is valid until this instance's next Frame. To be smooth at
// any frame rate, live play shows a moment between the last two steps.
func (in *Instance) Frame(camera render.Camera) *render.Frame {
	in.needParticles()
	return in.current().Frame(camera)
}

// Time gives the time of the last step.
func (in *Instance) Time() float64 { return in.playing.Time() }

// CountOf gives the live particles of one emitter, or of all in a group or link. It gives 0 if nothing has that name.
func (in *Instance) CountOf(emitter string) int {
	return in.playing.CountWithin(rowIndex(in.playing.Effect(), emitter))
}

// Count gives the live particles of all emitters.
func (in *Instance) Count() int { return in.playing.Total() }

// Finished reports whether there are no particles and no birth is still to come.
func (in *Instance) Finished() bool { return in.playing.Finished() }

// Checksum identifies the particles at the last step. It is the one that `fxeditor dump` prints.
func (in *Instance) Checksum() string {
	in.needParticles()
	return in.playing.Checksum()
}

// Bounds gives a box round the particles as drawn, from any side; ok is false if there are none.
func (in *Instance) Bounds() (low, high engine.Vec3, ok bool) {
	in.needParticles()
	l, h, ok := in.playing.Bounds()
	return engine.Vec3{X: l[0], Y: l[1], Z: l[2]}, engine.Vec3{X: h[0], Y: h[1], Z: h[2]}, ok
}

// A Snapshot is the whole state of an instance, with all that the game has set. The zero Snapshot is
// empty, and saving into a used one allocates nothing.
type Snapshot struct {
	state         playback.Snapshot
	effect        *Effect
	setParameters []string
}

// Save copies the instance's state into a snapshot.
func (in *Instance) Save(into *Snapshot) {
	in.needParticles()
	in.current().Save(&into.state)
	into.effect = in.effect
	into.setParameters = append(into.setParameters[:0], in.setParameters...)
}

// Restore puts back a snapshot of any instance of the same loaded effect. The same inputs then give
// the same particles as they did, which is what rollback netcode needs. One from before a reload is
// put back, and then reloaded.
func (in *Instance) Restore(from *Snapshot) error {
	in.needParticles()
	if saved := from.state.Program(); from.effect == in.effect && in.playing.Program() != saved {
		collision := in.playing.Collision()
		in.setPlaying(in.effect.start(saved))
		in.playing.SetCollision(collision)
	}
	if err := in.playing.Restore(&from.state); err != nil {
		return err
	}
	in.setParameters = append(in.setParameters[:0], from.setParameters...)
	in.current()
	in.notifyPool()
	return nil
}
