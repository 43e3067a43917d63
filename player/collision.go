package player

import "github.com/fxeditor/fxeditor/engine"

// SetCollision has the colliders that the artist marked `game` stand for the game's own world, such as an
// [engine.TileMap] or an [engine.HeightField]. With nil they are the artist's solids again.
//
// It is called only on the goroutine that calls the instance, and never on a worker. Set it before the first
// Advance, so that the prewarm meets it. A snapshot does not hold it, and a seek or a reload meets it as it is then.
func (in *Instance) SetCollision(c engine.Collision) { in.playing.SetCollision(c) }

// SetCollision is [Instance.SetCollision] for all that the pool plays, now and later.
func (p *Pool) SetCollision(c engine.Collision) {
	p.shared.collision = c
	for _, in := range p.playing {
		if in != nil {
			in.SetCollision(c)
		}
	}
}

// SetCollision is [Instance.SetCollision] for all that the world plays, now and later.
func (w *World) SetCollision(c engine.Collision) {
	w.shared.collision = c
	for _, m := range w.members {
		m.in.SetCollision(c)
	}
}
