package player

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// WithMode gives a copy of the effect in which an emitter is drawn in a mode of the game's own, in
// place of the file's. A [Watcher] reloads the copy with the effect.
func (e *Effect) WithMode(emitter string, mode *render.Mode) (*Effect, error) {
	e.copiesLock.Lock()
	defer e.copiesLock.Unlock()
	program := e.program.Load()
	place := placeOf(program.Effect(), emitter)
	if place < 0 {
		return nil, e.noEmitter(emitter)
	}
	if mode == nil || mode.Append == nil || mode.Layout.Stride <= 0 {
		return nil, fmt.Errorf("player: the mode for emitter %q needs an Append, and a Layout with a Stride", emitter)
	}
	copied := effectOf(program.WithMode(place, mode))
	if e.watched {
		copied.watched = true
		e.copies = append(e.copies, modeCopy{copied, emitter, mode})
	}
	return copied, nil
}

// A modeCopy is a copy that WithMode made, and what it was asked for.
type modeCopy struct {
	effect  *Effect
	emitter string
	mode    *render.Mode
}

// reload takes a new version of the original, which may no longer have the emitter.
func (c modeCopy) reload(program *playback.Program) {
	if place := placeOf(program.Effect(), c.emitter); place >= 0 {
		program = program.WithMode(place, c.mode)
	}
	c.effect.reload(program)
}

// A Processor is where an emitter is simulated.
type Processor string

// The processors. An emitter is on the GPU only in an instance drawn with preview's DrawOnGPU.
const (
	CPU Processor = "CPU"
	GPU Processor = "GPU"
)

// RunsOn says where an emitter is simulated, and why.
func (e *Effect) RunsOn(emitter string) (on Processor, why string, err error) {
	program := e.program.Load()
	place := placeOf(program.Effect(), emitter)
	if place < 0 {
		return "", "", e.noEmitter(emitter)
	}
	if obstacle := program.CPUOnly(place); obstacle != "" {
		return CPU, obstacle + " cannot run on a GPU", nil
	}
	if !program.Effect().Emitters[place].GPU {
		return CPU, "its gpu setting is off", nil
	}
	return GPU, "its gpu setting is on", nil
}

// placeOf gives -1 if no emitter has the name.
func placeOf(fx *effect.Effect, emitter string) int {
	return fx.EmitterIndex(effect.EmitterName(emitter))
}

func (e *Effect) noEmitter(name string) error {
	return fmt.Errorf("player: no emitter is called %q; there are %q", name, e.Emitters())
}
