package curveedit

import (
	"cmp"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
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

// depthAxis is the index of the z curve. While that is unset, the x curve serves.
const depthAxis = 2

// A curveSetting is the setting that the panel edits, with its current curves.
type curveSetting struct {
	path    decl.Path
	setting *decl.Setting
	// section holds the curve, if that is one axis of it.
	section *decl.Setting
	curves  []curves.Curve // two or three if it has one per axis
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
		index, _ := document.EmitterIndex(path)
		hasDepth := !value.Z.IsZero() || layers.HasDepth(&fx.Emitters[index])
		if value.PerAxis {
			s.curves = append(s.curves, value.Y)
		}
		if value.PerAxis && hasDepth {
			s.curves = append(s.curves, value.Z)
		}
	default:
		return curveSetting{}, false
	}
	for i := range s.curves {
		s.curves[i] = withOneMultiplier(s.curves[i])
	}
	return s, true
}

// with gives a copy of fx in which the setting has these curves.
func (s curveSetting) with(fx *effect.Effect, all []curves.Curve) *effect.Effect {
	switch {
	case !s.splits:
		return decl.With(fx, s.path, all[0])
	case len(all) == 1:
		return decl.With(fx, s.path, effect.AxisCurves{X: all[0]})
	}
	apart := effect.AxisCurves{X: all[0], Y: all[1], PerAxis: true}
	if len(all) > depthAxis {
		apart.Z = all[depthAxis]
	}
	return decl.With(fx, s.path, apart)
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
		label = strings.TrimSuffix(s.section.Label, " "+a.titleEnding) + " " + label
	}
	if owner := s.owner(); owner != "" {
		label = owner + " " + strings.ToLower(label)
	}
	if strings.HasSuffix(label, " "+a.name) || strings.HasSuffix(label, a.titleEnding) {
		return label
	}
	return label + " " + a.titleEnding
}

// owner names the layer or the ring's circle that has the curve, since several have one of the same label.
func (s curveSetting) owner() string {
	if layer, ok := layers.Holding(s.path); ok {
		return layer.Setting().Label
	}
	if _, circle, ok := strings.Cut(string(s.path.Parent()), ".ring."); ok {
		return decl.Of[effect.Ring]().Field(circle).Label
	}
	return ""
}
