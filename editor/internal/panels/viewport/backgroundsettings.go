package viewport

import (
	"image/color"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

const backgroundKey = "view.background"

// A savedBackground is a background as the settings hold it.
type savedBackground struct {
	Color   color.NRGBA
	Checker bool
}

func recallBackground() background {
	saved := settings.Recall(backgroundKey, savedBackground{Color: style.Well})
	saved.Color.A = 0xff
	return background{color: saved.Color, checker: saved.Checker}
}

// remember saves the choice for the next start, unless it is a screenshot, which suits only one game.
func (b background) remember() {
	if b.screenshot == nil {
		settings.Remember(backgroundKey, savedBackground{b.color, b.checker})
	}
}
