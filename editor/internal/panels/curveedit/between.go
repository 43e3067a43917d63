package curveedit

import (
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

func (p *panel) addBetweenButtons() {
	p.between = widgets.NewButton("Between", curveplot.BetweenHelp+" Made one again, it keeps the one being edited.", p.toggleBetween)
	widgets.Name(p.between, "curve.between")
	for i, name := range []string{"A", "B"} {
		p.strandButtons[i] = widgets.NewButton(name, "Edit the "+[]string{"first", "second"}[i]+" of the two curves. So does a press on one of its keys.", func() {
			p.activate(strand{axis: p.active().axis, second: i == 1})
		})
		widgets.Name(p.strandButtons[i], "curve.strand"+name)
	}
}

// active gives the strand that gestures act on.
func (p *panel) active() strand {
	if all := p.current.strands(); p.editor.Active() < len(all) {
		return all[p.editor.Active()]
	}
	return strand{}
}

func (p *panel) activate(wanted strand) {
	p.editor.Activate(p.current.indexNearest(wanted))
	p.showActive()
	p.plot.repaint()
}

// isBetween reports whether the axis being edited lies between two curves.
func (p *panel) isBetween() bool {
	return len(p.current.curves) > 0 && p.current.inEffect(p.active().axis).Other != nil
}

func (p *panel) toggleBetween() {
	active, was := p.active(), p.isBetween()
	curve := p.current.alone(active)
	if !was {
		curve = curveplot.WithOther(curve, p.current.unset, p.current.setting)
	}
	p.put(p.current.withAxis(active.axis, curve))
	p.workspace.Document().EndGesture()
	p.activate(strand{axis: active.axis, second: !was})
}
