package playback

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

// A translation is all that compileAppearance makes of an emitter.
type translation struct {
	appearance
	options engine.Options
}

// someRandomEmitter reports whether a test holds for any of a few thousand emitters.
func someRandomEmitter(holds func(e effect.Emitter, translate func(effect.Emitter) translation) bool) bool {
	files := assets.Disk("testdata")
	for seed := range uint64(2000) {
		fx := randomeffect.Effect(rand.New(rand.NewPCG(seed, 0)))
		translate := func(e effect.Emitter) (t translation) {
			t.appearance = compileAppearance(&e, &t.options, &loader{files: files.For(fx)})
			return t
		}
		for _, e := range fx.Emitters {
			if holds(e, translate) {
				return true
			}
		}
	}
	return false
}

func TestEveryRenderSettingReachesTheRenderers(t *testing.T) {
	for field := range reflect.TypeFor[effect.Render]().Fields() {
		matters := someRandomEmitter(func(e effect.Emitter, translate func(effect.Emitter) translation) bool {
			with := translate(e)
			if !reflect.DeepEqual(with, translate(e)) {
				return false // Some baked curves hold a NaN, and so differ whatever the setting does.
			}
			reflect.ValueOf(&e.Render).Elem().FieldByIndex(field.Index).SetZero()
			return !reflect.DeepEqual(with, translate(e))
		})
		if !matters {
			t.Errorf("render.%s changes nothing: translate it in appearance.go", field.Tag.Get("key"))
		}
	}
}

func TestAFileCanSetEveryFieldOfAMaterial(t *testing.T) {
	for field := range reflect.TypeFor[render.Material]().Fields() {
		if field.Name == "Repeats" {
			continue // The builder sets it, for a band that tiles or scrolls.
		}
		isSet := func(m render.Material) bool { return !reflect.ValueOf(m).FieldByIndex(field.Index).IsZero() }
		reached := someRandomEmitter(func(e effect.Emitter, translate func(effect.Emitter) translation) bool {
			a := translate(e)
			return a.style != nil && isSet(a.style.Material) || a.band != nil && isSet(a.band.Material)
		})
		if !reached {
			t.Errorf("nothing in appearance.go sets render.Material's %s", field.Name)
		}
	}
}
