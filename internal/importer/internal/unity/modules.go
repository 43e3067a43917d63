package unity

import "github.com/fxeditor/fxeditor/internal/format/effect"

// convertSystems gives each system its rows, and the effect its duration, loop and prewarm.
func (c *conversion) convertSystems() {
	for _, s := range c.systems {
		e := effect.NewEmitter(s.name)
		e.Enabled = s.active
		c.applyMaterial(s, particleMaterial, &e)
		s.rows = append(s.rows, e)
	}
}
