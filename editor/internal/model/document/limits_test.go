package document

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func withEmitters(count int) *Document {
	fx := effect.New()
	for i := range count {
		e := effect.NewEmitter(fmt.Sprint("e", i))
		e.Capacity = 10
		fx.Emitters = append(fx.Emitters, e)
	}
	return start(fx, storage{file: &effect.File{}})
}

func TestAnEditPastALimitIsRefusedAndExplained(t *testing.T) {
	for _, c := range []struct {
		name, want string
		edit       func(*Document)
	}{
		{"duplicate", "1000", func(d *Document) { d.DuplicateEmitter(0) }},
		{"add a child", "1000", func(d *Document) { d.AddSubEmitter(0, "") }},
		{"rename", "256", func(d *Document) { _ = d.RenameEmitter(0, strings.Repeat("a", limits.NameLength+1)) }},
		{"set", "Duration", func(d *Document) { d.Set("duration", -1.0) }},
	} {
		d, why := withEmitters(limits.Emitters), ""
		before := d.Effect()
		d.OnRefused = func(p effect.Problem) { why = p.Error() }
		c.edit(d)
		if d.Effect() != before || d.CanUndo() || !strings.Contains(why, c.want) {
			t.Errorf("%s: changed %v, with the reason %q; want %q in it", c.name, d.Effect() != before, why, c.want)
		}
	}
}

func TestUndoKeepsTheLatestStepsWithinItsLimits(t *testing.T) {
	for emitters, want := range map[int]int{1: limits.UndoSteps, 500: limits.UndoEmitters / 500} {
		d := withEmitters(emitters)
		const forgotten = 3
		for seed := range int64(want + forgotten) {
			d.current = decl.With(d.current, "seed", seed+1) // Set would take a while to validate each.
			d.EndGesture()
		}
		undone := 0
		for ; d.CanUndo(); undone++ {
			d.Undo()
		}
		if undone != want || d.Effect().Seed != forgotten {
			t.Errorf("%d emitters: %d steps led back to seed %d, want %d to %d", emitters, undone, d.Effect().Seed, want, forgotten)
		}
	}
}
