package effect

import (
	"encoding/json"
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/yamltext"
)

// An inventor makes up values that a setting allows, in every form that its type has.
type inventor struct {
	*rand.Rand
	setting *decl.Setting
}

func pick[T any](in inventor, choices ...T) T { return choices[in.IntN(len(choices))] }

func some[T any](in inventor, most int, invent func() T) (items []T) {
	for range in.IntN(most + 1) {
		items = append(items, invent())
	}
	return items
}

func (in inventor) float() float64 {
	s := in.setting
	low, high := max(s.Min, -100), min(s.Max, 100)
	for {
		x := low + in.Float64()*(high-low)
		if x = pick(in, x, math.Round(x), math.Round(x*100)/100, 0, 1, 1e-7, s.Max); s.Allows(x) {
			return x
		}
	}
}

func (in inventor) single() float64 {
	if in.setting.Infinite && in.IntN(4) == 0 {
		return math.Inf(1)
	}
	return in.float()
}

func (in inventor) number() Number {
	return pick(in, Constant(in.single()), Number{Min: in.float(), Max: in.float()})
}

func (in inventor) text() string {
	if choices := in.setting.Choices; len(choices) > 0 {
		return pick(in, choices...)
	}
	return pick(in, "plain", "two words", "null", "No", "12", "1/2", "a: b", "a:b", "a, b]", "it's", `"so"`, " wide ",
		"Größe 🔥", "two\nlines", "*a", "-", "~", `a\b`, "\u2028", "<<") + pick(in, "", "", strconv.Itoa(in.IntN(1000)))
}

func (in inventor) color() color.NRGBA {
	return color.NRGBA{uint8(in.Uint32()), uint8(in.Uint32()), uint8(in.Uint32()), pick[uint8](in, 255, 0, 77)}
}

func (in inventor) curve() curves.Curve {
	curve := curves.Even(curves.Linear, some(in, 5, in.float)...)
	if in.IntN(2) == 0 {
		return curve
	}
	for i := range curve.Keys {
		key := &curve.Keys[i]
		key.Time, key.Ease = (float64(i)+in.Float64())/5, curves.Ease(in.IntN(int(curves.Bezier)+1))
		if key.Ease == curves.Bezier {
			key.Handles = [4]float64{in.Float64(), -1, 1, in.Float64()}
		}
	}
	return curve
}

func (in inventor) gradient() (gradient curves.Gradient) {
	for _, key := range in.curve().Keys {
		gradient.Stops = append(gradient.Stops, curves.Stop{Time: key.Time, Color: in.color(), Ease: key.Ease, Handles: key.Handles})
	}
	return gradient
}

// value needs a case for each type that has a codec.
func (in inventor) value() any {
	whole := func() int { return int(in.float()) }
	switch reflect.Zero(in.setting.Type).Interface().(type) {
	case bool:
		return in.IntN(2) == 0
	case string:
		return in.text()
	case float64:
		return in.single()
	case int:
		if choice, err := strconv.Atoi(in.text()); err == nil && len(in.setting.Choices) > 0 {
			return choice
		}
		return whole()
	case int64:
		return int64(in.float())
	case *int64:
		return pick(in, nil, new(int64(in.float())))
	case TimeStep:
		return pick(in, 0, 1.0/144, TimeStep(in.float()))
	case Number:
		return in.number()
	case Vector:
		return pick(in, Vector{}, Vector{Y: in.number()}, Vector{X: in.number(), Y: in.number(), Z: in.number()})
	case Scale:
		all := in.number()
		return pick(in, Scale{all, all, all}, Scale{all, Constant(1), in.number()})
	case Size:
		return pick(in, Size{X: in.number()}, Size{X: in.number(), Y: in.number(), PerAxis: true})
	case Color:
		from := in.color()
		return Color{From: from, To: pick(in, from, in.color())}
	case curves.Curve:
		return in.curve()
	case AxisCurves:
		return pick(in, AxisCurves{X: in.curve()}, AxisCurves{X: in.curve(), Y: in.curve(), PerAxis: true})
	case curves.Gradient:
		return in.gradient()
	case Texture:
		return pick[Texture](in, "", "builtin:ring", "../art/a b.png", "/art/1.png", "C:/art/é.png", "2.png")
	case Frames:
		regions := some(in, 3, func() Region { return Region{in.IntN(9), in.IntN(9), 1 + in.IntN(9), 1 + in.IntN(9)} })
		return pick(in, Frames{Columns: 1 + in.IntN(8), Rows: 1 + in.IntN(8)}, Frames{Regions: regions})
	case Sequence:
		return Sequence(some(in, 6, whole))
	}
	panic(fmt.Sprintf("the inventor has no case for %v", in.setting.Type))
}

func valuePaths(fx *Effect) (paths []decl.Path) {
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, _ reflect.Value) {
		if s.Kind == decl.Value {
			paths = append(paths, at)
		}
	})
	return paths
}

// change gives the setting another value that leaves the effect valid, if there is one.
func change(random *rand.Rand, fx *Effect, at decl.Path) *Effect {
	s, old, _ := decl.Find(fx, at)
	for range 30 {
		value := reflect.ValueOf(inventor{random, s}.value())
		if changed := decl.WithValue(fx, at, value); !decl.Equal(value, old) && len(changed.Validate()) == 0 {
			return changed
		}
	}
	return fx
}

func changeSome(random *rand.Rand, fx *Effect, count int) *Effect {
	paths := valuePaths(fx)
	for range count {
		fx = change(random, fx, paths[random.IntN(len(paths))])
	}
	return fx
}

// filled gives an effect with every optional section, and an item in every list.
func filled() *Effect {
	fx := New()
	for again := true; again; {
		again = false
		decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
			switch {
			case s.Kind == decl.List && value.Len() == 0:
				fx, again = decl.WithValue(fx, at, reflect.Append(value, s.DefaultItem())), true
			case s.Kind == decl.Section && value.Kind() == reflect.Pointer && value.IsNil():
				section := reflect.New(s.Type.Elem())
				section.Elem().Set(s.DefaultItem())
				fx, again = decl.WithValue(fx, at, section), true
			case s.Required && value.IsZero():
				fx = decl.With(fx, at, "needed")
			}
		})
	}
	return fx
}

func TestEverySettingSurvivesSaving(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		fx := filled()
		for _, at := range valuePaths(fx) {
			changed := change(random, fx, at)
			if s, _, _ := decl.Find(fx, at); changed == fx && len(s.Choices) != 1 {
				t.Fatalf("found no other value for %s", at)
			}
			fx = changed
		}
		first := string(new(File).Bytes(fx))
		reopened := mustParse(t, first).Effect
		requireSame(t, reopened, fx)
		if second := string(new(File).Bytes(reopened)); second != first {
			t.Fatalf("saved\n%s\nand then\n%s", first, second)
		}
	}
}

// linesChanged counts the lines taken out and put in, between the first change and the last.
func linesChanged(before, after string) (removed, added int) {
	a, b := strings.Split(before, "\n"), strings.Split(after, "\n")
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a), len(b)
}

func TestOneValueChangesOneLine(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	text := forgeText(t)
	file := mustParse(t, text)
	for _, at := range slices.Repeat(valuePaths(file.Effect), 3) {
		edited := change(random, file.Effect, at)
		saved := string(file.Bytes(edited))
		requireSame(t, mustParse(t, saved).Effect, edited)
		// These two are lists with a line for each item.
		if at == "emitters[0].opacityOverLife" || len(decl.Get[Frames](edited, at).Regions) > 0 {
			continue
		}
		if removed, added := linesChanged(text, saved); removed > 1 || added > 1 {
			t.Fatalf("changing %s took out %d lines and put in %d:\n%s", at, removed, added, saved)
		}
	}
}

var comment = regexp.MustCompile(`# [^\r\n]*`)

func TestManyEditsKeepTheFileAsItWasStored(t *testing.T) {
	for _, s := range spellings(t) {
		t.Run(s.name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(7, 8))
			file := mustParse(t, s.text)
			for range 25 {
				edited := changeSome(random, file.Effect, 1+random.IntN(12))
				emitters := slices.Clone(edited.Emitters)
				for i := range emitters {
					// As the editor does on renaming.
					if old := &file.Effect.Emitters[i]; emitters[i].Name != old.Name {
						emitters[i].Seed = new(old.OwnSeed())
					}
				}
				random.Shuffle(len(emitters), reflect.Swapper(emitters))
				edited = decl.With(edited, "emitters", emitters)
				reopened := mustParse(t, string(file.Bytes(edited)))
				requireSame(t, reopened.Effect, edited)
				requireSameStorage(t, file, reopened)
			}
		})
	}
}

func requireSameStorage(t *testing.T, before, after *File) {
	t.Helper()
	hasBareLF := func(text string) bool { return strings.Count(text, "\n") > strings.Count(text, "\r\n") }
	if after.encoding != before.encoding || hasBareLF(after.text) && !hasBareLF(before.text) {
		t.Fatalf("the encoding or the line endings changed:\n%q", after.text)
	}
	if json.Valid([]byte(after.text)) != json.Valid([]byte(before.text)) {
		t.Fatalf("JSON did not stay JSON:\n%s", after.text)
	}
	// Only a file that is written afresh has its version moved to the top.
	if document, _ := yamltext.Parse(before.text); document.Root.Content[0].Value != versionKey && strings.HasPrefix(after.text, versionKey) {
		t.Fatalf("the file was written afresh:\n%s", after.text)
	}
	for _, kept := range comment.FindAllString(before.text, -1) {
		// That one belongs to a key of a curve, and goes with it.
		if !strings.Contains(after.text, kept) && kept != "# unseen at first" {
			t.Fatalf("the comment %q is lost:\n%s", kept, after.text)
		}
	}
}
