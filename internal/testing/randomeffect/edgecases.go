package randomeffect

import (
	"math/rand/v2"
	"reflect"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Value generates a value for one setting of an effect, in any form that a file can hold. It may be at
// odds with another setting, or name a file that is not there.
func Value(random *rand.Rand, s *decl.Setting, target *effect.Effect) reflect.Value {
	g := generator{Rand: random, extremeChance: 0.2, parameters: target.Parameters, setting: s, target: target}
	if g.chance(0.1) {
		return s.Default()
	}
	return g.value(s.Type)
}

// edgeCase gives a value that is hard to write, or has a short form, or nil if its type has none.
func (g generator) edgeCase(t reflect.Type) any {
	switch reflect.Zero(t).Interface().(type) {
	case string:
		return pick(g, "null", "No", "12", "1/2", "a: b", "a:b", "a, b]", "it's", `"so"`, " wide ",
			"Größe 🔥", "two\nlines", "*a", "-", "~", `a\b`, "\u2028", "<<") + pick(g, "", "", strconv.Itoa(g.IntN(1000)))
	case effect.EmitterName:
		return pick(g, g.target.Emitters...).Name
	case effect.TimeStep:
		return pick(g, 0, 1.0/144)
	case effect.Texture:
		return pick(g, "../art/a b.png", "/art/1.png", "C:/art/é.png", "2.png")
	case effect.Mesh:
		return pick(g, "../art/a b.obj", "C:/art/é.obj")
	case effect.PaletteFile:
		return pick(g, "../art/a b.gpl", "C:/art/é.hex")
	case curves.Curve:
		return g.evenCurve()
	case curves.Gradient:
		return g.colored(g.evenCurve())
	}
	return nil
}

func (g generator) evenCurve() curves.Curve {
	curve := curves.Even(curves.Linear, some(g, 5, g.float)...)
	curve.Multiplier = pick(g, 0, 0, 1, 2.5)
	return curve
}
