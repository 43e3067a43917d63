package gallery

import "github.com/fxeditor/fxeditor/internal/assets/source"

// Presets lists the built-in presets and the user's own, whatever is searched for.
func (p *Panel) Presets() (presets []*source.Source) {
	for _, t := range p.tiles {
		presets = append(presets, t.preset)
	}
	return presets
}
