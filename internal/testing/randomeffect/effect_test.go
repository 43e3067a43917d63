package randomeffect

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestEffectsAreValidAndBetweenThemChangeEveryEmitterSetting(t *testing.T) {
	changed := map[*decl.Setting]bool{}
	for seed := range uint64(100) {
		fx := Effect(rand.New(rand.NewPCG(seed, 0)))
		if problems := fx.Validate(); len(problems) > 0 || len(fx.Emitters) == 0 {
			t.Fatalf("seed %d gave %d emitters and the problems %v", seed, len(fx.Emitters), problems)
		}
		decl.Walk(fx, func(_ decl.Path, s *decl.Setting, value reflect.Value) {
			changed[s] = changed[s] || !s.IsDefault(value)
		})
	}
	var check func(at decl.Path, section *decl.Setting)
	check = func(at decl.Path, section *decl.Setting) {
		for _, s := range section.Fields {
			if !s.IsIn("") {
				continue
			}
			if s.Kind == decl.Value && len(s.Choices) != 1 && !changed[s] {
				t.Errorf("no effect changed %s", at.Key(s.Key))
			}
			check(at.Key(s.Key), s)
		}
	}
	check("", decl.Of[effect.Emitter]())
}
