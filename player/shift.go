package player

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Shift adds an offset to every position that the instance has, as when a game moves its origin: its own, and those
// of its particles, trails and unread events, and of the colliders, forces and points with `space: world`.
// Nothing is born on the way. An offset that is not finite changes nothing.
func (in *Instance) Shift(x, y, z float32) {
	in.current().Journal().Apply(playback.Input{Kind: playback.InputShift, Value: playback.Value{Point: engine.Vec3{X: x, Y: y, Z: z}}})
}

// Shift is [Instance.Shift] for all of the pool's instances. Those played later have the file's points in the
// world shifted as far.
func (p *Pool) Shift(x, y, z float32) {
	for _, in := range p.playing {
		if in != nil {
			in.Shift(x, y, z)
		}
	}
	for in := p.spare.first; in != nil; in = in.pooled.next {
		if !in.pooled.listed {
			in.Shift(x, y, z)
		}
	}
	p.shifted.Add(engine.Vec3{X: x, Y: y, Z: z})
}

// Shift is [Pool.Shift] for all that the world plays. Shift the transforms given to [Handle.Attach] too.
func (w *World) Shift(x, y, z float32) {
	for _, m := range w.members {
		m.in.Shift(x, y, z)
	}
	w.shifted.Add(engine.Vec3{X: x, Y: y, Z: z})
}
