package effect

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// regrouped gives the effect with its rows in another order. "a>g/a" moves or renames one, and "+g" is a new group.
func regrouped(fx *Effect, order string) *Effect {
	var rows []Emitter
	for word := range strings.FieldsSeq(order) {
		old, name, moves := strings.Cut(word, ">")
		row := NewGroup(strings.TrimPrefix(old, "+"))
		if index := fx.EmitterIndex(EmitterName(old)); index >= 0 {
			row = fx.Emitters[index]
		}
		if moves {
			row.Name = name
		}
		row.Group = row.Name[:max(strings.LastIndex(row.Name, Separator), 0)]
		rows = append(rows, row)
	}
	edited, _ := decl.With(fx, emittersKey, rows).Expanded()
	return edited
}

func requireSaved(t *testing.T, file *File, edited *Effect, want string, history ...*Effect) {
	t.Helper()
	saved, err := file.Rewritten("", edited, history...)
	if err != nil {
		t.Fatal(err)
	}
	if saved.text != want || saved.LostComments() || !Same(withImpact(t, saved.text).Effect, edited) {
		t.Errorf("saved, with comments lost %v:\n%s\nwant:\n%s", saved.LostComments(), saved.text, want)
	}
}

func TestARowTakesItsTextIntoAndOutOfAGroup(t *testing.T) {
	const (
		a    = "# About a.\n- name: a # Beside.\n  size: 1\n\n  rate:   3\n  # Under a.\n"
		b    = "- {name: b} # Beside b.\n"
		link = "- name: l\n  effect: ../shared/impact.fx.yaml # Shared.\n"
		g    = "# About g.\n- name: g\n  emitters:\n"
	)
	in := func(depth int, text string) string {
		return strings.Join(indented(strings.Repeat("    ", depth), text), "")
	}
	head := "emitters:\n"
	for name, c := range map[string]struct{ text, order, want string }{
		"in":            {head + link + a + g + in(1, b), "l g g/b a>g/a", head + link + g + in(1, b+a)},
		"out":           {head + g + in(1, b+a) + link, "g/a>a g g/b l", head + a + g + in(1, b) + link},
		"the last out":  {head + g + in(1, a), "g g/a>a", head + strings.Replace(g, "emitters:", "emitters: []", 1) + a},
		"the first in":  {head + "- name: g\n  emitters: []\n" + a, "g a>g/a", head + "- name: g\n  emitters:\n" + in(1, a)},
		"into a new":    {head + a + b + link, "+h a>h/a l>h/l b", head + "- name: h\n  emitters:\n" + in(1, a+link) + b},
		"ungrouped":     {head + g + in(1, a+b), "g/a>a g/b>b", head + a + b},
		"inside out":    {head + g + in(1, a+"- name: h\n  emitters:\n"+in(1, b)), "g/h>h g/h/b>h/b g>h/g g/a>h/g/a", head + "- name: h\n  emitters:\n" + in(1, b+g) + in(2, a)},
		"a group named": {head + g + in(1, a+b), "g>k g/a>k/a g/b>k/b", head + strings.Replace(g, "name: g", "name: k\n  seed: 5", 1) + in(1, a+b)},
		"into brackets": {
			head + b + "- {name: g, emitters: [{name: c}]}\n", "g g/c b>g/b",
			head + "- {name: g, emitters: [{name: c},\n                       # Beside b.\n                       {name: b}]}\n",
		},
		"from brackets": {
			head + "- name: g\n  emitters: [\n    {name: c},\n    # Above.\n    {name:  b} # Beside b.\n  ]\n", "g g/c g/b>b",
			head + "- name: g\n  emitters: [\n    {name: c}\n  ]\n# Above.\n- {name:  b} # Beside b.\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "a group named" {
				c.text = strings.Replace(c.text, "name: g", "name: g\n  seed: 5", 1)
			}
			for _, newline := range []string{"\n", "\r\n"} {
				file := withImpact(t, strings.ReplaceAll(c.text, "\n", newline))
				edited, want := regrouped(file.Effect, c.order), strings.ReplaceAll(c.want, "\n", newline)
				requireSaved(t, file, edited, want)
				requireSaved(t, file, edited, want, edited)
			}
		})
	}
}

func indented(indent, text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line != "\n" {
			line = indent + line
		}
		lines = append(lines, line)
	}
	return lines
}

func TestAnUnpackedLinkKeepsItsComments(t *testing.T) {
	file := withImpact(t, projectileText)
	saved, err := file.Rewritten("", file.Effect.Unpacked(3))
	if err != nil || saved.LostComments() || !strings.Contains(saved.text, "# Few.\n      - {name: smoke, rate: 5}\n  # Poison.\n  - name: impact\n") {
		t.Errorf("%v, in:\n%s", err, saved.text)
	}
}

func TestAnEditChangesOnlyItsOwnOverride(t *testing.T) {
	const head = "name: v\nextends: ../shared/impact.fx.yaml # Mine.\n"
	const block = head + `overrides:
  # The same as the other file's, on purpose.
  smoke.rate: 0
  sparks.Position.X: 1 # Across.
  sparks.position.y: 2
  sparks.shape: {radius: 3, angle: 9}
  sparks.shape.arc: 90
  sparks.bursts.0.count: 7 # Many.
  smoke.forces: [{strength: 2}]
  smoke.size_over_life: [0, 1]
`
	const parameters = head + "parameters:\n  - {name: team} # Later.\n  - {name: own}\n  - {name: power, value: 3} # More.\n"
	for _, c := range []struct {
		text     string
		path     decl.Path
		value    any
		old, new string
	}{
		{block, "emitters[1].drag", Constant(2), "[0, 1]\n", "[0, 1]\n  smoke.drag: 2\n"},
		{block, "emitters[1].rate", Constant(2), "rate: 0", "rate: 2"},
		{block, "emitters[0].position", Vector{X: Constant(4), Y: Constant(2)}, "X: 1", "X: 4"},
		{block, "emitters[0].position", Vector{Y: Constant(2)}, "  sparks.Position.X: 1 # Across.\n", ""},
		{block, "emitters[0].shape.radius", Constant(5), "radius: 3", "radius: 5"},
		{block, "emitters[0].shape.radius", Constant(2), "radius: 3, ", ""},
		{block, "emitters[0].bursts[0].count", Constant(8), "count: 7", "count: 8"},
		{block, "emitters[0].bursts[0].count", Constant(5), "  sparks.bursts.0.count: 7 # Many.\n", ""},
		{block, "emitters[1].forces[0].strength", Constant(3), "strength: 2", "strength: 3"},
		{block, "emitters[1].forces", []Force{}, "  smoke.forces: [{strength: 2}]\n", ""},
		{head + "overrides:\n  # Above.\n  smoke.rate: 1 # Beside.\nloop: true\n", "emitters[1].rate", Constant(0), "overrides:\n  # Above.\n  smoke.rate: 1 # Beside.\n", ""},
		{head + "overrides: # Kept.\n  smoke.rate: 1 # Beside.\n", "emitters[1].rate", Constant(0), "# Kept.\n  smoke.rate: 1 # Beside.", "{} # Kept."},
		{head + "overrides: {\n  smoke.rate: 1, # Beside.\n  smoke.drag: 1\n}\n", "emitters[1].rate", Constant(0), "  smoke.rate: 1, # Beside.\n", ""},
		{parameters, "parameters[0].value", 1.0, "value: 3", "value: 1"},
		{parameters, "parameters[0].value", 2.0, "  - {name: power, value: 3} # More.\n", ""},
		{parameters, "parameters[2].max", 2.0, "own}", "own, max: 2}"},
	} {
		file := withImpact(t, c.text)
		edited, problems := decl.With(file.Effect, c.path, c.value).Absorbed(file.Effect)
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		requireSaved(t, file, edited, strings.Replace(c.text, c.old, c.new, 1), edited)
	}
}

func TestAVariantDoesNotCopyWhatItsBaseHasSinceChanged(t *testing.T) {
	const text = "extends: ../shared/impact.fx.yaml # Mine.\nname: v\n"
	file := withImpact(t, text)
	edited, err := file.Effect.Relinked(func(EffectFile) (*Effect, error) { return decl.With(file.Effect.Base, "duration", 9.0), nil })
	if err != nil {
		t.Fatal(err)
	}
	for duration, want := range map[float64]string{9: text, 1: text + "duration: 1\n"} {
		if got := string(file.Bytes(decl.With(edited, "duration", duration))); got != want {
			t.Errorf("at %v it saves as\n%s", duration, got)
		}
	}
}

func TestAMovedFileKeepsItsOverridesAndGainsNone(t *testing.T) {
	const text = "emitters:\n  - name: a\n    effect: ../shared/impact.fx.yaml\n    overrides: {smoke.texture: ../shared/own.png}\n"
	file := withImpact(t, text)
	// From within that folder, the link's own texture has two spellings.
	moved := file.Effect.Relocated(func(name string) string {
		return strings.NewReplacer("../shared/art/", "", "../shared/", "../").Replace(name)
	})
	if got, want := string(file.Bytes(moved)), strings.ReplaceAll(text, "../shared/", "../"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAVariantsRangesReachTheLinksOfItsBase(t *testing.T) {
	files := folder{
		"base.fx.yaml":   "parameters: [{name: charge, max: 2}]\nemitters: [{name: a, effect: impact.fx.yaml, set: {power: {param: charge}}}]",
		"impact.fx.yaml": impactText,
		"main.fx.yaml":   "extends: base.fx.yaml\nparameters: [{name: charge, max: 3}]",
	}
	file, err := files.open()
	if err != nil {
		t.Fatal(err)
	}
	// The rate runs from 10 to 50 as power runs from 0 to 4.
	if got, want := file.Effect.Emitters[1].Rate, (Number{Min: 10, Max: 40, Param: "charge"}); got != want {
		t.Errorf("the rate is %v, want %v", got, want)
	}
	files["main.fx.yaml"] = strings.Replace(files["main.fx.yaml"], "3", "5", 1)
	if _, err := files.open(); err == nil || !strings.Contains(err.Error(), "no longer fit base.fx.yaml: emitters[0].set.power: must lie from 0 to 4") {
		t.Errorf("a range that the link refuses gives %v", err)
	}
}
