package playback

import (
	"fmt"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/backstage"
	"github.com/fxeditor/fxeditor/render"
)

// ForGPU gives what a *player.Instance plays, with its particles handed over if they can be. With
// replay it first makes them again on the CPU. Package player sets it.
var ForGPU func(instance any, replay bool) *Instance

// CPUOnly names the first mode or module of an emitter that a GPU cannot run, or gives "".
func (p *Program) CPUOnly(emitter int) string {
	if mode := p.emitters[emitter].mode; mode != nil {
		return fmt.Sprintf("the game's own mode %q", mode.Name)
	}
	return p.effect.CPUOnly(emitter)
}

// HandOver leaves the particles of the emitters that ask for it, and can, to a graphics card. From
// then on the instance only counts them: it must not be saved, sought, summed or measured.
func (in *Instance) HandOver() {
	if in.handedOver || in.listening != 0 {
		return
	}
	for i := range in.emitters {
		if in.program.runsOnGPU(i) {
			backstage.Of(in.emitters[i].sim).HandOver()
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

// HandedOver reports whether a graphics card has some of the particles.
func (in *Instance) HandedOver() bool { return in.handedOver }

// A Resident is an emitter whose particles a graphics card has.
type Resident struct {
	Card  *backstage.Card
	Sim   *engine.Simulation
	Style *render.Style
}

// Residents yields the emitters that were handed over, with their places in the effect.
func (in *Instance) Residents(yield func(int, Resident) bool) {
	for i := range in.emitters {
		e := &in.emitters[i]
		if card := backstage.Of(e.sim).Card(); card != nil && !yield(i, Resident{card, e.sim, e.style}) {
			return
		}
	}
}
