package document

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const ratePath decl.Path = "emitters[0].rate"

func rate(d *Document) float64 { return d.Effect().Emitters[0].Rate.Min }

func names(d *Document) (all []string) {
	for _, e := range d.Effect().Emitters {
		all = append(all, e.Name)
	}
	return all
}

func TestHistoryGoesByGesture(t *testing.T) {
	drag := func(rates ...float64) func(*Document) {
		return func(d *Document) {
			for _, r := range rates {
				d.Change(ratePath, effect.Constant(r))
			}
		}
	}
	end := (*Document).EndGesture
	cancel := (*Document).CancelGesture
	undo := (*Document).Undo
	redo := (*Document).Redo
	type acts = []func(*Document)
	for _, c := range []struct {
		name                    string
		acts                    acts
		rate                    float64 // a new effect has 30
		canUndo, canRedo, dirty bool
	}{
		{"a drag shows at once", acts{drag(1, 2)}, 2, true, false, true},
		{"a drag is one step", acts{drag(1, 2, 3), end, undo}, 30, false, true, false},
		{"two drags are two steps", acts{drag(1, 2), end, drag(3, 4), end, undo}, 2, true, true, true},
		{"redo makes the whole drag again", acts{drag(1, 2), end, undo, redo}, 2, true, false, true},
		{"a drag that comes back is no step", acts{drag(1, 30), end}, 30, false, false, false},
		{"a cancelled drag is no step", acts{drag(1), cancel}, 30, false, false, false},
		{"an edit drops what was undone", acts{drag(1), end, undo, drag(2), end, redo}, 2, true, false, true},
		{"undo in a drag takes it back", acts{drag(1), end, drag(2), undo}, 1, true, true, true},
		{"undo with no history does nothing", acts{undo, redo}, 30, false, false, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := New()
			first := d.Effect()
			for _, act := range c.acts {
				act(d)
			}
			if rate(d) != c.rate || d.CanUndo() != c.canUndo || d.CanRedo() != c.canRedo || d.Dirty() != c.dirty {
				t.Errorf("rate %v, undo %v, redo %v, dirty %v; want %v, %v, %v, %v",
					rate(d), d.CanUndo(), d.CanRedo(), d.Dirty(), c.rate, c.canUndo, c.canRedo, c.dirty)
			}
			if first.Emitters[0].Rate != effect.Constant(30) {
				t.Error("an edit changed an earlier snapshot")
			}
		})
	}
}

func TestEmitterEditsAreSingleUndoSteps(t *testing.T) {
	before := []string{"emitter", "emitter 2", "emitter 3"}
	for name, c := range map[string]struct {
		edit func(*Document)
		want []string
	}{
		"add":       {func(d *Document) { d.AddEmitter() }, []string{"emitter", "emitter 2", "emitter 3", "emitter 4"}},
		"duplicate": {func(d *Document) { d.DuplicateEmitter(1) }, []string{"emitter", "emitter 2", "emitter 4", "emitter 3"}},
		"delete":    {func(d *Document) { d.DeleteEmitter(1) }, []string{"emitter", "emitter 3"}},
		"move down": {func(d *Document) { d.MoveEmitter(0, 2) }, []string{"emitter 2", "emitter 3", "emitter"}},
		"move up":   {func(d *Document) { d.MoveEmitter(2, 1) }, []string{"emitter", "emitter 3", "emitter 2"}},
		"rename":    {func(d *Document) { _ = d.RenameEmitter(0, " smoke ") }, []string{"smoke", "emitter 2", "emitter 3"}},
	} {
		d := New()
		d.AddEmitter()
		d.AddEmitter()
		c.edit(d)
		if !slices.Equal(names(d), c.want) {
			t.Errorf("%s gives %q, want %q", name, names(d), c.want)
		}
		d.Undo()
		if !slices.Equal(names(d), before) {
			t.Errorf("undoing %s gives %q", name, names(d))
		}
	}
}

func TestRenameKeepsTheSeedAndDuplicateChangesIt(t *testing.T) {
	d := New()
	seed := d.Effect().Emitters[0].OwnSeed()
	if err := d.RenameEmitter(0, "smoke"); err != nil {
		t.Fatal(err)
	}
	d.DuplicateEmitter(0)
	if e := d.Effect().Emitters; e[0].OwnSeed() != seed || e[1].OwnSeed() == seed {
		t.Errorf("from seed %d, the renamed has %d and its copy %d", seed, e[0].OwnSeed(), e[1].OwnSeed())
	}
}

func TestRenameRefusesEmptyAndTakenNames(t *testing.T) {
	d := New()
	d.AddEmitter()
	for _, name := range []string{" ", "emitter 2"} {
		if err := d.RenameEmitter(0, name); err == nil || names(d)[0] != "emitter" {
			t.Errorf("renaming to %q gives %q, %v", name, names(d), err)
		}
	}
}

func TestChoosingAPathGivesASubEmitterARate(t *testing.T) {
	d, sub := New(), effect.EmitterPath(0).Key("subEmitters").Index(0)
	d.AddSubEmitter(0, "")
	for _, c := range []struct {
		name string
		act  func()
		rate float64
	}{
		{"chosen", func() { d.Set(sub.Key("event"), "path") }, 10},
		{"undone in one step", d.Undo, 0},
		{"redone", d.Redo, 10},
		{"left", func() { d.Set(sub.Key("event"), "birth") }, 0},
		{"chosen with a rate per unit", func() { d.Set(sub.Key("ratePerUnit"), effect.Constant(2)); d.Set(sub.Key("event"), "path") }, 0},
	} {
		c.act()
		if d.Effect().Emitters[0].SubEmitters[0].Rate != effect.Constant(c.rate) {
			t.Errorf("%s: the rate is %v, want %v", c.name, d.Effect().Emitters[0].SubEmitters[0].Rate, c.rate)
		}
	}
}

func TestChoosingLifeGivesAChildARate(t *testing.T) {
	d, event := New(), effect.EmitterPath(0).Key("subEmitters").Index(0).Key("event")
	d.AddSubEmitter(0, "")
	for _, c := range []struct {
		name string
		act  func()
		rate float64
	}{
		{"chosen", func() { d.Set(event, "life") }, 20},
		{"undone in one step", d.Undo, 0},
		{"redone", d.Redo, 20},
		{"left", func() { d.Set(event, "birth") }, 0},
		{"chosen for one with births", func() { d.Set(effect.EmitterPath(1).Key("minAlive"), 2); d.Set(event, "life") }, 0},
	} {
		c.act()
		if got := d.Effect().Emitters[1].Rate; got != effect.Constant(c.rate) {
			t.Errorf("%s: the rate is %v, want %v", c.name, got, c.rate)
		}
	}
}
