package curveedit

import (
	"cmp"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An axis is what a curve runs along.
type axis struct {
	keyEnding, titleEnding, name, help string
}

var axes = []axis{
	{"OverLife", "over life", "life", "a particle's life, from birth at 0 to death at 1"},
	{"OverTime", "over time", "effect time", "the effect's duration, from its start at 0 to its end at 1"},
	{"Speed", "by speed", "speed", "speed, from rest at 0 to full speed at 1"},
	{"Length", "over length", "length", "the length, from one end at 0 to the other at 1"},
}

// A curveSetting is the setting that the panel edits, with its current curves.
type curveSetting struct {
	path    decl.Path
	setting *decl.Setting
	// section holds the curve, if that is one axis of it.
	section *decl.Setting
	curves  []curves.Curve // two if it has one per axis
	// splits is set if it may have one per axis.
	splits bool
	unset  curves.Curve
}

// curveSettingAt gives the curve at path; ok is false if there is none.
func curveSettingAt(fx *effect.Effect, path decl.Path) (s curveSetting, ok bool) {
	setting, value, ok := decl.Find(fx, path)
	if !ok {
		return curveSetting{}, false
	}
	s = curveSetting{path: path, setting: setting, unset: curveplot.UnsetCurve(fx, path)}
	if section, _, _ := decl.Find(fx, path.Parent()); section != nil && section.Kind == decl.Section && len(setting.Key) == 1 {
		s.section = section
	}
	switch value := value.Interface().(type) {
	case curves.Curve:
		s.curves = []curves.Curve{value}
	case effect.AxisCurves:
		s.curves = []curves.Curve{value.X}
		s.splits = true
		if value.PerAxis {
			s.curves = append(s.curves, value.Y)
		}
	default:
		return curveSetting{}, false
	}
	return s, true
}

// usualRange gives the values that a setting's curve commonly spans. One with a unit goes either way.
func usualRange(setting *decl.Setting) graph.Span {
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

// shapes gives the curves as the plot has them: without their multipliers.
func (s curveSetting) shapes() (shapes []curves.Curve) {
	for _, curve := range s.curves {
		curve.Multiplier = 0
		if curve.IsZero() {
			curve = s.unset
		}
		shapes = append(shapes, curve)
	}
	return shapes
}

// reshaped gives the curves with the keys of shapes.
func (s curveSetting) reshaped(shapes []curves.Curve) []curves.Curve {
	all := make([]curves.Curve, len(shapes))
	for i, shape := range shapes {
		if len(shape.Keys) > 0 {
			all[i] = curves.Curve{Keys: shape.Keys, Multiplier: s.curves[i].Multiplier}
		}
	}
	return all
}

// with gives a copy of fx in which the setting has these curves.
func (s curveSetting) with(fx *effect.Effect, all []curves.Curve) *effect.Effect {
	switch {
	case !s.splits:
		return decl.With(fx, s.path, all[0])
	case len(all) == 1:
		return decl.With(fx, s.path, effect.AxisCurves{X: all[0]})
	}
	return decl.With(fx, s.path, effect.AxisCurves{X: all[0], Y: all[1], PerAxis: true})
}

// axis gives what the curve runs along, judged by the ending of the setting's key.
func (s curveSetting) axis() axis {
	for _, a := range axes {
		if strings.HasSuffix(cmp.Or(s.section, s.setting).Key, a.keyEnding) {
			return a
		}
	}
	return axis{name: "input", help: "its input, from 0 to 1"}
}

// title completes a label such as "Size", which in the inspector relies on its group's heading.
func (s curveSetting) title() string {
	a := s.axis()
	label := strings.TrimSuffix(s.setting.Label, " along")
	if s.section != nil {
		label = s.section.Label + " " + label
	}
	if strings.HasSuffix(label, " "+a.name) || strings.HasSuffix(label, a.titleEnding) {
		return label
	}
	return label + " " + a.titleEnding
}
