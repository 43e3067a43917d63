package effect

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func problemsOf(t *testing.T, text string) Problems {
	t.Helper()
	file, err := Parse("a.fx.yaml", []byte(text))
	problems, ok := errors.AsType[Problems](err)
	if !ok || file != nil {
		t.Fatalf("got %v, want problems and no file", err)
	}
	return problems
}

// withHeat gives an effect with one number parameter, and an emitter on line 3.
func withHeat(settings string) string {
	return "version: 1\nparameters: [{name: heat}]\nemitters: [{name: a, " + settings + "}]\n"
}

func TestEachProblemNamesItsPlaceAndCause(t *testing.T) {
	const key = "emitters[0]."
	for _, c := range []struct{ text, start, cause string }{
		{"", ":1:1: ", "the file is empty"},
		{"# only a comment\n", ":1:1: ", "the file is empty"},
		{"\x89PNG\r\n\x1a\n\x00\x00", ": ", "this is a PNG image"},
		{"ab\x00\x01\x02", ": ", "binary data"},
		{"version: 1\nname: caf\xe9\n", ":2:", "not UTF-8"},
		{"```yaml\nversion: 1\n```\n", ":1:1: ", "Markdown fence"},
		{"version: 1\n// mine\nseed: 1\n", ":2:1: ", "a comment starts with #"},
		{"%TAG ! a\n---\nversion: 1\n", ":1:1: ", "no use for %TAG"},
		{"Dear diary", ":1:1: ", "not an effect file"},
		{"version: 2\nnewThing: 1\n", ":1:10: version: ", "version 2, from a newer fxeditor"},
		{"version: 1.5\n", ":1:10: version: ", "whole number"},
		{"version: 0\n", ":1:10: version: ", "must be 1"},
		{"version: 1\n---\nversion: 1\n", ":2:1: ", "second document"},
		{"version: 1\n<<<<<<< HEAD\nseed: 1\n=======\nseed: 2\n>>>>>>> b\n", ":2:1: ", "merge conflict"},
		{"version: 1\ndimensions: 4\n", ":2:13: dimensions: ", "2 or 3"},
		{"version: 1\nfixedTimeStep: 1/0\n", ":2:16: fixedTimeStep: ", "at most 1"},
		{"version: 1\nemitters:\n  name: a\n", ":3:3: emitters: ", "a dash before each item"},
		{"version: 1\nemitters:\n\t- name: a\n", ":3:1: ", "indented with a tab"},
		{withEmitter("rate: 1\n\tdrag: 1"), ":5:1: ", "indented with a tab"},
		{"emitters: [{name: a}, {name: a}]", ":1:30: emitters[1].name: ", `already called "a"`},
		{"emitters: [{rate: 1}]", ":1:12: emitters[0].name: ", "is missing"},
		{withEmitter("lifetme: 1"), ":4:5: " + key + "lifetme: ", `did you mean "lifetime"`},
		{withEmitter("shape: {raduis: 1}"), ":4:13: " + key + "shape.raduis: ", `did you mean "radius"`},
		{withEmitter("lifetime: -1"), ":4:15: " + key + "lifetime: ", "must be above 0, not -1"},
		{withEmitter("lifetime: [1, .inf]"), ":4:15: " + key + "lifetime: ", "cannot reach infinite"},
		{withEmitter("lifetime: 2s"), ":4:15: " + key + "lifetime: ", "without the unit"},
		{withEmitter("rate: .nan"), ":4:11: " + key + "rate: ", "must be a number"},
		{withEmitter("rate: .inf"), ":4:11: " + key + "rate: ", "at most"},
		{withEmitter("rate:"), ":4:", "has no value"},
		{withEmitter("rate: {param: heat}"), ":4:11: " + key + "rate: ", `parameter called "heat"`},
		{withEmitter("capacity: 1e30"), ":4:15: " + key + "capacity: ", "too large"},
		{withEmitter("capacity: -1e30"), ":4:15: " + key + "capacity: ", "at least 1"},
		{withEmitter("capacity: 1,000"), ":4:15: " + key + "capacity: ", "1000"},
		{withEmitter("tint: #ff0000"), ":4:", `a colour needs quotes: "#ff0000"`},
		{withEmitter("tint: [#ff0000, #00ff00]", "rate: 1"), ":4:12: ", "a colour needs quotes"},
		{withEmitter("colorOverLife: [[0, #fff], [1, #000]]"), ":4:25: ", "a colour needs quotes"},
		{withEmitter("colorOverLife:", "  - #ff0000"), ":5:", "a colour needs quotes"},
		{withEmitter("tint: red"), ":4:11: " + key + "tint: ", "must be a colour"},
		{withEmitter("size: 0,2"), ":4:11: " + key + "size: ", "decimal comma; write 0.2"},
		{withEmitter("gravity: {y: -9,8}"), ":4:", "decimal comma; write -9.8"},
		{withEmitter("size: [0,4, 0,6]"), ":4:11: " + key + "size: ", "not a comma"},
		{withEmitter("opacityOverLife: [[0, 0,5], [1, 1]]"), ":4:", "not a comma"},
		{withEmitter("rate: 1", "rate: 2"), ":5:5: " + key + "rate: ", "duplicate key: it is already set on line 4"},
		{withEmitter("rate: 1", "Rate: 2"), ":5:5: " + key + "rate: ", "duplicate key"},
		{withEmitter("gravity: {y:1}"), ":4:", "a colon needs a space"},
		{withEmitter("rate:1", "drag: 2"), ":4:", "a colon needs a space"},
		{withEmitter("gravity: [0, 1, 0]"), ":4:14: " + key + "gravity: ", "a map of axes"},
		{withEmitter("blend: add"), ":4:12: " + key + "blend: ", "alpha, additive, multiply, screen, subtract or opaque"},
		{withEmitter(`texture: "art\coal.png"`), ":4:", "write / in paths"},
		{withEmitter(`texture: "art\new.png"`), ":4:", "write / in paths"},
		{withEmitter(`texture: "art\Noise.png"`), ":4:", "write / in paths"},
		{withEmitter("opacityOverLife: [[1, 0], [0, 1]]"), ":4:22: ", "in order of time"},
		{withEmitter("opacityOverLife: [0, [1, 1]]"), ":4:26: ", "not a mix"},
		{withEmitter("frames: {columns: 0}"), ":4:23: ", "at least 1"},
		{withEmitter("frames: {columns: 65536, rows: 65536}"), ":4:13: ", "too many frames"},
		{withEmitter("bursts: [{count: 1.5}]"), ":4:22: " + key + "bursts[0].count: ", "a whole number"},
		{"emitters: [{name: a, subEmitters: [{emitter: a}]}]", ":1:46: " + key + "subEmitters[0].emitter: ", "circle: a → a"},
		{"emitters:\n- {name: a, subEmitters: [{emitter: b}]}\n- {name: b, subEmitters: [{emitter: c}]}\n- {name: c, subEmitters: [{emitter: b}]}",
			":4:37: emitters[2].subEmitters[0].emitter: ", "circle: b → c → b"},
		{"emitters: [{name: a, subEmitters: [{emitter: sprks}]}, {name: sparks}]", ":1:46: ", `no emitter is called "sprks"; did you mean "sparks"`},
		{withHeat("rate: {param: haet}"), ":3:", `called "haet"; did you mean "heat"`},
		{withHeat("tint: {param: heat}"), ":3:", `needs a color, but the parameter "heat" is a number`},
		{withHeat("gravity: {param: heat}"), ":3:", "needs a point"},
		{withHeat("lifetime: {param: heat}"), ":3:", `"heat" runs from 0 to 1, which this setting does not allow`},
		{withHeat("rate: {param: heat, from: -1, to: 5}"), ":3:", "must be at least 0, not -1"},
		{withHeat("rate: {param: heat, from: 1}"), ":3:", "needs both from and to"},
		{withHeat("lifetime: {param: heat, from: 1, to: infinite}"), ":3:", "a parameter cannot reach infinite"},
		{withHeat("") + "camera: {target: {x: {param: heat}}}", ":4:", "only an emitter's settings and the bloom's can"},
		{"version: 1\nparameters: [{name: p}, {name: p}]", ":2:32: parameters[1].name: ", `another parameter is already called "p"`},
		{"version: 1\nparameters: [{name: p, min: 2, max: 2}]", ":2:37: parameters[0].max: ", "must be above min, 2, not 2"},
		{"version: 1\nparameters: [{name: p, value: 3}]", ":2:31: parameters[0].value: ", "from min, 0, to max, 1, not 3"},
		{"version: 1\nparameters: [{name: p, type: color, color: ['#f00', '#00f']}]", ":2:", "one colour, not a range"},
		{"version: 1\nparameters: [{name: p, type: point, point: {x: [0, 1]}}]", ":2:", "one point, with no ranges"},
		{"version: 1\nhold: {start: 2, end: 1}", ":2:23: hold.end: ", "must come after the start, 2, not at 1"},
		{"version: 1\nhold: {start: 2, end: 6}", ":2:23: hold.end: ", "within the duration, 5, not at 6"},
		{withEmitter(`palette: "#f00"`), ":4:14: " + key + "palette: ", "a list of colours"},
		{withEmitter("opacityOverLife: {keys: [1, 0], multiplier: 0}"), ":4:", "cannot be 0"},
		{withEmitter("opacityOverLife: {multiplier: 2}"), ":4:", "a multiplier but no keys"},
		{withEmitter("dragOverLife: {keys: [1, 0], multiplier: -2}"), ":4:", "must be at least 0, not -2"},
		{withEmitter("speed: *fast"), ":4:12: ", "&fast"},
		{"version: 1\nemitters:\n  - &a {name: a, <<: *a}\n", ":3:", "round in a circle"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			problems := problemsOf(t, c.text)
			if got := problems.Error(); len(problems) != 1 || !strings.HasPrefix(got, "a.fx.yaml"+c.start) || !strings.Contains(got, c.cause) {
				t.Errorf("%q gives\n%s\nwant one problem at %q", c.text, got, c.start)
			}
		})
	}
}

func TestAllProblemsComeAtOnceInOrder(t *testing.T) {
	var got []string
	for _, p := range problemsOf(t, withEmitter("lifetime: -1", "sped: 2", "tint: #f00", "drag: 0,5", "capacity: 0")) {
		got = append(got, fmt.Sprint(p.Line, " ", strings.TrimPrefix(p.Key, "emitters[0].")))
	}
	if want := "[4 lifetime 5 sped 6 tint 7 drag 8 capacity]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAliasesCannotMultiplyWithoutEnd(t *testing.T) {
	text := "version: 1\nx-0: &m0 {rate: 1}\n"
	for i := 1; i < 30; i++ {
		text += fmt.Sprintf("x-%d: &m%[1]d {<<: [*m%d, *m%[2]d, *m%[2]d]}\n", i, i-1)
	}
	if got := problemsOf(t, text+"emitters: [{name: a, <<: *m29}]").Error(); !strings.Contains(got, "once its aliases are expanded") {
		t.Error(got)
	}
}
