package workspace

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// EmitterColor returns the colour that stands for the emitter at index in every panel. It stays
// with the emitter while the effect is open.
func (w *Workspace) EmitterColor(index int) color.NRGBA {
	if emitters := w.Effect().Emitters; index >= 0 && index < len(emitters) {
		index = w.colors[emitters[index].Name]
	}
	return style.EmitterColor(index)
}

// followColors carries a colour over a rename, and gives a new emitter the least used one. Those of
// deleted emitters are kept, for undo.
func (w *Workspace) followColors(before []effect.Emitter, renamed map[string]string, fromHistory bool) {
	after := w.Effect().Emitters
	stayed := map[string]bool{}
	uses := make([]int, style.EmitterColorCount)
	for _, e := range before {
		name := cmp.Or(renamed[e.Name], e.Name)
		stayed[name] = true
		w.colors[name] = w.colors[e.Name]
	}
	for _, e := range after {
		if stayed[e.Name] {
			uses[w.colors[e.Name]]++
		}
	}
	for _, e := range after {
		_, known := w.colors[e.Name]
		switch {
		case stayed[e.Name]:
			continue
		case known && fromHistory:
		default:
			w.colors[e.Name] = slices.Index(uses, slices.Min(uses))
		}
		uses[w.colors[e.Name]]++
	}
}
