package forces

import (
	"reflect"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Uses reports whether a force's setting, given by its key, has an effect in 3D.
func Uses(force *effect.Force, key string) bool {
	// A condition may look beyond the force, so it is tested inside an effect.
	emitter := decl.New[effect.Emitter]()
	emitter.Forces = []effect.Force{*force}
	fx := decl.New[effect.Effect]()
	fx.Dimensions = 3
	fx.Emitters = []effect.Emitter{emitter}
	path := effect.EmitterPath(0).Key("forces").Index(0).Key(key)
	_, _, declared := decl.Find(&fx, path)
	return declared && decl.Inactive(&fx, path) == ""
}

// A Radius is a distance from a force's centre, which the viewport draws as a sphere.
type Radius struct {
	Setting *decl.Setting
	Value   effect.Number
}

// Off reports whether the radius is one that 0 switches off, and is switched off.
func (r Radius) Off() bool { return r.Setting.Zero != "" && r.Value.Max <= 0 }

// Radii gives the radii that a force uses, as they are declared. A radius is a length whose key is
// "radius" or ends in "Radius".
func Radii(force *effect.Force) (radii []Radius) {
	for _, s := range decl.Of[effect.Force]().Fields {
		if s.Unit != "u" || s.Key != "radius" && !strings.HasSuffix(s.Key, "Radius") {
			continue
		}
		if value, ok := s.In(reflect.ValueOf(force).Elem()).Interface().(effect.Number); ok && Uses(force, s.Key) {
			radii = append(radii, Radius{s, value})
		}
	}
	return radii
}
