package effect

import (
	"strings"
	"testing"
)

const withInputs = `version: 1
hold: {end: 1}
parameters: [{name: power}, {name: team, type: color}]
emitters: [{name: a, bursts: [{trigger: hit}, {trigger: fizzle}]}]
exports: [{name: x, inputs: {set: {power: 0.5, team: '#f00'}, triggers: [{name: hit, time: 1}, {name: stale, time: 2}], release: 3}}]
`

func TestAnExportsInputsFollowRenamesAndGoWithDeletions(t *testing.T) {
	parse := func(text string) *Effect {
		file, err := Parse("a.fx.yaml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return file.Effect
	}
	for _, c := range []struct{ edit, into, input, becomes string }{
		{"{name: power}", "{name: might}", "power: 0.5", "might: 0.5"},
		{"{name: power}, ", "", "power: 0.5, ", ""},
		{"team, type: color", "team, type: point", ", team: '#f00'", ""},
		{"{trigger: hit}", "{trigger: bang}", "name: hit", "name: bang"},
		{"{trigger: hit}, ", "", "{name: hit, time: 1}, ", ""},
		{"hold: {end: 1}\n", "", ", release: 3", ""},
		{"name: a,", "name: b,", "", ""},
	} {
		edited := strings.Replace(withInputs, c.edit, c.into, 1)
		got := parse(edited).WithInputsCarried(parse(withInputs))
		if want := parse(strings.Replace(edited, c.input, c.becomes, 1)); !Same(got, want) {
			t.Errorf("after %q becomes %q the inputs are %+v", c.edit, c.into, got.Exports[0].Inputs)
		}
	}
}

func TestAnExportsValuesAreConstants(t *testing.T) {
	for value, want := range map[string]string{"[0, 1]": "range", "{param: power}": "cannot be bound", "['#f00', '#00f']": "range", "{x: [0, 1]}": "range"} {
		_, err := Parse("a.fx.yaml", []byte(strings.Replace(withInputs, "0.5", value, 1)))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "a.fx.yaml:5:") {
			t.Errorf("%s gives %v", value, err)
		}
	}
}
