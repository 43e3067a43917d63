package player

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
)

// A ParameterType says which call sets a parameter. Its text is that of the file.
type ParameterType string

// The types, for [Instance.SetNumber], [Instance.SetColor] and [Instance.SetPoint].
const (
	ParameterNumber ParameterType = "number"
	ParameterColor  ParameterType = "color"
	ParameterPoint  ParameterType = "point"
)

// A Parameter is a value that the artist left for the game to set. The field of its type has its
// value until then, and those of the other types are zero.
type Parameter struct {
	Name string
	Type ParameterType
	// Number is held from Min to Max.
	Number, Min, Max float64
	Color            color.NRGBA
	Point            engine.Vec3
}

// Parameters lists the values that a game can set.
func (e *Effect) Parameters() []Parameter {
	var all []Parameter
	for _, from := range e.program.Load().Effect().Parameters {
		p := Parameter{Name: from.Name, Type: ParameterType(from.Type)}
		switch p.Type {
		case ParameterNumber:
			p.Number = from.Value
			p.Min = from.Min
			p.Max = from.Max
		case ParameterColor:
			p.Color = from.Color.From
		case ParameterPoint:
			p.Point = engine.Vec3{X: float32(from.Point.X.Min), Y: float32(from.Point.Y.Min), Z: float32(from.Point.Z.Min)}
		}
		all = append(all, p)
	}
	return all
}
