package playback

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

func translate(fx *effect.Effect, e *effect.Emitter) engine.Options {
	playing := &playingEmitter{compiledEmitter: &compiledEmitter{Role: effect.Role{Emitter: e}, fixed: fixedOptions(fx, e)}}
	return translator{effect: fx, values: defaultValues(fx, nil)}.options(playing, 1)
}

func TestEveryEmitterSettingReachesTheOptions(t *testing.T) {
	// These are read by the rest of playback.
	elsewhere := []string{"Name", "Enabled", "Seed", "GPU", "Texture", "Frames", "SubEmitters", "Blend", "Render", "Material", "MinQuality", "Priority"}
	ofGroups := []string{"Trigger", "TimeScale", "Duration", "Loop", "Hold", "Effect", "Set", "Overrides", "Nesting"}
	elsewhere = append(elsewhere, ofGroups...)
	var missing []string
	for field := range reflect.TypeFor[effect.Emitter]().Fields() {
		if !slices.Contains(elsewhere, field.Name) {
			missing = append(missing, field.Name)
		}
	}
	plain := effect.NewEmitter("plain")
	for seed := uint64(0); seed < 500 && len(missing) > 0; seed++ {
		fx := randomeffect.Effect(rand.New(rand.NewPCG(seed, 0)))
		unchanged := translate(fx, &plain)
		missing = slices.DeleteFunc(missing, func(name string) bool {
			changed := plain
			reflect.ValueOf(&changed).Elem().FieldByName(name).Set(reflect.ValueOf(fx.Emitters[0]).FieldByName(name))
			return !reflect.DeepEqual(translate(fx, &changed), unchanged)
		})
	}
	if len(missing) > 0 {
		t.Errorf("options.go does not translate %v", missing)
	}
}

// choicesOf gives the choices that a field of a struct declares.
func choicesOf[S any, C ~string](name string) (choices []C) {
	field, _ := reflect.TypeFor[S]().FieldByName(name)
	for choice := range strings.FieldsSeq(field.Tag.Get("choices")) {
		choices = append(choices, C(choice))
	}
	return choices
}

func translatesAll[S any, C ~string, V any](t *testing.T, name string, translations map[C]V) {
	t.Helper()
	choices := choicesOf[S, C](name)
	equal(t, "translations of "+name, len(translations), len(choices))
	for _, choice := range choices {
		if _, ok := translations[choice]; !ok {
			t.Errorf("%s has no translation", choice)
		}
	}
}

func TestEveryChoiceHasATranslation(t *testing.T) {
	translatesAll[effect.Shape](t, "Type", shapeKinds)
	translatesAll[effect.Shape](t, "Direction", aims)
	translatesAll[effect.Force](t, "Space", anchors)
	translatesAll[effect.Force](t, "Falloff", falloffs)
	translatesAll[effect.Volume](t, "Type", volumeKinds)
	translatesAll[effect.Collider](t, "Type", colliderKinds)
}

func TestEveryTypeOfForceHasItsOwnFieldAndAUnit(t *testing.T) {
	fields := map[reflect.Type]bool{}
	types := choicesOf[effect.Force, effect.ForceType]("Type")
	for _, kind := range types {
		force := decl.New[effect.Force]()
		force.Type = kind
		fields[reflect.TypeOf(translator{}.field(new(anyField), &force, effect.Vector{}, &sampler{}))] = true
		equal(t, string(kind)+" has a unit", force.StrengthUnit() != "", true)
	}
	equal(t, "kinds of field", len(fields), len(types))
}

func TestAForcesSettingIsShownExactlyWhenItReachesItsField(t *testing.T) {
	at := effect.EmitterPath(0).Key("forces").Index(0)
	for _, kind := range choicesOf[effect.Force, effect.ForceType]("Type") {
		plain := decl.New[effect.Force]()
		plain.Type = kind
		fx := effect.New()
		fx.Emitters = []effect.Emitter{effect.NewEmitter("plain")}
		fx.Emitters[0].Forces = []effect.Force{plain}
		unchanged := translate(fx, &fx.Emitters[0])
		reaches := map[string]bool{}
		for seed := range uint64(100) {
			for _, other := range randomeffect.Effect(rand.New(rand.NewPCG(seed, 0))).Emitters[0].Forces {
				for _, s := range decl.Of[effect.Force]().Fields {
					force := plain
					s.In(reflect.ValueOf(&force).Elem()).Set(s.In(reflect.ValueOf(&other).Elem()))
					changed := fx.Emitters[0]
					changed.Forces = []effect.Force{force}
					reaches[s.Key] = reaches[s.Key] || !reflect.DeepEqual(translate(fx, &changed), unchanged)
				}
			}
		}
		for key, reached := range reaches {
			if shown := !decl.OtherType(fx, at.Key(key)); shown && !reached {
				t.Errorf("a %s force shows %s: translate it in internal/playback/forces.go", kind, key)
			} else if reached && !shown {
				t.Errorf("a %s force uses %s: add the type to that setting's when tag", kind, key)
			}
		}
	}
}

func TestCPUOnlyCountsWhatAParameterOrARangeMayAskFor(t *testing.T) {
	for settings, want := range map[string]string{
		"drag: {param: power}":                                             "",
		"thrust: {param: power}":                                           "thrust and top speed",
		"maxSpeed: [0, 1]":                                                 "thrust and top speed",
		"thrust: 1, orbit: [-5, 0]":                                        "orbit and radial speed",
		"orbit: 1, colliders: [{}]":                                        "collision",
		"forces: [{type: radial, killRadius: {param: power}}]":             "a kill radius",
		"forces: [{octaves: 4}, {octaves: 4}, {octaves: 4}, {octaves: 4}]": "",
		"forces: [{octaves: 4}, {octaves: 4}, {octaves: 4}, {octaves: 4}, {type: wind}]": "more than 16 forces and octaves",
	} {
		equal(t, settings, compileWithPower(t, settings).CPUOnly(0), want)
	}
}

func TestOptionsAreSharedUnlessTheSeedChangesMoreThanForcesAndColliders(t *testing.T) {
	for settings, want := range map[string]bool{
		"speed: [1, 2], colliders: [{}], forces: [{type: vortex}]": true,
		"drag: {param: power}":                  true,
		"colliders: [{margin: {param: power}}]": true,
		"maxSpeed: [1, 2]":                      false,
		"forces: [{type: turbulence}]":          true,
	} {
		equal(t, settings, compileWithPower(t, settings).emitters[0].shared != nil, want)
	}
}

func compileWithPower(t *testing.T, settings string) *Program {
	return compile(t, "version: 1\nparameters: [{name: power, value: 0, min: 0, max: 1}]\nemitters: [{name: a, "+settings+"}]\n")
}
