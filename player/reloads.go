package player

import (
	"sync"

	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// reloads is what a watched effect needs to pass on a new version.
type reloads struct {
	// lock keeps a copy from being made of a version that is being replaced.
	lock   sync.Mutex
	copies []modeCopy
}

func (e *Effect) watched() bool { return e.reloads != nil }

// reload has a watched effect and its copies play a new version.
func (e *Effect) reload(program *playback.Program) {
	e.reloads.lock.Lock()
	defer e.reloads.lock.Unlock()
	e.program.Store(program)
	for _, c := range e.reloads.copies {
		c.reload(program)
	}
}

// A modeCopy is a copy that WithMode made, and what it was asked for.
type modeCopy struct {
	effect  *Effect
	emitter string
	mode    *render.Mode
}

// reload takes a new version of the original, which may no longer have the emitter.
func (c modeCopy) reload(program *playback.Program) {
	if index := emitterIndex(program.Effect(), c.emitter); index >= 0 {
		program = program.WithMode(index, c.mode)
	}
	c.effect.reload(program)
}
