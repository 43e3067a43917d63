package playback

import (
	"fmt"

	"github.com/fxeditor/fxeditor/render"
)

// CPUOnly names the first mode or module of an emitter that a GPU cannot run, or gives "".
func (p *Program) CPUOnly(emitter int) string {
	if mode := p.emitters[emitter].mode; mode != nil {
		return fmt.Sprintf("the game's own mode %q", mode.Name)
	}
	return p.emitters[emitter].cpuOnly()
}

func (p *Program) runsOnGPU(emitter int) bool {
	return p.emitters[emitter].GPU && p.CPUOnly(emitter) == ""
}

// GPUEmitters yields the emitters that were offloaded.
func (in *Instance) GPUEmitters(yield func(render.GPUEmitter) bool) {
	for i := range in.emitters {
		e := &in.emitters[i]
		if e.sim.GPUState() == nil {
			continue
		}
		if style, _ := in.drawnAs(e); !yield(render.GPUEmitter{Emitter: i, Simulation: e.sim, Style: style}) {
			return
		}
	}
}
