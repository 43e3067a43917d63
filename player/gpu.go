package player

import "github.com/fxeditor/fxeditor/internal/playback"

func init() {
	playback.ForGPU = func(instance any, replay bool) *playback.Instance {
		in := instance.(*Instance)
		if in.current(); replay {
			in.takeBack()
		}
		if !in.staysOnCPU {
			in.playing.HandOver()
		}
		return in.playing
	}
}

// takeBack makes again on the CPU the particles that a graphics card has.
func (in *Instance) takeBack() {
	if in.playing.HandedOver() {
		in.playing = in.playing.Successor(in.effect.program.Load(), in.given)
	}
}

// needParticles is for what reads or replaces the particles. A game that does so once is likely to
// do so every frame, so they are not handed over again.
func (in *Instance) needParticles() {
	in.staysOnCPU = in.staysOnCPU || in.playing.HandedOver()
	in.takeBack()
}
