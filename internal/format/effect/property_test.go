package effect_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

var forgeText, mustParse, requireSame = effect.ForgeText, effect.MustParse, effect.RequireSame

func valuePaths(fx *effect.Effect) (paths []decl.Path) {
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, _ reflect.Value) {
		if s.Kind == decl.Value && !s.Linking {
			paths = append(paths, at)
		}
	})
	return paths
}

// change gives the setting another value that leaves the effect valid, if there is one.
func change(random *rand.Rand, fx *effect.Effect, at decl.Path) *effect.Effect {
	s, old, _ := decl.Find(fx, at)
	for range 300 {
		value := randomeffect.Value(random, s, fx)
		if changed := decl.WithValue(fx, at, value); !decl.Equal(value, old) && len(changed.Validate()) == 0 {
			return changed
		}
	}
	return fx
}

func changeSome(random *rand.Rand, fx *effect.Effect, count int) *effect.Effect {
	paths := valuePaths(fx)
	for range count {
		fx = change(random, fx, paths[random.IntN(len(paths))])
	}
	return fx
}

// filled gives an effect with every optional section, and an item in every list.
func filled() *effect.Effect {
	fx := effect.New()
	for again := true; again; {
		again = false
		decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
			switch {
			case s.Kind == decl.List && value.Len() == 0:
				fx = decl.WithValue(fx, at, reflect.Append(value, s.DefaultItem()))
				again = true
			case s.Kind == decl.Section && value.Kind() == reflect.Pointer && value.IsNil():
				section := reflect.New(s.Type.Elem())
				section.Elem().Set(s.DefaultItem())
				fx = decl.WithValue(fx, at, section)
				again = true
			case s.Required && value.IsZero():
				fx = decl.With(fx, at, "needed")
			}
		})
	}
	fx.Emitters[0].SubEmitters[0].Emitter = "child"
	fx.Emitters = append(fx.Emitters, effect.NewEmitter("child"), effect.NewEmitter("other child"))
	for _, kind := range []effect.ParameterType{"number", "color", "point"} {
		p := decl.New[effect.Parameter]()
		p.Name = string(kind)
		p.Type = kind
		fx.Parameters = append(fx.Parameters, p)
	}
	return fx
}

// changedPaths leaves out what filled adds only for other settings to name. The bloom comes last, as a
// parameter that it is bound to could not be changed.
func changedPaths(fx *effect.Effect) []decl.Path {
	var paths, last []decl.Path
	for _, at := range valuePaths(fx) {
		if at.Within("bloom") {
			last = append(last, at)
		} else if !slices.ContainsFunc([]decl.Path{"emitters[1]", "emitters[2]", "parameters[1]", "parameters[2]", "parameters[3]"}, at.Within) {
			paths = append(paths, at)
		}
	}
	return append(paths, last...)
}

func TestEverySettingSurvivesSaving(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		fx := filled()
		fx.Hold.End = 0.001 // which any duration holds
		for _, at := range changedPaths(fx) {
			switch at {
			case "hold.start": // It can move only once the end has.
				fx = decl.With(decl.With(fx, "duration", 1e6), "hold.end", 1e6)
			case "hold.end": // A late start leaves it no room.
				fx = decl.With(fx, "hold.start", fx.Hold.Start/2)
			}
			changed := change(random, fx, at)
			if s, _, _ := decl.Find(fx, at); changed == fx && len(s.Choices) != 1 {
				t.Fatalf("found no other value for %s", at)
			}
			fx = changed
		}
		first := string(new(effect.File).Bytes(fx))
		reopened := mustParse(t, first).Effect
		requireSame(t, reopened, fx)
		if second := string(new(effect.File).Bytes(reopened)); second != first {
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
		if at == "emitters[0].opacityOverLife" || len(decl.Get[effect.Frames](edited, at).Regions) > 0 {
			continue
		}
		if removed, added := linesChanged(text, saved); removed > 1 || added > 1 {
			t.Fatalf("changing %s took out %d lines and put in %d:\n%s", at, removed, added, saved)
		}
	}
}

var comment = regexp.MustCompile(`# [^\r\n]*`)

const anchored = `version: 1 # top
x-hot: &hot "#ff8000" # a shared colour
emitters:
  - &base
    name: a # the first
    speed: &range [1, 2]
    tint: *hot
    shape: &cone {type: cone, radius: *range}
    bursts: &bursts
      - {count: 5}
  - <<: *base # like the first
    name: b
    drag: &drag 2
  - name: c # the third
    shape: {<<: *cone, angle: 5}
    bursts: *bursts
    gravity: {x: *range, y: *drag}
`

func TestManyEditsKeepTheFileAsItWasStored(t *testing.T) {
	texts := effect.Spellings(t)
	texts["anchors"] = anchored
	for name, text := range texts {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(7, 8))
			file := mustParse(t, text)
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

func requireSameStorage(t *testing.T, before, after *effect.File) {
	t.Helper()
	hasBareLF := func(text string) bool { return strings.Count(text, "\n") > strings.Count(text, "\r\n") }
	if after.Encoding() != before.Encoding() || hasBareLF(after.Text()) && !hasBareLF(before.Text()) {
		t.Fatalf("the encoding or the line endings changed:\n%q", after.Text())
	}
	if json.Valid([]byte(after.Text())) != json.Valid([]byte(before.Text())) {
		t.Fatalf("JSON did not stay JSON:\n%s", after.Text())
	}
	// Only a file that is written afresh has its version moved to the top.
	if document, _ := yamltext.Parse(before.Text()); document.Root.Content[0].Value != "version" && strings.HasPrefix(after.Text(), "version") {
		t.Fatalf("the file was written afresh:\n%s", after.Text())
	}
	for _, kept := range comment.FindAllString(before.Text(), -1) {
		// That one belongs to a key of a curve, and goes with it.
		if !strings.Contains(after.Text(), kept) && kept != "# unseen at first" {
			t.Fatalf("the comment %q is lost:\n%s", kept, after.Text())
		}
	}
}

func TestDamagedTextIsRefusedOrSavedWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := forgeText(t)
	scraps := []string{"", "", "\n", " ", "\t", "- ", ": ", "#", "[", "]", "{", "}", ",", `"`, "&a ", "*a", "!!str ", "~", "? ", "|\n", "é", "<<: "}
	for range 500 {
		at := random.IntN(len(text) - 8)
		damaged := text[:at] + scraps[random.IntN(len(scraps))] + text[at+random.IntN(8):]
		file, err := effect.Parse("a.fx.yaml", []byte(damaged))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.fx.yaml:") {
				t.Fatalf("the message names no file: %v", err)
			}
			continue
		}
		if saved := string(file.Bytes(file.Effect)); saved != damaged {
			t.Fatalf("opening and saving changed\n%s\ninto\n%s", damaged, saved)
		}
		edited := changeSome(random, file.Effect, 3)
		requireSame(t, mustParse(t, string(file.Bytes(edited))).Effect, edited)
	}
}
