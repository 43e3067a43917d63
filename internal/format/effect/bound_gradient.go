package effect

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// IsBound reports whether any stop of a gradient, or of its Other, follows a parameter.
// Such a stop has no Color of its own.
func IsBound(g *curves.Gradient) bool {
	return g != nil && (slices.ContainsFunc(g.Stops, func(stop curves.Stop) bool { return stop.Param != "" }) || IsBound(g.Other))
}

// Colored gives a gradient whose bound stops also have the colours that their parameters start with.
func (e *Effect) Colored(g curves.Gradient) curves.Gradient {
	if !IsBound(&g) {
		return g
	}
	g.Stops = slices.Clone(g.Stops)
	for i, stop := range g.Stops {
		if index := e.ParameterIndex(stop.Param); index >= 0 {
			g.Stops[i].Color = e.Parameters[index].Color.From
		}
	}
	if g.Other != nil {
		g.Other = new(e.Colored(*g.Other))
	}
	return g
}

// gradient rebinds stops. A colour that is a random mix makes a gradient between two, with one end of the
// mix in each, or gives its middle where all particles share the gradient.
func (r rebinder) gradient(g *curves.Gradient, s *decl.Setting) (changed bool) {
	if !IsBound(g) {
		return false
	}
	var ranged bool
	rebound := func(stops []curves.Stop, end float64) []curves.Stop {
		stops = slices.Clone(stops)
		for i := range stops {
			b, bound := r[stops[i].Param]
			if !bound {
				continue
			}
			changed = true
			stops[i].Param, stops[i].Color = b.Color.Param, color.NRGBA{}
			if b.Color.Param == "" {
				stops[i].Color = exact.Mix(b.Color.From, b.Color.To, end)
				ranged = ranged || b.Color.From != b.Color.To
			}
		}
		return stops
	}
	if s.Single {
		g.Stops = rebound(g.Stops, 0.5)
		return changed
	}
	first := rebound(g.Stops, 0)
	if g.Other != nil {
		g.Other = &curves.Gradient{Stops: rebound(g.Other.Stops, 1)}
	} else if ranged {
		g.Other = &curves.Gradient{Stops: rebound(g.Stops, 1)}
	}
	g.Stops = first
	return changed
}
