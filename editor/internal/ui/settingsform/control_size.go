package settingsform

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func sizeLines(b binding[effect.Size]) []line {
	hasDepth := layers.HasDepth(b.emitter())
	b = withAllAxes(b)
	size := b.get()
	if size.PerAxis && (size.HasZ || hasDepth) {
		b = b.withMenuItems(widgets.MenuItem{
			Label: "Own depth", Help: "Set a mesh's or ring's depth apart from its width.", Checked: size.HasZ,
			Action: func() { b.applyEach(func(own effect.Size) effect.Size { return withDepth(own, !size.HasZ) }) },
		})
	}
	b = b.withMenuItems(perAxisItem(size.PerAxis, func() {
		b.applyEach(func(own effect.Size) effect.Size {
			if size.PerAxis {
				return effect.Size{X: own.X}
			}
			return withDepth(effect.Size{X: own.X, Y: own.X, PerAxis: true}, hasDepth)
		})
	}))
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

// withAllAxes shows each selected row's size with every axis that any of them sets apart.
func withAllAxes(b binding[effect.Size]) binding[effect.Size] {
	perAxis := slices.ContainsFunc(b.each(), func(s effect.Size) bool { return s.PerAxis })
	hasZ := slices.ContainsFunc(b.each(), func(s effect.Size) bool { return s.HasZ })
	all := convert(b, func(s effect.Size) effect.Size {
		if perAxis && !s.PerAxis {
			s.Y, s.PerAxis = s.X, true
		}
		if hasZ && !s.HasZ {
			s = withDepth(s, true)
		}
		return s
	}, func(_, s effect.Size) effect.Size { return s })
	all.fallback = b.fallback
	return all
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
