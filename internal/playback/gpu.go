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

// Offload leaves the particles of the emitters that ask for it, and can, to a graphics card. From
// then on the instance only counts them: it must not be saved, sought, summed or measured.
func (in *Instance) Offload() {
	if in.handedOver || in.listening != 0 {
		return
	}
	for i := range in.emitters {
		if in.program.runsOnGPU(i) {
			in.emitters[i].sim.Offload()
			in.handedOver = true
		}
	}
	if in.handedOver {
		in.startGPUHistory()
	}
}

func (p *Program) runsOnGPU(emitter int) bool {
	return p.emitters[emitter].GPU && p.CPUOnly(emitter) == ""
}

// Offloaded reports whether a graphics card has some of the particles.
func (in *Instance) Offloaded() bool { return in.handedOver }

// GPUEmitters yields the emitters that were handed over.
func (in *Instance) GPUEmitters(yield func(render.GPUEmitter) bool) {
	for i := range in.emitters {
		e := &in.emitters[i]
		if e.sim.GPUState() != nil && !yield(render.GPUEmitter{Emitter: i, Simulation: e.sim, Style: e.style}) {
			return
		}
	}
}
