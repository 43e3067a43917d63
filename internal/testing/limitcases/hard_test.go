package limitcases

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// crowded gives 100 emitters in which every curve and gradient has 40 eased keys, to the last digit.
func crowded() *effect.Effect {
	random := rand.New(rand.NewPCG(1, 1))
	fx := effect.New()
	for i := range 100 {
		fx.Emitters = append(fx.Emitters, effect.NewEmitter(fmt.Sprint("emitter ", i)))
	}
	curve := func() (c curves.Curve) {
		for i := range 40 {
			c.Keys = append(c.Keys, curves.Key{Time: float64(i) / 39, Value: random.Float64(), Ease: curves.EaseInOut})
		}
		return c
	}
	decl.Walk(fx, func(_ decl.Path, _ *decl.Setting, value reflect.Value) {
		switch v := value.Addr().Interface().(type) {
		case *curves.Curve:
			*v = curve()
		case *effect.AxisCurves:
			*v = effect.AxisCurves{X: curve(), Y: curve(), PerAxis: true}
		case *curves.Gradient:
			for _, key := range curve().Keys {
				v.Stops = append(v.Stops, curves.Stop{Time: key.Time, Ease: key.Ease})
			}
		}
	})
	return fx
}

func TestAHundredEmittersWithFortyKeysInEveryCurveLoad(t *testing.T) {
	t.Parallel()
	if _, err := new(effect.File).Rewritten("a.fx.yaml", crowded()); err != nil {
		t.Fatal(err)
	}
}

func TestASaveThatWouldBeTooLargeLeavesTheFileAsItWas(t *testing.T) {
	t.Parallel()
	path, before := filepath.Join(t.TempDir(), "a.fx.yaml"), "version: 1 # mine\n"
	if err := os.WriteFile(path, []byte(before), 0o666); err != nil {
		t.Fatal(err)
	}
	fx, long := effect.New(), effect.Texture(strings.Repeat("火", limits.TextLength))
	for i := range limits.Emitters {
		e := effect.NewEmitter(fmt.Sprint(i))
		e.Texture, e.Shape.Texture = long, long
		fx.Emitters = append(fx.Emitters, e)
	}
	requireWords(t, fmt.Sprint(ondisk.Save(new(effect.File), path, fx)), []string{"cannot save", "larger than 16 MB"})
	if after, _ := os.ReadFile(path); string(after) != before {
		t.Errorf("the file now holds %.100q", after)
	}
}

// filling repeats a piece between a start and an end until the file is all but as large as may be.
func filling(start, piece, end string) func() string {
	return func() string {
		return start + strings.Repeat(piece, (limits.FileSize-len(start)-len(end))/len(piece)-2000/len(piece)) + end
	}
}

func joined(parts ...func() string) func() string {
	return func() (text string) {
		for _, part := range parts {
			text += part()
		}
		return text
	}
}

func repeated(start string, n int, item, between, end string) func() string {
	return func() string { return start + times(n, item, between) + end }
}

const (
	head    = "version: 1\nemitters:\n- name: a\n  rate: 1\n"
	aCurve  = "version: 1\nx-c: &c "
	nearAll = limits.Values - 100
)

// hardFiles are within the size limit, and aim at the slow paths of yaml.v3, the reader and saving.
var hardFiles = []struct {
	name string
	text func() string
}{
	{"100 emitters of 50-key curves", func() string { return string(new(effect.File).Bytes(crowded())) }},
	{"16 MB of values", filling(head+"x-a: &a [", "0,", "]")},
	{"16 MB of brackets", filling(head+"x-a: &a ", "[", "")},
	{"10,000 levels", repeated(head+"x-a: &a ", 9990, "[", "", strings.Repeat("]", 9990))},
	{"20,000 dashes deep", repeated(head+"x-a: &a\n", 20_000, "- ", "", "")},
	{"deep, many times", repeated(head+"x-a: &a [", 99, strings.Repeat("[", 9990)+strings.Repeat("]", 9990), ",", "]")},
	{"a million values", repeated(head+"x-a: &a [", nearAll, "0", ",", "]")},
	{"a million bare keys", repeated(head+"x-a: &a {", nearAll, "k#", ",", "}")},
	{"a million unknown keys", repeated(head, nearAll, "k#: 1", "\n", "")},
	{"a million duplicate keys", repeated(head, nearAll, "seed: 1", "\n", "")},
	{"half a million anchors", repeated(head, nearAll/2, "x-#: &a# 1", "\n", "")},
	{"a million commented items", repeated(head+"x-a: &a\n", nearAll, "- 1 \x23 a", "\n", "")},
	{"a million documents", repeated(head, nearAll, "---", "\n", "")},
	{"merges of another case", repeated(head+"  x-m: &m {BLEND: alpha}\n  <<: [", nearAll/2, "*m", ",", "]")},
	{"16 MB of empty lines", filling(head, "\n", "")},
	{"16 MB of comments", filling(head, "#\n", "")},
	{"comments under deep lists", func() string {
		return head + "x-a: &a\n" + strings.Repeat("- ", 9000) + "1\n" + strings.Repeat("#\n\n  #\n\n", limits.CommentLines/2) + "seed: 1"
	}},
	{"16 MB of one text", filling(head+"x-a: &a ", "a ", "")},
	{"16 MB of one number", filling(head+"seed: ", "0", "")},
	{"16 MB of one key", filling(head+"? ", "k", "\n: 1")},
	{"16 MB of one tag", filling(head+"x-a: &a !", "t", " 1")},
	{"a long prefix to many tags", joined(repeated("%TAG ! ", 4<<20, "t", "", "\n---\n"+head), repeated("x-a: &a [", 100_000, "!a 1", ",", "]"))},
	{"16 MB before a fault", filling(head, "\n", "\t]")},
	{"vast indentation", func() string { return "version: 1\nemitters:\n" + strings.Repeat(" ", 15<<20) + "- name: a\n" }},
	{"JSON escapes on one line", repeated(`{"version": 1, "a": [`, nearAll/2, `"é\/"`, ",", "]}")},
	{"a billion laughs", func() string {
		text := "version: 1\nx-0: &m0 [0]\n"
		for i := 1; i < 30; i++ {
			text += fmt.Sprintf("x-%d: &m%[1]d [*m%d, *m%[2]d]\n", i, i-1)
		}
		return text
	}},
	{"long numbers by alias", joined(repeated("version: 1\nx-n: &n +", 60, "0", "", "1\n"), repeated("x-c: &c [", 1000, "*n", ",", "]\n"), repeated("emitters: [", 250, "{name: e#, sizeOverLife: *c}", ",", "]"))},
	{"all the keys by alias", joined(repeated(aCurve+"[", 1000, "#", ",", "]\n"), repeated("emitters: [", 250, "{name: e#, sizeOverLife: *c}", ",", "]"))},
	{"all the keys on one line", func() string {
		return "{emitters: " + list(250, "{name: é#, sizeOverLife: "+list(1000, "[1,1]")+"}") + "}"
	}},
	{"all the forces", func() string { return spread("forces", "{strength: 2, volume: {}}", 20)(19_980) }},
	{"an anchor in each emitter", repeated("version: 1\nemitters:\n", 490, "- &e# {name: a#, sizeOverLife: "+list(250, "1")+"}\n- {<<: *e#, name: b#}", "\n", "")},
	{"wrong names among long ones", repeated("version: 1\nemitters:\n", 1000, "- {name: "+strings.Repeat("n", 250)+"#, subEmitters: [{emitter: "+strings.Repeat("m", 250)+"}]}", "\n", "")},
}

// upheaval reverses the emitters, adds one, and changes every key of their sizes: a save's most work.
func upheaval(fx *effect.Effect) *effect.Effect {
	emitters := slices.Clone(fx.Emitters)
	slices.Reverse(emitters)
	for i := range emitters {
		e := &emitters[i]
		e.Drag, e.SizeOverLife.X.Keys = effect.Constant(2), slices.Clone(e.SizeOverLife.X.Keys)
		for k := range e.SizeOverLife.X.Keys {
			e.SizeOverLife.X.Keys[k].Value += 0.5
		}
	}
	if len(emitters) < limits.Emitters {
		emitters = append(emitters, effect.NewEmitter("added"))
	}
	return decl.With(fx, "emitters", emitters)
}
