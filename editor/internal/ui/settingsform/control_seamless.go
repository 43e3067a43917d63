package settingsform

import "github.com/fxeditor/fxeditor/internal/format/effect"

// seamlessLines edits an export's seamless, which may be left out. The tick then shows what the export will do.
func seamlessLines(b binding[*bool]) []line {
	inUse := onWhenLeftOut(b.settingRef)
	if given := b.get(); given != nil {
		inUse = *given
	}
	return []line{b.line(checkCell(b.settingRef, inUse, func(on bool) {
		// A written false also keeps blank opening frames, which ticking and unticking should not bring back.
		if !on && !onWhenLeftOut(b.settingRef) {
			b.apply(nil)
		} else {
			b.apply(&on)
		}
	}))}
}

func onWhenLeftOut(at settingRef) bool {
	_, owner, hasOwner := at.settings.find(at.path.Parent())
	_, loop, hasLoop := at.settings.find("loop")
	if !hasOwner || !hasLoop {
		return false
	}
	x, _ := owner.Interface().(effect.Export)
	x.Seamless = nil
	return x.IsSeamless(loop.Bool())
}
