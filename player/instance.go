package player

import (
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// An Instance is one playing of an effect, with a clock of its own. It is for one goroutine at a time.
type Instance struct{ playing *playback.Instance }

// Advance plays on by dt seconds. The first call runs the prewarm. A negative or non-finite dt
// changes nothing.
func (in *Instance) Advance(dt float64) { in.playing.Advance(dt) }

// Seek goes to the last step at or before a time, forwards or backwards.
func (in *Instance) Seek(time float64) { in.playing.Seek(time) }

// Frame gives what there is to draw. It is valid until this instance's next Frame. To be smooth at
// any frame rate, live play shows a moment between the last two steps.
func (in *Instance) Frame(camera render.Camera) *render.Frame { return in.playing.Frame(camera) }

// Time gives the time of the last step.
func (in *Instance) Time() float64 { return in.playing.Time() }

// Count gives the live particles of one emitter, by its place in [Effect.Emitters].
func (in *Instance) Count(emitter int) int { return in.playing.Count(emitter) }

// Total gives the live particles of all emitters.
func (in *Instance) Total() int { return in.playing.Total() }

// Finished reports whether there are no particles and no birth is still to come.
func (in *Instance) Finished() bool { return in.playing.Finished() }

// Checksum identifies the particles at the last step. It is the one that `fxeditor dump` prints.
func (in *Instance) Checksum() string { return in.playing.Checksum() }
