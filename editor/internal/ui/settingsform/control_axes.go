package settingsform

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// isAxes reports whether a section is just an x, a y and perhaps a z, which share a line.
func isAxes(section *decl.Setting) bool {
	count := len(section.Fields)
	return count >= 2 && count <= len(axisNames) &&
		slices.EqualFunc(section.Fields, axisNames[:count], func(s *decl.Setting, name string) bool { return s.Key == name })
}

// axesSectionLines gives such a section one line, as a vector has. A range or a parameter gives each axis its own.
func axesSectionLines(section settingRef) []line {
	var numbers []binding[effect.Number]
	var each [][]line
	for _, at := range section.form.fieldsOf(section.path) {
		if at.bindingsDiffer() {
			return makeAlikeLines(section)
		}
		switch at.setting.Type {
		case reflect.TypeFor[effect.Number]():
			numbers = append(numbers, bind[effect.Number](at))
			each = append(each, prefixedNumberLines(bind[effect.Number](at), at.setting.Key))
		case reflect.TypeFor[float64]():
			format := formatOf(at.setting)
			format.Prefix = at.setting.Key
			each = append(each, []line{at.line(fieldCell(bind[float64](at), format, dragHint))})
		default:
			each = append(each, controlOf(at.setting)(at))
		}
	}
	if cells, fits := onOneLine(each...); fits {
		return []line{section.line(cells...)}
	}
	return linesByAxis(section, numbers...)
}
