package settingsform

import (
	"reflect"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A control gives the lines that edit a setting of one type.
type control func(at settingRef) []line

// controls has a control for each type that a setting may have.
var controls = map[reflect.Type]control{}

func init() {
	register(boolLines)
	register(stringLines)
	register(floatLines)
	register(wholeLines[int])
	register(wholeLines[int64])
	register(seedLines)
	register(seamlessLines)
	register(timeStepLines)
	register(numberLines)
	register(vectorLines)
	register(scaleLines)
	register(sizeLines)
	register(colorLines)
	register(optionalNumberLines)
	register(optionalSizeLines)
	register(optionalColorLines)
	register(paletteLines)
	register(emitterNameLines)
	register(curveLines)
	register(axisCurvesLines)
	register(gradientLines)
	register(textureLines)
	register(meshLines)
	register(framesLines)
	register(sequenceLines)
}

// controlOf gives the control for a setting. One control serves every choice, whatever its string type.
func controlOf(s *decl.Setting) control {
	if s.IsChoice() {
		return typedChoiceLines
	}
	return controls[s.Type]
}

func register[T any](lines func(binding[T]) []line) {
	controls[reflect.TypeFor[T]()] = func(at settingRef) []line { return lines(bind[T](at)) }
}
