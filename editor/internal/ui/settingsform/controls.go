package settingsform

import (
	"reflect"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A control gives the lines that edit a setting of one type.
type control func(at settingRef) []line

// A typedControl is a control, and the type of the settings that it edits.
type typedControl struct {
	edits reflect.Type
	lines control
}

func typed[T any](lines func(binding[T]) []line) typedControl {
	return typedControl{reflect.TypeFor[T](), func(at settingRef) []line {
		if at.bindingsDiffer() {
			return makeAlikeLines(at)
		}
		return lines(bind[T](at))
	}}
}

// controls has a control for each type that a setting may have.
var controls = []typedControl{
	typed(boolLines),
	typed(stringLines),
	typed(floatLines),
	typed(wholeLines[int]),
	typed(wholeLines[int64]),
	typed(seedLines),
	typed(seamlessLines),
	typed(timeStepLines),
	typed(numberLines),
	typed(vectorLines),
	typed(scaleLines),
	typed(sizeLines),
	typed(colorLines),
	typed(optionalNumberLines),
	typed(optionalSizeLines),
	typed(optionalColorLines),
	typed(unlessMixed(paletteLines)),
	typed(emitterNameLines),
	typed(curveLines),
	typed(axisCurvesLines),
	typed(unlessMixed(gradientLines)),
	typed(textureLines),
	typed(meshLines),
	typed(paletteFileLines),
	typed(unlessMixed(parameterValuesLines)),
	typed(unlessMixed(framesLines)),
	typed(unlessMixed(sequenceLines)),
}

// controlOf gives the control for a setting, or nil if its type has none. One control serves every
// choice, whatever its string type.
func controlOf(s *decl.Setting) control {
	if s.IsChoice() {
		return typedChoiceLines
	}
	for _, c := range controls {
		if c.edits == s.Type {
			return c.lines
		}
	}
	return nil
}
