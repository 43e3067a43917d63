package emitters

import "github.com/fxeditor/fxeditor/editor/internal/ui/style"

// FullHeight gives the height at which the panel shows every row.
func (p *Panel) FullHeight() float32 {
	return style.BarHeight + lineTop(len(p.ws.Tree().Order)) + style.Gap
}
