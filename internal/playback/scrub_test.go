package playback

import (
	"math"
	"strings"
	"testing"
)

const family = `{name: family, prewarm: 0.5, loop: true, parameters: [{name: n, value: 0.25}], emitters: [
  {name: rocket, rate: 11, subEmitters: [{emitter: spark, event: death, count: 3}]},
  {name: spark, speed: 2, subEmitters: [{emitter: ash, event: death}]}, {name: ash, speed: 4},
  {name: smoke, rate: 12, drag: {param: n}, blend: alpha, opacityOverLife: [[0, 1], [1, 0]]}]}`

func TestAnEditSimulatesOnlyWhatItReachesAndTheirParents(t *testing.T) {
	for name, c := range map[string]struct{ from, to, dropped, stepped string }{
		"a loner":           {"rate: 12", "rate: 13", "smoke", "smoke"},
		"a parent":          {"rate: 11", "rate: 10", "rocket spark ash", "rocket spark ash"},
		"a child":           {"speed: 2", "speed: 1", "spark ash", "rocket spark ash"},
		"a grandchild":      {"speed: 4", "speed: 1", "ash", "rocket spark ash"},
		"a sub-emitter":     {"count: 3", "count: 2", "spark ash", "rocket spark ash"},
		"a parameter":       {"value: 0.25", "value: 0.5", "smoke", "smoke"},
		"the blend":         {"blend: alpha", "blend: additive", "", ""},
		"a fade":            {"[1, 0]]", "[1, 0.5]]", "", ""},
		"the effect's name": {"name: family", "name: other", "", ""},
		"the prewarm":       {"prewarm: 0.5", "prewarm: 1", "rocket spark ash smoke", "rocket spark ash smoke"},
	} {
		store := NewCheckpoints(DefaultBudget)
		compile(t, family).PlayWith(store, nil).Seek(3)
		edited := compile(t, strings.Replace(family, c.from, c.to, 1))
		in := edited.PlayWith(store, nil)
		names := func(chosen func(i int) bool) string {
			var list []string
			for i := range in.emitters {
				if chosen(i) {
					list = append(list, in.emitters[i].Name)
				}
			}
			return strings.Join(list, " ")
		}
		equal(t, "dropped after editing "+name, names(func(i int) bool { return store.nearest(in.seeker().keys[i], nil, math.MaxInt64) == nil }), c.dropped)
		stepped := ""
		in.SeekWhile(3, func(SeekProgress) bool {
			stepped = names(func(i int) bool { return in.emitters[i].pending == nil })
			return true
		})
		equal(t, "stepped after editing "+name, stepped, c.stepped)
		equal(t, "checksum after editing "+name, in.Checksum(), at(edited, 3).Checksum())
	}
}

func TestASeekStopsWhenToldEvenInThePrewarm(t *testing.T) {
	program := compile(t, family)
	for _, want := range []SeekProgress{{Done: 5, Total: 150, Prewarming: true}, {Done: 40, Total: 150, Whole: true}} {
		in, last := program.Play(), SeekProgress{}
		equal(t, "arrived", in.SeekWhile(2, func(h SeekProgress) bool { last = h; return h.Done < want.Done }), false)
		equal(t, "progress", last, want)
		in.Seek(1)
		equal(t, "checksum of the next seek", in.Checksum(), at(program, 1).Checksum())
	}
}

func TestAWarmSeekTakesUnderFifteenSteps(t *testing.T) {
	program := compile(t, family)
	store := NewCheckpoints(DefaultBudget)
	program.PlayWith(store, nil).Seek(3)
	in, most := program.PlayWith(store, nil), int64(0)
	for step := range int64(180) {
		in.seeker().seekStepWhile(step*77%180, func(h SeekProgress) bool { most = max(most, h.Total); return true })
	}
	equal(t, "the most steps", most, 14)
}
