package document

import (
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// OpenCopy returns a preset as a new effect, which saving never writes back to the preset's file.
func OpenCopy(preset *source.Source) *Document {
	d := Open(preset)
	if preset.Kind != source.Preset {
		d.path = ""
		d.onDisk = nil
		d.bundle = ""
		d.title = effect.Stem(filepath.Base(preset.Path))
		if UsesFiles(d.current) {
			d.bundle = preset.Path // The first save copies them out.
		}
	}
	return d
}

// UsesFiles reports whether an effect has textures or meshes that are not built in.
func UsesFiles(fx *effect.Effect) (uses bool) {
	fx.WithFiles(func(name string) string {
		uses = true
		return name
	})
	return uses
}

// EmitterAlone returns an effect of only the emitter at index, those it sets off and their parameters.
func (d *Document) EmitterAlone(index int) *effect.Effect {
	fx := *d.current
	fx.Name = fx.Emitters[index].OwnName()
	fx.Description = ""
	fx.Tags = ""
	fx.Exports = nil
	fx.Extends, fx.Base, fx.Overrides = "", nil, nil
	fx.Emitters = withDescendants(d.current, index)
	fx.Parameters = usedWithin(&fx, EmittersPath, fx.Parameters)
	return &fx
}
