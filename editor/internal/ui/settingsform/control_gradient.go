package settingsform

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/gradientedit"
)

func gradientLines(b binding[curves.Gradient]) []line {
	return []line{b.line(newCell(b.settingRef, "Click to add a stop; drag one away to remove it.",
		func() *gradientedit.Bar { return gradientedit.NewBar(b.set, b.end) },
		func(bar *gradientedit.Bar) {
			bar.SetGradient(b.get())
			bar.MoreItems = b.clipboardItems
		}))}
}
