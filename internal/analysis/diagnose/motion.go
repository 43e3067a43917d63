package diagnose

import (
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func (f *findings) endlessArrival(at decl.Path, e *effect.Emitter) {
	if e.Arrive != nil && immortal(e) {
		f.warn(at.Key("arrive"), "never comes: a particle arrives as its life ends, so give it a lifetime that is not infinite")
	}
}

// staleInputs foresees the saved exports that would fail.
func (f *findings) staleInputs(fx *effect.Effect) {
	for i := range fx.Exports {
		if x := &fx.Exports[i]; x.Format != effect.FormatBundle {
			*f = append(*f, x.Inputs.Against(fx, decl.Path("exports").Index(i).Key("inputs"))...)
		}
	}
}
