package randomeffect

import (
	"math/rand/v2"
	"reflect"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Value makes up a value for one setting of an effect, in any form that a file can hold. It may be at
// odds with another setting, or name a file that is not there.
func Value(random *rand.Rand, s *decl.Setting, within *effect.Effect) reflect.Value {
	in := inventor{Rand: random, wildness: 0.2, parameters: within.Parameters, setting: s, within: within}
	if in.chance(0.1) {
		return s.Default()
	}
	return in.value(s.Type)
}

// awkward gives a value that is hard to write, or has a short form, or nil if its type has none.
func (in inventor) awkward(t reflect.Type) any {
	switch reflect.Zero(t).Interface().(type) {
	case string:
		return pick(in, "null", "No", "12", "1/2", "a: b", "a:b", "a, b]", "it's", `"so"`, " wide ",
			"Größe 🔥", "two\nlines", "*a", "-", "~", `a\b`, "\u2028", "<<") + pick(in, "", "", strconv.Itoa(in.IntN(1000)))
	case effect.EmitterName:
		return pick(in, in.within.Emitters...).Name
	case effect.TimeStep:
		return pick(in, 0, 1.0/144)
	case effect.Texture:
		return pick(in, "../art/a b.png", "/art/1.png", "C:/art/é.png", "2.png")
	case effect.Mesh:
		return pick(in, "../art/a b.obj", "C:/art/é.obj")
	case curves.Curve:
		return in.evenCurve()
	case curves.Gradient:
		return in.colored(in.evenCurve())
	}
	return nil
}

func (in inventor) evenCurve() curves.Curve {
	curve := curves.Even(curves.Linear, some(in, 5, in.float)...)
	curve.Multiplier = pick(in, 0, 0, 1, 2.5)
	return curve
}
