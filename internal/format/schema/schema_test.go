package schema

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// validator compiles the schema, which also holds it to draft-07's own.
func validator() func(text []byte) error {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("effect.json", must(jsonschema.UnmarshalJSON(bytes.NewReader(must(Schema()))))); err != nil {
		panic(err)
	}
	compiled := must(compiler.Compile("effect.json"))
	return func(text []byte) error {
		var value any
		if err := yaml.Unmarshal(text, &value); err != nil {
			return err
		}
		return compiled.Validate(value)
	}
}

func saved(fx *effect.Effect) []byte { return new(effect.File).Bytes(fx) }

func TestPresetsAndSamplesFitTheSchema(t *testing.T) {
	validate := validator()
	repository := os.DirFS("../../..")
	for _, folder := range []string{"presets", "examples/*/effects", "bench/effects", "internal/format/effect/testdata", "internal/playback/testdata", "testdata/v1"} {
		names := must(fs.Glob(repository, folder+"/*.fx.yaml"))
		if len(names) == 0 {
			t.Errorf("%s has no effects", folder)
		}
		for _, name := range names {
			text := must(fs.ReadFile(repository, name))
			load := effect.NewLoader(name, func(file string) ([]byte, error) { return fs.ReadFile(repository, path.Join(path.Dir(name), file)) })
			if err := validate(saved(must(effect.ParseLinked(name, text, load)).Effect)); err != nil {
				t.Errorf("%s, written afresh: %v", name, err)
			}
			if name == "testdata/v1/spellings.fx.yaml" {
				continue // It holds what the reader forgives and the schema does not.
			}
			if err := validate(text); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestRandomEffectsFitTheSchema(t *testing.T) {
	validate := validator()
	for seed := range uint64(60) {
		for _, makeUp := range []func(*rand.Rand) *effect.Effect{randomeffect.Effect, randomeffect.Extreme} {
			text := saved(makeUp(rand.New(rand.NewPCG(seed, 1))))
			if err := validate(text); err != nil {
				t.Fatalf("seed %d: %v\n%s", seed, err, text)
			}
		}
	}
}

func TestTheSchemaRefusesWhatTheReaderDoes(t *testing.T) {
	const parameters = "parameters: [{name: p}, {name: at, type: point}]\n"
	in := func(keys string) string { return parameters + "emitters: [{name: a, " + keys + "}]" }
	group := func(keys string) string { return "emitters: [{name: g, emitters: [{name: h, " + keys + "}]}]" }
	load := effect.NewLoader("case", func(string) ([]byte, error) { return []byte(in("rate: 1")), nil })
	validate := validator()
	for _, c := range []struct{ right, wrong string }{
		{"version: 1", "version: 2"},
		{"name: a\nloop: true", "name: a\nlooping: true"},
		{"name: a\nloop: true", "name: a\nloop: 3"},
		{"name: a\ndimensions: 2", "name: a\ndimensions: 4"},
		{"name: a\nfixedTimeStep: 1/30", "name: a\nfixedTimeStep: fast"},
		{"name: a\nfixedTimeStep: off", "name: a\nfixedTimeStep: 2"},
		{"name: a\ncamera: null", "name: a\ncamera: {fieldOfView: 171}"},
		{parameters + "name: a\ncamera: {target: {x: 1}}", parameters + "name: a\ncamera: {target: {param: at}}"},
		{"name: a\nexports: [{format: gif}]", "name: a\nexports: [{format: jpeg}]"},
		{"name: a\nparameters: [{name: c, color: '#fff'}]", "name: a\nparameters: [{name: c, color: ['#fff', '#000']}]"},
		{"x-a: &a {rate: 1}\nemitters: [{name: a, <<: *a}]", "emitters: [{rate: 1}]"},
		{in("lifetime: infinite"), in("lifetme: 1")},
		{in("lifetime: 0.001"), in("lifetime: 0")},
		{in("lifetime: [1, 2]"), in("lifetime: [1, infinite]")},
		{in("rate: 0"), in("rate: -1")},
		{in("rate: 1e9"), in("rate: infinite")},
		{in("rate: [1, 2]"), in("rate: [1, 2, 3]")},
		{in("rate: {param: p, from: 1, to: 2}"), in("rate: {param: p, from: 1}")},
		{in("rate: {param: p}"), in("rate: {param: p, from: -1, to: 2}")},
		{in("capacity: 1"), in("capacity: 1.5")},
		{in("blend: screen"), in("blend: overlay")},
		{in("gravity: {param: at}"), in("gravity: [0, 1, 0]")},
		{in("size: {z: 1}"), in("size: {w: 1}")},
		{in("tint: '#f80c'"), in("tint: '#f80cc'")},
		{in("palette: ['#f80']"), in("palette: '#f80'")},
		{in("shape: {angle: 180}"), in("shape: {angle: 181}")},
		{in("bursts: [{cycles: infinite}]"), in("bursts: [{cycles: 0}]")},
		{in("sizeOverLife: {x: [0, 1]}"), in("sizeOverLife: [[0, 1], 2]")},
		{in("opacityOverLife: [[1, 1, step]]"), in("opacityOverLife: [[1, 1, bounce]]")},
		{in("opacityOverLife: [[0, 1, [0, 2, 1, 2]]]"), in("opacityOverLife: [[1.5, 1]]")},
		{in("dragOverLife: {keys: [-1], multiplier: -2}"), in("dragOverLife: [1, -1]")},
		{in("dragOverLife: 2"), in("dragOverLife: {keys: 1, multiplier: 0}")},
		{in("dragOverLife: {between: [1, [0, 2]]}"), in("dragOverLife: {between: [1, [0, -2]]}")},
		{in("sizeOverLife: {x: {between: [1, 2]}}"), in("sizeOverLife: {between: [1, 2, 3]}")},
		{in("colorOverLife: {between: ['#fff', '#000']}"), in("material: {gradientMap: {between: ['#fff', '#000']}}")},
		{in("colorOverLife: '#fff'"), in("colorOverLife: [0, 1]")},
		{in("frames: {columns: 2}"), in("frames: {columns: 0}")},
		{in("frames: [{width: 1, height: 1}]"), in("frames: [{width: 1}]")},
		{in("frameSequence: [0]"), in("frameSequence: [-1]")},
		{in("render: {interval: 1/20}"), in("render: {interval: off}")},
		{in("render: {tilt: {x: [0, 1]}}"), in("render: {pivot: {x: [0, 1]}}")},
		{in("position: {x: {param: p}}"), in("render: {tilt: {x: {param: p}}}")},
		{group("rate: 1"), group("rate: -1")},
		{group("emitters: [], timeScale: 2"), group("timeScale: 2")},
		{group("emitters: [], scale: 2"), group("emitters: [], scale: {x: 2}")},
		{group("emitters: [], duration: 1"), group("emitters: [], rate: 1")},
		{group("effect: b, trigger: hit"), group("effect: b, duration: 1")},
		{in("effect: b, set: {p: {param: p}, at: {x: 1}}"), in("effect: b, set: {p: true}")},
		{in("effect: b, overrides: {a.rate: 2}"), in("effect: b, overrides: {a: {rate: 2}}")},
		{"extends: b\noverrides: {a.shape.radius: 2}", "extends: b\noverrides: [a.rate]"},
		{in("subEmitters: []"), in("subEmitters: [{count: 1}]")},
		{in("forces: [" + strings.Repeat("{}, ", 63) + "{}]"), in("forces: [" + strings.Repeat("{}, ", 64) + "{}]")},
	} {
		for text, valid := range map[string]bool{c.right: true, c.wrong: false} {
			_, byReader := effect.ParseLinked("case", []byte(text), load)
			if bySchema := validate([]byte(text)); (bySchema == nil) != valid || (byReader == nil) != valid {
				t.Errorf("%s\nshould be valid: %v\nschema: %v\nreader: %v", text, valid, bySchema, byReader)
			}
		}
	}
}

func TestTheSchemaKnowsTheBuiltInNames(t *testing.T) {
	validate := validator()
	for keys, valid := range map[string]bool{
		"texture: builtin:flame": true, "texture: flam.png": true, "texture: builtin:flam": false,
		"render: {mesh: 'builtin:arc'}": true, "render: {mesh: 'builtin:dot'}": false,
	} {
		if err := validate([]byte("emitters:\n- name: a\n  " + keys)); (err == nil) != valid {
			t.Errorf("%s should be valid: %v, but gives %v", keys, valid, err)
		}
	}
}

func TestTheSchemaGivesAnEditorHelpAndDefaults(t *testing.T) {
	var file schema
	if err := json.Unmarshal(must(Schema()), &file); err != nil {
		t.Fatal(err)
	}
	duration := file.Properties["duration"]
	want := "How long the emitters emit, or the length of one loop.\nUnit: s\nRange: 0.001 to 1e6\nDefault: 5"
	if duration.Description != want || string(duration.Default) != "5" {
		t.Errorf("duration has the default %s and the help %q", duration.Default, duration.Description)
	}
}
