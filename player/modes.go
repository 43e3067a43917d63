package player

import (
	"fmt"

	"github.com/fxeditor/fxeditor/render"
)

// WithMode gives a copy of the effect in which an emitter is drawn in a mode of the game's own, in
// place of the file's. A [Watcher] does not reload the copy.
func (e *Effect) WithMode(emitter int, mode *render.Mode) (*Effect, error) {
	if err := e.checkEmitter(emitter); err != nil {
		return nil, err
	}
	if mode == nil || mode.Append == nil || mode.Layout.Stride <= 0 {
		return nil, fmt.Errorf("player: the mode for emitter %d needs an Append, and a Layout with a Stride", emitter)
	}
	return effectOf(e.program.Load().WithMode(emitter, mode)), nil
}

// A Processor is where an emitter is simulated.
type Processor string

// The processors. An emitter is on the GPU only in an instance drawn with preview's DrawOnGPU.
const (
	CPU Processor = "CPU"
	GPU Processor = "GPU"
)

// RunsOn says where an emitter is simulated, by its place in [Effect.Emitters], and why.
func (e *Effect) RunsOn(emitter int) (on Processor, why string, err error) {
	if err := e.checkEmitter(emitter); err != nil {
		return "", "", err
	}
	if obstacle := e.program.Load().CPUOnly(emitter); obstacle != "" {
		return CPU, obstacle + " cannot run on a GPU", nil
	}
	if !e.program.Load().Effect().Emitters[emitter].GPU {
		return CPU, "its gpu setting is off", nil
	}
	return GPU, "its gpu setting is on", nil
}

func (e *Effect) checkEmitter(emitter int) error {
	if count := len(e.program.Load().Effect().Emitters); emitter < 0 || emitter >= count {
		return fmt.Errorf("player: there is no emitter %d: the effect has %d, counted from 0", emitter, count)
	}
	return nil
}
