package limitcases

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A linkEdge is a limit on an effect with the files that it links to. The first of them is f0.
type linkEdge struct {
	name  string
	limit int
	// files gives an effect that has n of what is limited.
	files func(n int) map[string]string
	says  string
}

const firstLinked = "f0"

func emitters(n int, item string) string { return "emitters: " + list(n, item) + "\n" }

// chainOf gives n files in which @ names the next, and a last one.
func chainOf(n int, each, last string) map[string]string {
	all := map[string]string{fmt.Sprint("f", n): last}
	for i := range n {
		all[fmt.Sprint("f", i)] = strings.ReplaceAll(each, "@", fmt.Sprint("f", i+1))
	}
	return all
}

// overriding gives links with n overrides between them, to a file of a thousand bursts.
func overriding(n int) string {
	text := "emitters:\n"
	for ; n > 0; n -= limits.Bursts {
		text += fmt.Sprintf("- {name: l%d, effect: bursts, overrides: {%s}}\n", n, times(min(n, limits.Bursts), "a.bursts.#.count: 0", ","))
	}
	return text
}

// nestedSpeeds gives a link with one time scale to a file whose group has another.
func nestedSpeeds(outer, inner float64) map[string]string {
	return map[string]string{
		"f0": fmt.Sprintf("emitters: [{name: a, effect: f1, timeScale: %v}]", outer),
		"f1": fmt.Sprintf("emitters: [{name: g, timeScale: %v, emitters: [{name: a}]}]", inner),
	}
}

var manyBursts = "emitters: [{name: a, bursts: " + list(limits.Bursts, "{}") + "}]"

var linkEdges = []linkEdge{
	{"linked emitters", limits.Emitters, func(n int) map[string]string {
		return map[string]string{"f0": "emitters: [{name: a, effect: f1}, {name: b, effect: f1}, {name: c, effect: f2}]",
			"f1": emitters(400, "{name: e#}"), "f2": emitters(n-803, "{name: e#}")}
	}, "linked files included"},
	{"a chain of links", limits.NestingDepth, func(n int) map[string]string {
		return chainOf(n, "emitters: [{name: a, effect: @}]", "emitters: [{name: a, bursts: [{count: [1, 2]}]}]")
	}, "chain of links"},
	{"a chain of variants", limits.NestingDepth, func(n int) map[string]string { return chainOf(n, "extends: @", head) }, "chain of links"},
	{"groups in groups", limits.NestingDepth, func(n int) map[string]string {
		return map[string]string{"f0": strings.Repeat("{name: g, emitters: [", n+1) + "{name: a, sizeOverLife: {x: [[0, 1]]}}" + strings.Repeat("]}", n+1)}
	}, "too many groups"},
	{"emitters along a chain", limits.LinkedEmitters, func(n int) map[string]string {
		// Eleven files bring in 900 each, and the last but one brings in the rest.
		all := chainOf(12, "extends: @", emitters(n-11*900, "{name: x#}"))
		all["f11"] += "\n" + emitters(900-(n-11*900), "{name: e#}")
		return all
	}, "each file of a chain"},
	{"overrides of a link", limits.Overrides, func(n int) map[string]string {
		keys := times(n/3, "a.bursts.#.count: 0, a.bursts.#.time: 0, a.bursts.#.cycles: 1", ",") + "," + times(n%3, "a.bursts.90#.time: 0", ",")
		return map[string]string{"f0": "extends: bursts\noverrides: {" + keys + "}", "bursts": manyBursts}
	}, "keys"},
	{"overrides in a file", limits.EffectOverrides, func(n int) map[string]string {
		return map[string]string{"f0": overriding(n), "bursts": manyBursts}
	}, "too many overrides"},
	{"overrides in linked files", limits.EffectOverrides, func(n int) map[string]string {
		return map[string]string{"f0": "emitters: [{name: a, effect: f1}, {name: b, effect: f2}]", "f1": overriding(6000), "f2": overriding(n - 6000), "bursts": manyBursts}
	}, "too many overrides"},
	{"linked items", limits.EffectItems, func(n int) map[string]string {
		return map[string]string{"f0": "emitters: [" + times(19, "{name: l#, effect: bursts}", ",") + ", {name: rest, effect: f1}]",
			"bursts": manyBursts, "f1": spread("forces", "{}", 64)(n - 19*limits.Bursts)}
	}, "together"},
	{"triggers of groups", limits.GameNames, func(n int) map[string]string {
		return map[string]string{"f0": emitters(n, "{name: g#, trigger: t#, emitters: []}")}
	}, "different triggers"},
	{"speed of nested groups", limits.TimeScale, func(n int) map[string]string {
		return nestedSpeeds(float64(n)/10, 10)
	}, "groups round it"},
	{"slowness of nested groups", limits.TimeScale, func(n int) map[string]string {
		return nestedSpeeds(10/float64(n), 0.1)
	}, "groups round it"},
	{"size of linked files", limits.FileSize, func(n int) map[string]string {
		padded := func(size int) string { return "version: 1\n#" + strings.Repeat(" ", size-12) }
		return map[string]string{"f0": "emitters: [{name: a, effect: f1}, {name: b, effect: f2}]", "f1": padded(n / 2), "f2": padded(n - n/2)}
	}, "together is 16 MB"},
}

// badLinks are refused with the files that lead to the fault.
var badLinks = []struct {
	name  string
	files func() map[string]string
	says  string
}{
	{"a circle of links", func() map[string]string { return chainOf(2, "extends: @", "emitters: [{name: a, effect: f0}]") },
		"f0:1:10: extends: in f1:1 → f2:1:30: emitters[0].effect: links must not go round in a circle: f0 → f1 → f2 → f0"},
	{"a long circle", func() map[string]string { return chainOf(20, "extends: @", "extends: f0") },
		"circle: f0 → f1 → f2 → (16 more) → f19 → f20 → f0"},
	{"doubling at 30 levels", func() map[string]string {
		return chainOf(30, "emitters: [{name: a, effect: @}, {name: b, effect: @}]", head)
	}, "in f1:1 → f2:1 → f3:1 → (15 more) → f19:1 → f20:1 → f21:1:36: emitters[1]: brings the effect to 1534 emitters"},
	{"a link to a broken file", func() map[string]string { return chainOf(2, "extends: @", head+"  size: [1,\n") }, "f0:1:10: extends: in f1:1 → f2:"},
	{"a link to a missing file", func() map[string]string { return chainOf(1, "extends: @", "extends: gone") }, "f0:1:10: extends: in f1:1:10: extends: "},
	{"an override of nothing", func() map[string]string {
		return map[string]string{"f0": "extends: f1", "f1": "extends: f2\noverrides: {spark.rate: 1}", "f2": "emitters: [{name: sparks}]"}
	}, `in f1:2:25: overrides.spark.rate: the other effect has no emitter called "spark"; did you mean "sparks"?`},
	{"half the keys, three times", func() map[string]string {
		return map[string]string{"f0": emitters(3, "{name: l#, effect: f1}"), "f1": spread("opacityOverLife", "1", 1000)(limits.EffectKeys / 2)}
	}, "together is 250000"},
	{"many broken links to a large file", func() map[string]string {
		all := map[string]string{"f0": emitters(500, "{name: l#, effect: b#}"), "large": emitters(990, "{name: e#}")}
		for i := range 500 {
			all[fmt.Sprint("b", i)] = "extends: large\nduration: -1"
		}
		return all
	}, "each file of a chain"},
}

func (e linkEdge) words() []string { return edge{limit: e.limit, says: e.says}.words() }

func openLinked(all map[string]string) (*effect.File, error) {
	return effect.ParseLinked(firstLinked, []byte(all[firstLinked]), effect.NewLoader(firstLinked, func(name string) ([]byte, error) {
		if text, ok := all[name]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}))
}

func TestLinksLoadAndFlattenAtEachLimitAndAreRefusedJustOver(t *testing.T) {
	for _, e := range linkEdges {
		t.Run(e.name, func(t *testing.T) {
			t.Parallel()
			file, err := openLinked(e.files(e.limit))
			if err == nil {
				_, err = new(effect.File).Rewritten("", file.Effect.Flattened())
			}
			if err != nil {
				t.Errorf("at the edge: %v", err)
			}
			_, err = openLinked(e.files(e.limit + 1))
			requireWords(t, fmt.Sprint(err), append(e.words(), firstLinked+":"))
		})
	}
}

func TestBadLinksAreRefusedWithTheirChain(t *testing.T) {
	for _, c := range badLinks {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			_, err := openLinked(c.files())
			requireWords(t, fmt.Sprint(err), []string{c.says})
		})
	}
}
