package effekseer

import "github.com/fxeditor/fxeditor/internal/format/effect"

// looks is what the looks of all nodes share.
type looks struct{}

// look sets how a node that is drawn appears. The emitter has its timing, motion, size and rotation.
func (c *conversion) look(n *node, e *effect.Emitter) {
	if n.Int("DrawingValues/Type", 2) == 0 {
		e.Render.Mode = effect.RenderNone
	}
}
