package effect_test

import (
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

const (
	sharedPart = `duration: 1
bloom: {strength: {param: power}}
parameters: [{name: power, value: 2, max: 4}, {name: team, type: color}, {name: at, type: point}]
emitters:
  - name: sparks
    rate: {param: power, from: 10, to: 50}
    tint: {param: team}
    position: {param: at}
    texture: art/spark.png
    bursts: [{count: 5}, {time: 0.5}]
    forces: [{strength: 2}]
    subEmitters: [{emitter: haze/smoke}]
  - {name: haze, emitters: [{name: smoke}]}
`
	linkingText = `name: bolt # 0
parameters:
  - {name: charge} # 1
  - {name: side, type: color}
emitters:
  # 2
  - name: outer
    emitters:
      - name: inner # 3
        emitters:
          - {name: motes, rate: 40} # 4
          - name: near
            effect: ../shared/part.fx.yaml # 5
            overrides: {sparks.drag: 1}
      - name: core # 6
        bursts:
          - {count: 2} # 7
  - name: impact
    effect: ../shared/part.fx.yaml
    set: {power: {param: charge, from: 1, to: 3}, team: {param: side}} # 8
    overrides:
      haze/smoke.tint: {param: side}
      haze/smoke.gravity.y: -1
      sparks.shape: {radius: 3}
      sparks.forces: [{strength: 3}]
`
	variantText = `extends: bolt.fx.yaml # 0
bloom: {radius: 2}
parameters:
  - {name: side, color: "#0f0"}
  - {name: charge, value: 0.5}
overrides:
  impact/sparks.size: 2
  outer/inner.start: 1
emitters:
  - {name: own} # 1
`
)

func parseAmong(text string, others map[string]string) (*effect.File, error) {
	return effect.ParseLinked("a.fx.yaml", []byte(text), effect.NewLoader("a.fx.yaml", func(name string) ([]byte, error) {
		if text, ok := others[name]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}))
}

func mustLink(t *testing.T, text string) *effect.File {
	t.Helper()
	file, err := parseAmong(text, map[string]string{"../shared/part.fx.yaml": sharedPart, "bolt.fx.yaml": linkingText})
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return file
}

// editable leaves out the names, which other settings follow.
func editable(fx *effect.Effect) []decl.Path {
	return slices.DeleteFunc(valuePaths(fx), func(at decl.Path) bool { return strings.HasSuffix(string(at), "].name") })
}

// absorbedChange edits a setting as the editor does, and holds that the edit is kept.
func absorbedChange(t *testing.T, random *rand.Rand, fx *effect.Effect, at decl.Path) *effect.Effect {
	t.Helper()
	s, _, _ := decl.Find(fx, at)
	value := randomeffect.Value(random, s, fx)
	edited, problems := decl.WithValue(fx, at, value).Absorbed(fx)
	if len(problems) > 0 || len(edited.Validate()) > 0 {
		return fx
	}
	if _, got, _ := decl.Find(edited, at); !decl.Equal(got, value) {
		t.Fatalf("%s was set to %v, and is %v", at, value, got)
	}
	return edited
}

func TestOneValueChangesOneLineInGroupsLinksAndVariants(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{linkingText, variantText} {
		file := mustLink(t, text)
		paths := editable(file.Effect)
		for range 150 {
			at := paths[random.IntN(len(paths))]
			edited := absorbedChange(t, random, file.Effect, at)
			saved := string(file.Bytes(edited))
			requireSame(t, mustLink(t, saved).Effect, edited)
			// Regions take a line each, and so do the axes that are overridden singly.
			if len(decl.Get[effect.Frames](edited, at).Regions) > 0 || strings.HasSuffix(string(at), ".gravity") {
				continue
			}
			if removed, added := linesChanged(text, saved); removed > 1 || added > 1 {
				t.Fatalf("changing %s took out %d lines and put in %d:\n%s", at, removed, added, saved)
			}
		}
	}
}

// moveRow puts one of the file's own emitters that no other sets off at the start of a group, or of its own rows.
func moveRow(random *rand.Rand, fx *effect.Effect) *effect.Effect {
	from, group := random.IntN(len(fx.Emitters)), random.IntN(len(fx.Emitters))
	row, rows := fx.Emitters[from], slices.Clone(fx.Emitters)
	if row.Linked || !row.IsEmitter() {
		return fx
	}
	own := row.OwnName()
	row.Group = ""
	at := len(rows)
	if rows[group].Kind == effect.KindGroup && !rows[group].Linked {
		row.Group, at = rows[group].Name, group+1
	}
	row.Name = effect.FullName(row.Group, own)
	if at > from {
		at--
	}
	rows = slices.Insert(slices.Delete(rows, from, from+1), at, row)
	if moved, problems := decl.With(fx, "emitters", rows).Absorbed(fx); len(problems) == 0 && len(moved.Validate()) == 0 {
		return moved
	}
	return fx
}

func TestManyEditsOfPartsReadBackAndKeepTheComments(t *testing.T) {
	for _, text := range []string{linkingText, variantText} {
		file := mustLink(t, text)
		for seed := range uint64(8) {
			random := rand.New(rand.NewPCG(seed, 3))
			history := []*effect.Effect{file.Effect}
			for range 30 {
				fx := history[len(history)-1]
				paths := editable(fx)
				history = append(history, absorbedChange(t, random, fx, paths[random.IntN(len(paths))]))
				if random.IntN(2) == 0 {
					history = append(history, moveRow(random, history[len(history)-1]))
				}
			}
			edited := history[len(history)-1]
			for _, known := range [][]*effect.Effect{nil, history} {
				saved, err := file.Rewritten("", edited, known...)
				if err != nil {
					t.Fatal(err)
				}
				requireSame(t, mustLink(t, saved.Text()).Effect, edited)
				if got, want := comment.FindAllString(saved.Text(), -1), comment.FindAllString(text, -1); len(got) != len(want) {
					t.Fatalf("seed %d: of the comments %q, these are left:\n%s", seed, want, saved.Text())
				}
			}
			requireUnpacks(t, file, edited)
		}
	}
}

func requireUnpacks(t *testing.T, file *effect.File, fx *effect.Effect) {
	t.Helper()
	flat := fx.Flattened()
	requireSame(t, mustParse(t, string(file.Bytes(flat))).Effect, flat)
	for link := -1; link < len(fx.Emitters); link++ {
		if link < 0 && fx.Base != nil || link >= 0 && fx.Emitters[link].Kind == effect.KindLink && !fx.Emitters[link].Linked {
			requireSame(t, fx.Unpacked(link).Flattened(), flat)
		}
	}
}

func TestRevertingEachEditOfLinkedRowsLeavesNoOverride(t *testing.T) {
	for _, text := range []string{"name: v\nextends: bolt.fx.yaml\n", "emitters:\n  - {name: a, effect: bolt.fx.yaml, set: {charge: 0.5}}\n"} {
		file := mustLink(t, text)
		fx := file.Effect
		paths := slices.DeleteFunc(editable(fx), func(at decl.Path) bool {
			row, ok := at.IndexIn("emitters")
			return !ok || !fx.Emitters[row].Linked
		})
		random := rand.New(rand.NewPCG(4, 5))
		var edited []decl.Path
		for range 60 {
			edited = append(edited, paths[random.IntN(len(paths))])
			fx = absorbedChange(t, random, fx, edited[len(edited)-1])
		}
		if taken := len(fx.Overrides) + len(fx.Emitters[0].Overrides); taken < 20 {
			t.Fatalf("only %d edits were taken", taken)
		}
		for _, at := range edited {
			inherited, _ := fx.Inherited(at)
			fx, _ = decl.WithValue(fx, at, inherited).Absorbed(fx)
		}
		if saved := string(file.Bytes(fx)); saved != text {
			t.Errorf("it saves as\n%s", saved)
		}
	}
}

// FuzzLinks holds that any three files are refused by name, or else take an edit, save and flatten.
func FuzzLinks(f *testing.F) {
	f.Add(linkingText, variantText, sharedPart, uint8(0))
	f.Add(variantText, linkingText, sharedPart, uint8(1))
	f.Add("x-o: &o {sparks.rate: 1}\nemitters: [{name: a, effect: ../shared/part.fx.yaml, overrides: {<<: *o, haze.start: 1}}]", "", sharedPart, uint8(2))
	f.Add(variantText, "extends: a.fx.yaml", "", uint8(3))
	f.Fuzz(func(t *testing.T, text, bolt, part string, seed uint8) {
		others := map[string]string{"bolt.fx.yaml": bolt, "../shared/part.fx.yaml": part}
		file, err := parseAmong(text, others)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.fx.yaml:") {
				t.Fatalf("the message names no file: %v", err)
			}
			return
		}
		if saved := string(file.Bytes(file.Effect)); saved != text {
			t.Fatalf("opening and saving changed\n%q\ninto\n%q", text, saved)
		}
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		edited := file.Effect
		for range 3 {
			paths := editable(edited)
			edited = absorbedChange(t, random, edited, paths[random.IntN(len(paths))])
		}
		saved := string(file.Bytes(edited))
		reopened, err := parseAmong(saved, others)
		if err != nil {
			t.Fatalf("%v\nin:\n%s", err, saved)
		}
		requireSame(t, reopened.Effect, edited)
		requireUnpacks(t, file, edited)
	})
}
