package timeline

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	leastNamesWidth float32 = 100
	// mostNamesShare is how much of the panel's width the names may take.
	mostNamesShare = 0.35
)

func indentOf(depth int) float32 { return 8 * float32(min(depth, 3)) }

// namesWidth gives a column that fits the longest name, folded away or not, in a panel so wide.
func (t *tracks) namesWidth(panelWidth float32) float32 {
	var longest float32
	for i, node := range t.workspace.Tree().Nodes {
		longest = max(longest, indentOf(node.Depth)+widgets.TextWidth(t.workspace.Effect().Emitters[i].OwnName()))
	}
	fitted := min(longest+2*style.Margin+1, panelWidth*mostNamesShare)
	return max(float32(math.Ceil(float64(fitted))), leastNamesWidth)
}

// fitNames lays the panel out again if the names need another width.
func (p *panel) fitNames() {
	if p.view.pinned == nil && p.tracks.namesWidth(p.size.Width) != p.view.names {
		p.arrange(p.size)
		p.show()
	}
}

// paintSelection puts a plate behind each selected name, as the emitter list does.
func (t *tracks) paintSelection(s painter) {
	for _, r := range t.rows() {
		ink := style.Selection
		if r.emitter != t.workspace.Selected() {
			ink = style.Faded(ink, 0.6)
		}
		if r.selected {
			s.plate(ink, style.Gap, r.top, t.view.names-2*style.Gap, r.height)
		}
	}
}
