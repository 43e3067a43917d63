package settingsform

import (
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func sizeLines(b binding[effect.Size]) []line {
	size := b.get()
	other := effect.Size{X: size.X}
	if !size.PerAxis {
		other.Y, other.PerAxis = size.X, true
	}
	b = b.withMenuItems(perAxisItem(size.PerAxis, func() { b.apply(other) }))
	width := part(b, "x", func(s *effect.Size) *effect.Number { return &s.X })
	if !size.PerAxis {
		width.name = b.name
		return numberLines(width)
	}
	height := part(b, "y", func(s *effect.Size) *effect.Number { return &s.Y })
	if !b.fallback.PerAxis {
		height.fallback = b.fallback.X
	}
	return linesByAxis(b.settingRef, width, height)
}

func perAxisItem(perAxis bool, toggle func()) widgets.MenuItem {
	return widgets.MenuItem{Label: "Per axis", Help: "Set the width and the height apart.", Checked: perAxis, Action: toggle}
}
