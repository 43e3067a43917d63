package document

import (
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// OpenCopy returns a preset as a new effect, which saving never writes back to the preset's file.
func OpenCopy(preset *source.Source) *Document {
	d := Open(Flattened(preset))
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

// UsesFiles reports whether an effect has links, or textures or meshes that are not built in.
func UsesFiles(fx *effect.Effect) (uses bool) {
	fx.WithFiles(func(name string) string {
		uses = true
		return name
	})
	return uses
}

// EmitterAlone returns an effect of only the emitter at index, those it sets off and their parameters.
func (d *Document) EmitterAlone(index int) *effect.Effect {
	fx := *d.current.Flattened()
	fx.Name = fx.Emitters[index].OwnName()
	fx.Description = ""
	fx.Tags = ""
	fx.Exports = nil
	fx.Emitters = withDescendants(&fx, index)
	fx.Parameters = usedWithin(&fx, EmittersPath, fx.Parameters)
	return &fx
}

// Flattened gives a preset or a bundle with its links turned into groups, so that it needs no other effect.
func Flattened(from *source.Source) *source.Source {
	if !from.File.Effect.Links() {
		return from
	}
	file, err := from.File.Rewritten(from.File.Name, from.File.Effect.Flattened())
	if err != nil {
		return from // It is too large for one file.
	}
	flat := *from
	flat.File = file
	return &flat
}
