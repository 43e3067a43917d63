package curveedit

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A toolGroup is controls that show together, on one line, from the right.
type toolGroup struct {
	shown    bool
	controls []fyne.CanvasObject
}

// tools gives the tool bar, from the right. Those that come and go are last, so that no button moves from
// under the pointer that has just pressed it.
func (p *panel) tools() []toolGroup {
	group := func(shown bool, controls ...fyne.CanvasObject) toolGroup { return toolGroup{shown, controls} }
	count := len(p.current.curves)
	return []toolGroup{
		group(count > 0, p.fit, p.shapes),
		group(count > 0 && !p.current.setting.Single, p.between),
		group(count > 0, p.multiplier),
		group(p.current.splits, p.perAxis),
		group(count > 2, p.axisButtons[2]),
		group(count > 1, p.axisButtons[1], p.axisButtons[0]),
		// They keep their room while another axis is edited, or a press on its key could resize the plot.
		group(len(p.current.strands()) > count, p.strandButtons[1], p.strandButtons[0]),
	}
}

func (p *panel) toolWidth(control fyne.CanvasObject) float32 {
	const multiplierWidth = 54
	if control == p.multiplier {
		return multiplierWidth
	}
	return control.MinSize().Width
}

// placeTools fills as many lines as the tools need, and gives the room that is left for the title on the first.
func (p *panel) placeTools(width float32) (titleRoom, height float32) {
	titleWidth := fyne.MeasureText(p.titleText, p.title.TextSize, p.title.TextStyle).Width
	right, left := width-style.Margin, style.Margin+min(titleWidth, width/2)
	titleRoom, height = right-style.Margin, style.BarHeight
	for _, group := range p.tools() {
		var needed float32
		for _, control := range group.controls {
			widgets.SetVisible(control, group.shown)
			needed += p.toolWidth(control) + style.Gap
		}
		if !group.shown {
			continue
		}
		if right-needed < left {
			right, left = width-style.Margin, 0
			height += style.ControlHeight + style.Gap
		}
		for _, control := range group.controls {
			own := p.toolWidth(control)
			widgets.Place(control, right-own, height-(style.BarHeight+style.ControlHeight)/2, own, style.ControlHeight)
			right -= own + style.Gap
		}
		if height == style.BarHeight {
			titleRoom = right - style.Margin
		}
	}
	for _, button := range p.strandButtons {
		widgets.SetVisible(button, p.isBetween())
	}
	return titleRoom, height
}
