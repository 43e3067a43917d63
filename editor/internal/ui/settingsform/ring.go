package settingsform

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// ringLines gives a ring's two circles side by side, and then its other settings.
func ringLines(ring settingRef, wanted search) (lines []line) {
	inner, outer := ring.field("inner"), ring.field("outer")
	for _, s := range inner.setting.Fields {
		if wanted.within("inner outer").withinSetting(s).isEmpty() {
			lines = append(lines, circleLines(ring, inner.field(s.Key), outer.field(s.Key))...)
		}
	}
	if len(lines) > 0 {
		heading := ring.line(captionCell(inner.named("caption"), inner.setting.Label), captionCell(outer.named("caption"), outer.setting.Label))
		heading.label = "Circle"
		lines = slices.Insert(lines, 0, heading)
	}
	for _, at := range ring.form.fieldsOf(ring.path) {
		if at.path != inner.path && at.path != outer.path {
			lines = append(lines, settingLines(at, wanted)...)
		}
	}
	return lines
}

// circleLines gives one setting of both circles a line. If either needs more than one control, as a range
// does, each has lines of its own.
func circleLines(ring, inner, outer settingRef) []line {
	in, out := settingLines(inner, search{}), settingLines(outer, search{})
	cells, fits := onOneLine(in, out)
	if !fits {
		in[0].label = "Inner " + strings.ToLower(in[0].label)
		out[0].label = "Outer " + strings.ToLower(out[0].label)
		return append(in, out...)
	}
	both := inner.line(cells...)
	both.path = ring.path
	both.twin = &outer
	both.menu = func() []widgets.MenuItem {
		reset := widgets.MenuItem{Label: "Reset", Help: "Go back to the default, for both circles."}
		if inner.isChanged() || outer.isChanged() {
			reset.Action = func() {
				inner.change(inner.setting.Default().Interface())
				outer.commit(outer.setting.Default().Interface())
			}
		}
		return []widgets.MenuItem{reset}
	}
	return []line{both}
}

// onOneLine gives the controls of several settings, if each has just one.
func onOneLine(settings ...[]line) (cells []cell, fits bool) {
	for _, lines := range settings {
		if len(lines) != 1 || len(lines[0].cells()) != 1 {
			return nil, false
		}
		cells = append(cells, lines[0].cells()...)
	}
	return cells, true
}
