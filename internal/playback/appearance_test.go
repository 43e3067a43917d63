package playback

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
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
			t.appearance = compileAppearance(fx, &e, &t.options, &loader{files: files.For(fx)})
			(&Program{effect: fx, emitters: []compiledEmitter{{Role: effect.Role{Emitter: &e}, appearance: t.appearance}}}).arrangeSolids()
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
			e.Render.Ring.Segments = max(e.Render.Ring.Segments, 3)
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
		if field.Name == "GradientTexels" {
			continue // Each instance sets it, from its own parameters.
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

func TestEveryMaterialSettingReachesTheRenderers(t *testing.T) {
	file, err := effect.Parse("test.fx.yaml", []byte(`{version: 1, emitters: [{name: a, render: {mode: ring},
material: {flow: {uv: {rotation: 1}}, detail: {}, mask: {}, erosion: {}, fresnel: {}, displace: {}, distortion: {}}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	fx := file.Effect
	translate := func(e *effect.Emitter) appearance {
		return compileAppearance(fx, e, new(engine.Options), &loader{files: assets.Disk("testdata")})
	}
	base := &fx.Emitters[0]
	before := translate(base)
	if !reflect.DeepEqual(before, translate(base)) {
		t.Fatal("one emitter has two translations")
	}
	random := rand.New(rand.NewPCG(1, 2))
	decl.Walk(base, func(at decl.Path, s *decl.Setting, _ reflect.Value) {
		if s.Kind != decl.Value || !at.Within("material") && !at.Within("render.ring") {
			return
		}
		for range 50 {
			if !reflect.DeepEqual(before, translate(decl.WithValue(base, at, randomeffect.Value(random, s, fx)))) {
				return
			}
		}
		t.Errorf("%s changes nothing: translate it in layers.go or tracks.go", at)
	})
}
