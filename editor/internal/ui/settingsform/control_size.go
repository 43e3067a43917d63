package settingsform

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func sizeLines(b binding[effect.Size]) []line {
	size := b.get()
	hasDepth := layers.HasDepth(b.emitter())
	other := effect.Size{X: size.X}
	if !size.PerAxis {
		other.Y, other.PerAxis = size.X, true
		other = withDepth(other, hasDepth)
	} else if size.HasZ || hasDepth {
		b = b.withMenuItems(widgets.MenuItem{
			Label: "Own depth", Help: "Set a mesh's or ring's depth apart from its width.", Checked: size.HasZ,
			Action: func() { b.apply(withDepth(b.get(), !size.HasZ)) },
		})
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
	if !size.HasZ {
		return linesByAxis(b.settingRef, width, height)
	}
	depth := part(b, "z", func(s *effect.Size) *effect.Number { return &s.Z })
	depth.fallback = height.fallback
	return linesByAxis(b.settingRef, width, height, depth)
}

// withDepth gives a size a depth of its own, which starts as its width, or takes it away.
func withDepth(size effect.Size, own bool) effect.Size {
	size.HasZ = own
	size.Z = effect.Number{}
	if own {
		size.Z = size.X
	}
	return size
}

func perAxisItem(perAxis bool, toggle func()) widgets.MenuItem {
	return widgets.MenuItem{Label: "Per axis", Help: "Set the width, the height and a mesh's depth apart.", Checked: perAxis, Action: toggle}
}
