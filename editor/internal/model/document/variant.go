package document

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Variant gives a document to be saved to path, which plays as this one now does and holds only its differences
// from this one's file. If this is a variant already, both extend the same file, so that neither follows the other.
func (d *Document) Variant(path string) (*Document, error) {
	s := d.storage
	fx := new(*d.current)
	if fx.Extends == "" {
		var err error
		if fx, err = asVariant(d.current, d.saved.AsLenient(), effect.EffectFile(filepath.Base(d.path))); err != nil {
			return nil, err
		}
		s.file = &effect.File{}
	}
	fx.Name = effect.Stem(filepath.Base(path))
	fx.Exports = slices.Clone(fx.Exports)
	for i := range fx.Exports {
		fx.Exports[i].Path = "" // Or they would replace the other effect's.
	}
	return start(fx, s), nil
}

// asVariant says an edited effect as changes to what it was. A row that has gone is disabled, and a new one is
// the variant's own.
func asVariant(edited, base *effect.Effect, file effect.EffectFile) (*effect.Effect, error) {
	plain := effect.NewVariant(base, file)
	variant := *edited
	variant.Extends, variant.Base = file, base
	variant.Emitters = slices.Clone(plain.Emitters)
	kept := make([]bool, len(plain.Emitters))
	for _, row := range edited.Emitters {
		i, group := plain.EmitterIndex(effect.EmitterName(row.Name)), plain.EmitterIndex(effect.EmitterName(row.Group))
		switch {
		case i < 0 && group < 0:
			variant.Emitters = append(variant.Emitters, row)
		case i < 0:
			return nil, fmt.Errorf("a variant cannot add %s to a group of the effect that it extends; move it out of %s", row.OwnName(), row.Group)
		case row.Kind != plain.Emitters[i].Kind || row.Effect != plain.Emitters[i].Effect:
			return nil, fmt.Errorf("a variant cannot change what %s links to; undo that, or save it first", row.Name)
		default:
			row.Nesting, row.Set, row.Overrides = plain.Emitters[i].Nesting, plain.Emitters[i].Set, plain.Emitters[i].Overrides
			variant.Emitters[i], kept[i] = row, true
		}
	}
	for i := range kept {
		if group := plain.Parent(i); !kept[i] && (group < 0 || kept[group]) {
			variant.Emitters[i].Enabled = false
		}
	}
	result, problems := variant.Absorbed(plain)
	if problems = slices.Concat(problems, result.Stale(), result.Validate()); len(problems) > 0 {
		return nil, fmt.Errorf("a variant cannot hold all of the unsaved changes: %s", problems[0].Message)
	}
	return result, nil
}

// Clone gives a document with the same effect, file and history, which outlives [Document.Close] of this one.
func (d *Document) Clone() *Document {
	d.EndGesture()
	twin := *d
	twin.OnChanged, twin.OnRefused = nil, nil
	twin.undos, twin.redos = slices.Clone(d.undos), slices.Clone(d.redos)
	return &twin
}

// AsSaved gives a document of the effect as its file has it.
func (d *Document) AsSaved() *Document { return start(d.saved, d.storage) }
