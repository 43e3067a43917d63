package viewport

import (
	"image/color"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

const backgroundKey = "view.background"

// A keptBackground is a background as the settings hold it.
type keptBackground struct {
	Color   color.NRGBA
	Checker bool
}

func recallBackground() background {
	kept := settings.Recall(backgroundKey, keptBackground{Color: style.Well})
	kept.Color.A = 0xff
	return background{color: kept.Color, checker: kept.Checker}
}

// remember passes over a screenshot, which belongs to one game's effects.
func (b background) remember() {
	if b.screenshot == nil {
		settings.Remember(backgroundKey, keptBackground{b.color, b.checker})
	}
}
