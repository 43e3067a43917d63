package diagnose

import (
	"fmt"
	"strings"
	"testing"
)

func TestATrialJudgesGroupsAsTheyPlay(t *testing.T) {
	const member, shell = "emitters: [{name: a, bursts: [{count: 5}]}]", "{name: shell, bursts: [{count: 3}], subEmitters: [{emitter: g, "
	for _, c := range []struct{ emitters, want string }{
		{"{name: g, " + member + "}", ""},
		{"{name: g, trigger: go, start: 3, " + member + "}", ""},
		{"{name: g, duration: 5, emitters: [{name: a, bursts: [{time: 4}]}]}", ""},
		{"{name: g, duration: 1, hold: {start: 0, end: 0.5}, emitters: [{name: a, bursts: [{time: 0.9}]}]}", ""},
		{"{name: g, enabled: false, emitters: [{name: a}]}, {name: b, rate: 9}", ""},
		{shell + "event: death}]}, {name: g, emitters: [{name: a, capacity: 1, bursts: [{count: 1}]}]}", ""},
		{shell + "event: life}]}, {name: g, emitters: [{name: a, rate: 9}]}", ""},
		{shell + "count: 0}]}, {name: g, " + member + "}", "[0].subEmitters[0].count: g shows nothing: its parent shell sets it off with a count of 0"},
		{"{name: g, emitters: []}", `[0]: "g" holds no emitters`},
		{"{name: g, start: 2, " + member + "}", "[0].start: never comes: a group must start before the duration, 2 s"},
		{"{name: g, start: 1.5, emitters: [{name: a, bursts: [{time: 1}]}]}", "[1].bursts[0].time: never fires: a burst must come within the 0.5 s"},
		{"{name: g, tint: '#fff0', " + member + "}", "[0].tint: g/a shows nothing: the tint of g is clear"},
	} {
		d, err := examined(t.Context(), t, "emitters: ["+c.emitters+"]")
		var got string
		for _, f := range d.Findings {
			got += fmt.Sprintf("%s: %s\n", strings.TrimPrefix(string(f.Setting), "emitters"), f.Message)
		}
		if err != nil || len(d.Findings) != min(len(c.want), 1) || !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, %v; want %q", c.emitters, got, err, c.want)
		}
	}
}
