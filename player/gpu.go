package player

import "github.com/fxeditor/fxeditor/render"

// A GPURenderer moves particles on a graphics card, as that of package preview does.
type GPURenderer interface {
	// Holds reports whether it still has the particles of an emitter whose steps it has run.
	Holds(render.GPUEmitter) bool
}

// GPUFrame is Frame in GPU mode, for a renderer to call. The emitters that [Effect.RunsOn] gives to
// the GPU are offloaded, and listed in the frame's GPU. If the renderer has lost their particles, or
// too many steps have waited for it, they are first made again on the CPU.
func (in *Instance) GPUFrame(camera render.Camera, renderer GPURenderer) *render.Frame {
	for e := range in.current().GPUEmitters {
		if state := e.Simulation.GPUState(); state.Lost || state.Started && !renderer.Holds(e) {
			in.moveToCPU()
			break
		}
	}
	in.offload()
	return in.playing.Frame(camera)
}

func (in *Instance) offload() {
	if in.staysOnCPU {
		return
	}
	in.current().Journal().Offload()
	if p := in.pooled.pool; p != nil {
		p.offloaded.Store(true)
	}
}

// moveToCPU rebuilds on the CPU the particles that were offloaded.
func (in *Instance) moveToCPU() {
	if in.playing.Journal().Offloaded() {
		in.setPlaying(in.playing.Journal().Rebuild(in.effect.program.Load(), in.setParameters))
	}
}

// needParticles is for what reads or replaces the particles. A game that does so once is likely to
// do so every frame, so they are not offloaded again.
func (in *Instance) needParticles() {
	in.staysOnCPU = in.staysOnCPU || in.playing.Journal().Offloaded()
	in.moveToCPU()
}
