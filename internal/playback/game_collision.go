package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// SetCollision gives the game's own collision to the emitters that ask for it. It is no part of the state, so
// Reset and Restore leave it, and a replay meets it as it is then.
func (in *Instance) SetCollision(c engine.Collision) {
	if c == nil && in.collision == nil {
		return
	}
	in.collision = c
	if !in.program.wantsCollision {
		return
	}
	in.noteInput()
	for i := range in.emitters {
		in.emitters[i].sim.SetCollision(c)
	}
}

// Collision gives what SetCollision was given.
func (in *Instance) Collision() engine.Collision { return in.collision }

// CallsGame reports whether a step runs the game's code, and so must stay on the game's goroutine.
func (in *Instance) CallsGame() bool { return in.program.wantsCollision && in.collision != nil }

func wantsCollision(fx *effect.Effect) bool {
	return slices.ContainsFunc(fx.Emitters, func(e effect.Emitter) bool { return e.WantsGameCollision() })
}
