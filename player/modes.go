package player

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// WithMode gives a copy of the effect in which an emitter is drawn in a mode of the game's own, in
// index of the file's. A [Watcher] reloads the copy with the effect.
func (e *Effect) WithMode(emitter string, mode *render.Mode) (*Effect, error) {
	if e.watched() {
		e.reloads.lock.Lock()
		defer e.reloads.lock.Unlock()
	}
	program := e.program.Load()
	index := emitterIndex(program.Effect(), emitter)
	if index < 0 {
		return nil, e.noEmitter(emitter)
	}
	if mode == nil || mode.Append == nil || mode.Layout.Stride <= 0 {
		return nil, fmt.Errorf("player: the mode for emitter %q needs an Append, and a Layout with a Stride", emitter)
	}
	copied := effectOf(program.WithMode(index, mode))
	if e.watched() {
		copied.reloads = new(reloads)
		e.reloads.copies = append(e.reloads.copies, modeCopy{copied, emitter, mode})
	}
	return copied, nil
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
	index := emitterIndex(program.Effect(), emitter)
	if index < 0 {
		return "", "", e.noEmitter(emitter)
	}
	if obstacle := program.CPUOnly(index); obstacle != "" {
		return CPU, obstacle + " cannot run on a GPU", nil
	}
	if !program.Effect().Emitters[index].GPU {
		return CPU, "its gpu setting is off", nil
	}
	return GPU, "its gpu setting is on", nil
}

// rowIndex gives -1 if no emitter, group or link has the name.
func rowIndex(fx *effect.Effect, name string) int { return fx.EmitterIndex(effect.EmitterName(name)) }

// emitterIndex gives -1 if no emitter has the name.
func emitterIndex(fx *effect.Effect, emitter string) int {
	if row := rowIndex(fx, emitter); row >= 0 && fx.Emitters[row].IsEmitter() {
		return row
	}
	return -1
}

func (e *Effect) noEmitter(name string) error {
	fx := e.program.Load().Effect()
	if row := rowIndex(fx, name); row >= 0 && !fx.Emitters[row].IsEmitter() {
		return fmt.Errorf("player: %q is a %s, and no emitter; its members are %q", name, fx.Emitters[row].Kind, e.Emitters()[row+1:fx.End(row)])
	}
	return fmt.Errorf("player: no emitter is called %q; there are %q", name, e.Emitters())
}
