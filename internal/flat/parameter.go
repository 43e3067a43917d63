package flat

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
)

var parameterTypes = []player.ParameterType{player.ParameterNumber, player.ParameterColor, player.ParameterPoint}

// A Parameter is a [player.Parameter] less its name.
type Parameter struct {
	// Type is 0 for a number, 1 for a colour and 2 for a point.
	Type             int32
	Number, Min, Max float64
	Color            color.NRGBA
	Point            engine.Vec3
}

// Parameter gives the parameter at an index of ListParameters.
func (a *API) Parameter(h Handle, index int) (parameter Parameter, err error) {
	err = use(a, h, "effect", func(e *effect) error {
		if index < 0 || index >= len(e.parameters) {
			return errorf(CodeArgument, "there is no parameter %d", index)
		}
		p := e.parameters[index]
		parameter = Parameter{int32(slices.Index(parameterTypes, p.Type)), p.Number, p.Min, p.Max, p.Color, p.Point}
		return nil
	})
	return parameter, err
}

// SetNumber sets a number parameter.
func (a *API) SetNumber(h Handle, name string, value float64) error {
	return a.set(h, name, player.ParameterNumber, func(p playing, name string) { p.SetNumber(name, value) })
}

// SetColor sets a colour parameter.
func (a *API) SetColor(h Handle, name string, value color.NRGBA) error {
	return a.set(h, name, player.ParameterColor, func(p playing, name string) { p.SetColor(name, value) })
}

// SetPoint sets a point parameter.
func (a *API) SetPoint(h Handle, name string, value engine.Vec3) error {
	return a.set(h, name, player.ParameterPoint, func(p playing, name string) { p.SetPoint(name, value) })
}

// set checks a parameter's name and type. work gets the effect's own copy of the name, which it may keep.
func (a *API) set(h Handle, name string, kind player.ParameterType, work func(p playing, name string)) error {
	return a.usePlaying(h, func(p playing) error {
		e := p.source()
		i, err := e.index(ListParameters, name)
		if err != nil {
			return err
		}
		if actual := e.parameters[i].Type; actual != kind {
			return errorf(CodeName, "the parameter %q of %q is a %s, not a %s", name, e.Name(), actual, kind)
		}
		work(p, e.parameters[i].Name)
		return nil
	})
}
