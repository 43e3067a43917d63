package emitters

import (
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// FullWidth gives the width at which the panel shows every name whole.
func (p *Panel) FullWidth() (width float32) {
	const besideName = 116 // Its mark, count and switches.
	tree := p.ws.Tree()
	for _, index := range tree.Order {
		name := widgets.TextWidth(p.ws.Effect().Emitters[index].OwnName())
		width = max(width, name+besideName+insetOf(tree.Nodes[index].Depth))
	}
	return width
}

// FullHeight gives the height at which the panel shows every row.
func (p *Panel) FullHeight() float32 {
	return style.BarHeight + lineTop(len(p.ws.Tree().Order)) + style.Gap
}
