package effect

import (
	"fmt"
	"strings"
	"testing"
)

func TestGroupsCountTowardsTheLimitsAsTheyPlay(t *testing.T) {
	busy := strings.Repeat("{time: 0.1, interval: 0.01, cycles: 99}, ", 999)
	var trails strings.Builder
	for i := range 8 {
		fmt.Fprintf(&trails, "{name: a%d, rate: 1, render: {mode: trail, points: 64}},", i)
	}
	for _, c := range []struct{ name, emitters, want string }{
		{"a group has no capacity", "{name: g, emitters: [{name: a, capacity: 4000000}]}", ""},
		{"trails", "{name: g, emitters: [" + trails.String() + "]}", ""},
		{"trails with room for their playings", "{name: g, trigger: go, emitters: [" + trails.String() + "]}", "points in its trails"},
		{"bursts", "{name: g, emitters: [{name: a, bursts: [" + busy + "]}]}", ""},
		{"bursts in each playing", "{name: p, rate: 9, subEmitters: [{emitter: g}]}, {name: g, emitters: [{name: a, bursts: [" + busy + "]}]}", "a second of play"},
		{"speeds", "{name: g, timeScale: 20, emitters: [{name: h, timeScale: 10, emitters: [{name: a}]}]}", "comes to 200 with those of the groups round it; it must be from 0.01 to 100"},
		{"a member sets off its own group", "{name: g, emitters: [{name: a, rate: 1, subEmitters: [{emitter: g}]}]}", "circle: g/a → g/a"},
		{"two groups set off each other", "{name: g, emitters: [{name: a, rate: 1, subEmitters: [{emitter: h}]}]}, {name: h, emitters: [{name: b, rate: 1, subEmitters: [{emitter: g}]}]}", "circle: g/a → h/b → g/a"},
	} {
		_, err := Parse("test.fx.yaml", []byte("emitters: ["+c.emitters+"]"))
		if got := fmt.Sprint(err); c.want == "" && err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %.300s, want %q", c.name, got, c.want)
		}
	}
}
