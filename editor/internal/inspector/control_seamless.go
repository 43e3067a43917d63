package inspector

import "github.com/fxeditor/fxeditor/internal/effect"

// seamlessLines edits an export's seamless, which may be left out. The tick then shows what the export will do.
func seamlessLines(b binding[*bool]) []line {
	inUse := b.get() != nil && *b.get()
	_, owner, hasOwner := b.settings.find(b.path.Parent())
	_, loop, hasLoop := b.settings.find("loop")
	if hasOwner && hasLoop {
		if x, ok := owner.Interface().(effect.Export); ok {
			inUse = x.IsSeamless(loop.Bool())
		}
	}
	return []line{b.line(checkCell(b.place, inUse, func(on bool) { b.apply(&on) }))}
}
