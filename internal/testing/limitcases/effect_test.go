package limitcases

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An edge is a limit of the effect file.
type edge struct {
	name  string
	limit int
	// file gives an effect that has n of what is limited.
	file func(n int) string
	// key ends the key that the refusal names, and says is in its message.
	key, says string
}

// times joins n copies of an item, in which # stands for its number.
func times(n int, item, between string) string {
	if !strings.Contains(item, "#") {
		return strings.TrimSuffix(strings.Repeat(item+between, n), between)
	}
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i))
	}
	return strings.Join(items, between)
}

func list(n int, item string) string { return "[" + times(n, item, ",") + "]" }

// number, listed and text put n, a list of n items, or n letters in place of the @ in a file.
func number(file string) func(int) string {
	return func(n int) string { return strings.Replace(file, "@", strconv.Itoa(n), 1) }
}

func listed(file, item string) func(int) string {
	return func(n int) string { return strings.Replace(file, "@", list(n, item), 1) }
}

func text(file string) func(int) string {
	return func(n int) string { return strings.Replace(file, "@", strings.Repeat("é", n), 1) }
}

func inEffect(settings string) string { return "version: 1\n" + settings + "\n" }

func inEmitter(settings string) string {
	return inEffect("emitters:\n- {name: a, capacity: 10, " + settings + "}\n- {name: b}")
}

// spread shares n items out among as many emitters as it takes.
func spread(key, item string, each int) func(int) string {
	return func(n int) string {
		var file strings.Builder
		file.WriteString("version: 1\nemitters:\n- {name: b, capacity: 1}\n")
		for ; n > 0; n -= each {
			fmt.Fprintf(&file, "- {name: e%d, capacity: 1, %s: %s}\n", n, key, list(min(n, each), item))
		}
		return file.String()
	}
}

// doubling gives a file with n values once its aliases are expanded.
func doubling(n int) string {
	const row = 1000
	n -= 4 + row // version, the three x- keys, and the row itself
	return "version: 1\nx-a: &a " + list(row, "0") + "\nx-b: &b " + list(n/(row+1), "*a") + "\nx-c: &c " + list(n%(row+1), "0")
}

// repeating gives a file with n bytes of keys and values once its aliases are expanded.
func repeating(n int) string {
	const block = 1 << 16
	n -= len("version1x-ax-bx-c") + block
	return "version: 1\nx-a: &a " + strings.Repeat("a", block) + "\nx-b: &b " + list(n/block, "*a") + "\nx-c: &c " + strings.Repeat("c", n%block)
}

func merging(n int) string {
	file := "version: 1\nx-1: &m1 {seed: 1}\n"
	for i := 2; i < n; i++ {
		file += fmt.Sprintf("x-%d: &m%[1]d {<<: *m%d}\n", i, i-1)
	}
	return file + fmt.Sprintf("<<: *m%d\n", n-1)
}

func chain(n int) string {
	file := "version: 1\nemitters:\n"
	for i := range n {
		file += fmt.Sprintf("- {name: e%d, capacity: 1, subEmitters: [{emitter: e%d}]}\n", i, i+1)
	}
	return file + fmt.Sprintf("- {name: e%d}\n", n)
}

// makingUp gives an effect in which one emitter has nearly all of a total, and the next has the rest.
func makingUp(most int, emitters string) func(int) string {
	return func(n int) string { return number(inEffect("emitters:\n" + emitters))(n - most) }
}

var effectEdges = []edge{
	{"file size", limits.FileSize, func(n int) string { return "version: 1\n#" + strings.Repeat(" ", n-12) }, "", "larger than 16 MB"},
	{"values as typed", limits.Values, func(n int) string { return "version: 1\nx-a: &a " + list(n-2, "0") }, "", "too many values"},
	{"values through aliases", limits.Values, doubling, "x-c[999]", "aliases are expanded"},
	{"size through aliases", limits.FileSize, repeating, "x-c", "aliases are expanded; the limit is 16 MB"},
	{"nesting", limits.Nesting, func(n int) string {
		return "version: 1\nx-a: &a " + strings.Repeat("[", n-1) + strings.Repeat("]", n-1)
	}, "…", "nested too deeply"},
	{"merges", limits.Nesting, merging, "<<", "nested too deeply"},
	{"anchors", limits.Anchors, func(n int) string { return inEffect(times(n, "x-#: &a# 1", "\n")) }, "x-10000", "anchors"},
	{"comments", limits.CommentLines, func(n int) string { return inEffect(strings.Repeat("#\n", n)) }, "", "comments"},

	{"emitters", limits.Emitters, listed(inEffect("emitters: @"), "{name: e#}"), "emitters", "items"},
	{"parameters", limits.Parameters, listed(inEffect("parameters: @"), "{name: p#}"), "parameters", "items"},
	{"exports", limits.Exports, listed(inEffect("exports: @"), "{name: x#}"), "exports", "items"},
	{"bursts", limits.Bursts, listed(inEmitter("bursts: @"), "{}"), "bursts", "items"},
	{"forces", limits.Attachments, listed(inEmitter("forces: @"), "{}"), "forces", "items"},
	{"colliders", limits.Attachments, listed(inEmitter("colliders: @"), "{}"), "colliders", "items"},
	{"sub-emitters", limits.Attachments, listed(inEmitter("subEmitters: @"), "{emitter: b}"), "subEmitters", "items"},
	{"events", limits.Attachments, listed(inEmitter("events: @"), "{}"), "events", "items"},
	{"other sequences", limits.Sequences, listed(inEmitter("otherSequences: @"), "{}"), "otherSequences", "items"},
	{"items in all", limits.EffectItems, spread("forces", "{}", 64), "forces", "together"},
	{"sub-emitters in all", limits.EffectSubEmitters, spread("subEmitters", "{emitter: b}", 64), "subEmitters", "together"},
	{"triggers", limits.GameNames, listed(inEmitter("bursts: @"), "{trigger: t#}"), "trigger", "different triggers"},
	{"event names", limits.GameNames, listed(inEffect("emitters: @"), "{name: e#, events: [{name: n#}]}"), "name", "different event names"},

	{"curve keys", limits.CurveKeys, listed(inEmitter("sizeOverLife: @"), "1"), "sizeOverLife", "keys"},
	{"gradient stops", limits.CurveKeys, listed(inEmitter("colorOverLife: @"), "0xff8800"), "colorOverLife", "keys"},
	{"keys in all", limits.EffectKeys, spread("opacityOverLife", "1", 1000), "opacityOverLife", "together"},
	{"palette", limits.PaletteColors, listed(inEmitter("palette: @"), "0xff8800"), "palette", "colours"},
	{"grid", limits.GridFrames, number(inEmitter("frames: {columns: @}")), "frames", "too many frames"},
	{"regions", limits.ListedFrames, listed(inEmitter("frames: @"), "{width: 1, height: 1}"), "frames", "frames"},
	{"sequence", limits.ListedFrames, listed(inEmitter("frameSequence: @"), "0"), "frameSequence", "frames"},
	{"frames in all", limits.EffectFrames, makingUp(60_000, "- {name: a, frames: {rows: 60000}}\n- {name: b, frames: {rows: @}}"), "frames", "together"},
	{"name", limits.NameLength, text(inEffect("emitters: [{name: @}]")), "name", "characters"},
	{"description", limits.TextLength, text(inEffect("description: @")), "description", "characters"},
	{"path", limits.TextLength, text(inEmitter("texture: @")), "texture", "characters"},

	{"capacity", limits.Capacity, number(inEffect("emitters: [{name: a, capacity: @}]")), "capacity", "at most"},
	{"capacity in all", limits.Capacity, makingUp(3e6, "- {name: a, capacity: 3e6}\n- {name: b, capacity: @}"), "capacity", "together"},
	{"trail points", limits.TrailPoints, number(inEmitter("render: {mode: trail, points: @}")), "points", "at most"},
	{"trail points in all", limits.EffectBandPoints, makingUp(1.5e6,
		"- {name: a, capacity: 1e5, render: {mode: trail, points: 5, smoothing: 2}}\n- {name: b, render: {mode: ribbon}, capacity: @}"), "mode", "together"},
	{"beam points in all", limits.EffectBandPoints, makingUp(1.6e6,
		"- {name: a, capacity: 2e4, render: {mode: beam, segments: 21, forks: 2, smoothing: 1}}\n- {name: b, render: {mode: ribbon}, capacity: @}"), "mode", "together"},
	{"rate", limits.Number, number(inEmitter("rate: @")), "rate", "at most"},
	{"burst count", limits.Number, number(inEmitter("bursts: [{count: @}]")), "count", "at most"},
	{"burst cycles", limits.Number, number(inEmitter("bursts: [{cycles: @}]")), "cycles", "at most"},
	{"smallest step", int(1 / limits.SmallestStep), number(inEffect("fixedTimeStep: 1/@")), "fixedTimeStep", "at least 0.0005"},
	{"steps in a tick", limits.StepsPerTick, number(inEffect("maxStepsPerTick: @")), "maxStepsPerTick", "at most"},
	{"duration", limits.Duration, number(inEffect("duration: @")), "duration", "at most"},
	{"prewarm", limits.Prewarm, number(inEffect("prewarm: @")), "prewarm", "at most"},
	{"sub-emitter count", limits.SubEmitterCount, number(inEmitter("subEmitters: [{emitter: b, count: @}]")), "count", "at most"},
	{"sub-emitter fan-out", limits.FanOut, makingUp(99_999_000,
		"- {name: a, capacity: 99999, subEmitters: [{emitter: c, count: 1000}]}\n- {name: b, capacity: @, subEmitters: [{emitter: c}]}\n- {name: c}"), "count", "fan-out"},
	{"parents that children are tied to", limits.KeptParents, number(inEffect(
		"emitters:\n- {name: a, rate: 1e6, capacity: @, subEmitters: [{emitter: b, event: life, dieWithParent: true}]}\n- {name: b, rate: 1}")), "emitters[1]", "tied to"},
	{"sub-emitter depth", limits.SubEmitterDepth, chain, "emitter", "chain of sub-emitters"},

	{"frame side", limits.FrameSide, number(inEffect("exports: [{size: {width: @}}]")), "width", "at most"},
	{"supersample", limits.Supersample, number(inEffect("exports: [{supersample: @}]")), "supersample", "at most"},
	{"count of frames", limits.ExportFrames, number(inEffect("exports: [{frames: @}]")), "frames", "at most"},
	{"sheet side", limits.SheetSide, number(inEffect("exports: [{sheet: {maxSize: @}}]")), "maxSize", "at most"},
}

// words gives what the refusal must say: the limit's value, if says has none, and its name.
func (e edge) words() []string {
	if strings.ContainsAny(e.says, "0123456789") {
		return []string{e.says}
	}
	return []string{e.says, " " + strconv.Itoa(e.limit)}
}

func TestEachLimitLoadsAtItsEdgeAndIsRefusedByNameJustOver(t *testing.T) {
	for _, e := range effectEdges {
		t.Run(e.name, func(t *testing.T) {
			t.Parallel()
			if _, err := effect.Parse("a.fx.yaml", []byte(e.file(e.limit))); err != nil {
				t.Errorf("at the edge: %v", err)
			}
			_, err := effect.Parse("a.fx.yaml", []byte(e.file(e.limit+1)))
			problems, _ := errors.AsType[effect.Problems](err)
			if len(problems) != 1 {
				t.Fatalf("just over, got %v, want one problem", err)
			}
			p := problems[0]
			if p.File != "a.fx.yaml" || p.Line == 0 && e.name != "file size" || !strings.HasSuffix(p.Key, e.key) {
				t.Errorf("%q lacks its file, its line or the key %q", p, e.key)
			}
			requireWords(t, p.Message, e.words())
		})
	}
}

func requireWords(t *testing.T, message string, words []string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(message, word) {
			t.Errorf("%.500q does not say %q", message, word)
		}
	}
}

func TestOnlySoManyProblemsAreReported(t *testing.T) {
	for name, item := range map[string]string{"unreadable": "{name: e#, rate: x}", "out of range": "{name: e#, rate: -1}"} {
		for count, says := range map[int]string{limits.Problems: "must be", 5 * limits.Problems: "the limit on those reported is 100"} {
			_, err := effect.Parse("a.fx.yaml", []byte(inEffect("emitters: "+list(count, item))))
			problems, _ := errors.AsType[effect.Problems](err)
			if want := min(count, limits.Problems+1); len(problems) != want {
				t.Fatalf("%d %s values gave %d problems, want %d", count, name, len(problems), want)
			}
			requireWords(t, problems[len(problems)-1].Message, []string{says})
		}
	}
}
