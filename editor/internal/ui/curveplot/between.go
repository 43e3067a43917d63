package curveplot

import (
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// BetweenHelp says what a curve that is between two does.
const BetweenHelp = "Give it a second curve. Each particle, or each loop of the emitter, takes its own mix of the two."

// WithOther gives a curve a second one to start from, far enough away to be seen and grabbed: half of the
// first, or a little above it if that is all 0. unset is what the setting behaves as without keys.
func WithOther(curve, unset curves.Curve, setting *decl.Setting) curves.Curve {
	if curve.IsZero() {
		curve.Keys = graph.KeysOf(unset)
	}
	flat := !slices.ContainsFunc(curve.Keys, func(key curves.Key) bool { return key.Value != 0 })
	other := curves.Curve{Keys: slices.Clone(curve.Keys), Multiplier: curve.Multiplier}
	if flat {
		curve.Multiplier, other.Multiplier = 0, 0
	}
	for i := range other.Keys {
		other.Keys[i].Value /= 2
		if flat {
			other.Keys[i].Value = UsualRange(setting).High / 2
		}
	}
	curve.Other = &other
	return curve
}

// UsualRange gives the values that a setting's curve commonly spans. One with a unit goes either way.
func UsualRange(setting *decl.Setting) graph.Span {
	switch setting.Unit {
	case "":
		return graph.Span{High: 1}
	case "°":
		return graph.Span{Low: -180, High: 180}
	case "u/s²":
		return graph.Span{Low: -10, High: 10}
	}
	return graph.Span{Low: -2, High: 2}
}
