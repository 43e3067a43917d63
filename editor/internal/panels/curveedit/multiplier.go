package curveedit

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func (p *panel) addMultiplier() {
	format := widgets.NumberFormat{Label: "The multiplier", Prefix: "×", Min: -decl.Largest, Max: decl.Largest}
	end := func() {
		p.workspace.Document().EndGesture()
		p.showActive() // The value may have been refused.
	}
	p.multiplier = widgets.NewNumberField(format, "Multiplier: scales the whole curve, and leaves its keys as they are.", p.multiply, end)
	p.multiplier.OnReset = func() { p.multiply(1); end() }
	widgets.Name(p.multiplier, "curve.multiplier")
}

// multiply gives the active curve a multiplier. A file cannot hold one of 0, or one without keys.
func (p *panel) multiply(by float64) {
	if by == 0 || len(p.current.curves) == 0 {
		return
	}
	all := slices.Clone(p.current.curves)
	curve := &all[p.editor.Active()]
	curve.Multiplier = 0
	if by != 1 {
		curve.Keys = p.editor.Keys()
		curve.Multiplier = by
	}
	p.put(all)
}

// showMultiplier also keeps the keys where, once multiplied, the setting allows them.
func (p *panel) showMultiplier() {
	if p.editor.Active() >= len(p.current.curves) {
		return
	}
	by := cmp.Or(p.current.curves[p.editor.Active()].Multiplier, 1)
	a, b := p.current.setting.Min/by, p.current.setting.Max/by
	p.editor.Limits = graph.Span{Low: min(a, b), High: max(a, b)}
	p.multiplier.SetValue(by)
}
