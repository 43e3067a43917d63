package document_test

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Each emitter's capacity tells it from the others, whatever it comes to be called.
const nestedRows = `emitters:
  - {name: a, capacity: 1, subEmitters: [{emitter: g/a}, {emitter: b}]}
  - {name: b, capacity: 2}
  - name: g
    emitters:
      - {name: a, capacity: 3, subEmitters: [{emitter: pop}]}
      - {name: h, emitters: [{name: c, capacity: 4, subEmitters: [{emitter: a}, {emitter: b}]}]}
      - {name: pop, capacity: 5}
`

func openRows(t *testing.T, text string) *document.Document {
	return openText(t, filepath.Join(t.TempDir(), "a.fx.yaml"), text)
}

// fingerprints gives, by capacity, an emitter's seed and then the capacities of those that it sets off.
func fingerprints(fx *effect.Effect) (all [6][]int64) {
	for i, e := range fx.Emitters {
		if e.IsEmitter() {
			all[e.Capacity] = []int64{fx.SeedOf(i)}
			for _, link := range fx.Graph().Children(i) {
				all[e.Capacity] = append(all[e.Capacity], int64(fx.Emitters[link.Child].Capacity))
			}
		}
	}
	return all
}

func rowNames(fx *effect.Effect) string {
	var names []string
	for _, e := range fx.Emitters {
		names = append(names, e.Name)
	}
	return strings.Join(names, ", ")
}

func TestRearrangingKeepsRandomChoicesAndSubEmitters(t *testing.T) {
	d, random := openRows(t, nestedRows), rand.New(rand.NewPCG(1, 2))
	want, made := fingerprints(d.Effect()), 0
	for range 300 {
		fx := d.Effect()
		row, other := random.IntN(len(fx.Emitters)), random.IntN(len(fx.Emitters))
		switch random.IntN(8) { // A refusal must leave all as it was, too.
		case 0:
			_, _ = d.Group(row, other)
		case 1:
			_, _ = d.MoveEmitters([]int{row}, document.LastSlot(fx, other))
		case 2:
			d.MoveEmitter(row, other)
		case 3:
			_ = d.RenameEmitter(row, []string{"a", "b", "g", "pop"}[random.IntN(4)])
		default:
			_ = d.Ungroup(row)
		}
		if d.Effect() != fx {
			made++
		}
		reread, err := effect.Parse("saved", []byte(textOf(d.Effect())))
		if err != nil {
			t.Fatal(err)
		}
		if got := fingerprints(reread.Effect); !slices.EqualFunc(got[:], want[:], slices.Equal) {
			t.Fatalf("got %v, want %v, from\n%s\nto\n%s", got, want, textOf(fx), textOf(d.Effect()))
		}
	}
	if made < 100 {
		t.Errorf("only %d edits were made", made)
	}
}

func TestGroupingWritesNoSeedsOnTheMembers(t *testing.T) {
	d := openRows(t, "emitters: [{name: a}, {name: b}, {name: c}]")
	if _, err := d.Group(2, 0); err != nil {
		t.Fatal(err)
	}
	expectEffect(t, d, "emitters: [{name: b}, {name: group, seed: 0, emitters: [{name: a}, {name: c}]}]")
	if err := d.Ungroup(1); err != nil {
		t.Fatal(err)
	}
	expectEffect(t, d, "emitters: [{name: b}, {name: a}, {name: c}]")
}

func TestACopyOfAGroupSetsOffItsOwnMembersWithNewChoices(t *testing.T) {
	for name, duplicate := range map[string]func(d *document.Document){
		"duplicate": func(d *document.Document) { d.DuplicateEmitter(2) },
		"paste":     func(d *document.Document) { _, _ = d.Paste("emitters[2]", d.Copy("emitters[2]")) },
	} {
		d := openRows(t, nestedRows)
		duplicate(d)
		fx := d.Effect()
		a, c := fx.EmitterIndex("g 2/a"), fx.EmitterIndex("g 2/h/c")
		if c < 0 || fx.Graph().Children(c)[0].Child != a || fx.SeedOf(a) == fx.SeedOf(3) {
			t.Errorf("%s gives\n%s", name, textOf(fx))
		}
	}
}

func TestDeletingAGroupTakesItsMembersAndWhatSetThemOff(t *testing.T) {
	d := openRows(t, nestedRows)
	d.DeleteEmitter(2)
	expectEffect(t, d, "emitters: [{name: a, capacity: 1, subEmitters: [{emitter: b}]}, {name: b, capacity: 2}]")
}

func TestARenameThatWouldHideASubEmittersTargetIsRefused(t *testing.T) {
	d := openRows(t, nestedRows)
	if err := d.RenameEmitter(6, "b"); err == nil || !strings.Contains(err.Error(), "g/h/c sets off b") || d.CanUndo() {
		t.Errorf("got %v, and %s", err, rowNames(d.Effect()))
	}
}

func TestAMemberIsOfferedChildrenByTheNamesThatItUses(t *testing.T) {
	d := openRows(t, nestedRows)
	if got, want := document.PossibleChildren(d.Effect(), 5), []effect.EmitterName{"b", "a", "pop"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	d.AddSubEmitter(5, "")
	if got, want := rowNames(d.Effect()), "a, b, g, g/a, g/h, g/h/c, g/h/c child, g/pop"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
