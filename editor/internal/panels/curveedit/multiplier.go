package curveedit

import (
	"cmp"

	"github.com/fxeditor/fxeditor/curves"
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

// multiply gives the active axis a multiplier, on both curves if it has two.
// A file cannot hold one of 0, or one without keys.
func (p *panel) multiply(by float64) {
	if by == 0 || len(p.current.curves) == 0 {
		return
	}
	axis := p.active().axis
	curve := p.current.inEffect(axis)
	curve.Multiplier = 0
	if by != 1 {
		curve.Keys = graph.KeysOf(p.editor.Curves()[axis])
		curve.Multiplier = by
	}
	if curve.Other != nil {
		curve.Other = &curves.Curve{Keys: curve.Other.Keys, Multiplier: curve.Multiplier}
	}
	p.put(p.current.withAxis(axis, curve))
}

// showMultiplier also keeps the keys where, once multiplied, the setting allows them.
func (p *panel) showMultiplier() {
	if len(p.current.curves) == 0 {
		return
	}
	by := cmp.Or(p.current.inEffect(p.active().axis).Multiplier, 1)
	a, b := p.current.setting.Min/by, p.current.setting.Max/by
	p.editor.Limits = graph.Span{Low: min(a, b), High: max(a, b)}
	p.multiplier.SetValue(by)
}
