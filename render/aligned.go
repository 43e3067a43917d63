package render

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// birthDirection gives the +Y of a particle that has axes of its own.
func birthDirection(b *engine.Buffers, i int) engine.Vec3 {
	return engine.Transform{Orientation: b.Axes[i]}.Direction(alongY)
}

// rollToDirection gives the turn on screen that brings a particle's top round to its direction of birth.
func (v *view) rollToDirection(b *engine.Buffers, i int) float32 {
	seen := v.onScreen(birthDirection(b, i), b, i)
	return exact.Atan2(-seen.X, seen.Y)
}

// alignToDirection turns camera-facing shapes on screen, each to its direction of birth.
func (v *view) alignToDirection(instances []Instance, b *engine.Buffers) {
	for i := range b.Axes {
		instances[i].Rotation = b.Rotation[i] - turnOf(b, i) + v.rollToDirection(b, i)
	}
}
