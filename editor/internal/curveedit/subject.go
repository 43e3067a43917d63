package curveedit

import (
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/decl"
)

// An axis is what a curve runs along.
type axis struct {
	keyEnding, titleEnding, name, help string
}

var axes = []axis{
	{"OverLife", "over life", "life", "a particle's life, from birth at 0 to death at 1"},
	{"OverTime", "over time", "effect time", "the effect's duration, from its start at 0 to its end at 1"},
	{"Speed", "by speed", "speed", "speed, from the slowest at 0 to the fastest at 1"},
	{"Length", "over length", "length", "the length, from one end at 0 to the other at 1"},
}

// subject is the setting in the panel, as it now is.
type subject struct {
	path    decl.Path
	setting *decl.Setting
	curves  []curves.Curve // two if it has one per axis
	// splits is set if it may have one per axis.
	splits bool
}

// subjectAt gives the curve at path; ok is false if there is none.
func subjectAt(fx *effect.Effect, path decl.Path) (s subject, ok bool) {
	setting, value, ok := decl.Find(fx, path)
	if !ok {
		return subject{}, false
	}
	s = subject{path: path, setting: setting}
	switch value := value.Interface().(type) {
	case curves.Curve:
		s.curves = []curves.Curve{value}
	case effect.AxisCurves:
		s.curves, s.splits = []curves.Curve{value.X}, true
		if value.PerAxis {
			s.curves = append(s.curves, value.Y)
		}
	default:
		return subject{}, false
	}
	return s, true
}

// with gives a copy of fx in which the setting has these curves.
func (s subject) with(fx *effect.Effect, all []curves.Curve) *effect.Effect {
	switch {
	case !s.splits:
		return decl.With(fx, s.path, all[0])
	case len(all) == 1:
		return decl.With(fx, s.path, effect.AxisCurves{X: all[0]})
	}
	return decl.With(fx, s.path, effect.AxisCurves{X: all[0], Y: all[1], PerAxis: true})
}

// axis goes by how the setting's key ends.
func (s subject) axis() axis {
	for _, a := range axes {
		if strings.HasSuffix(s.setting.Key, a.keyEnding) {
			return a
		}
	}
	return axis{name: "input", help: "its input, from 0 to 1"}
}

// title completes a label such as "Size", which leans on its group in the inspector.
func (s subject) title() string {
	a, label := s.axis(), s.setting.Label
	if strings.HasSuffix(label, " "+a.name) || strings.HasSuffix(label, a.titleEnding) {
		return label
	}
	return label + " " + a.titleEnding
}
