package document

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func openBolt(t *testing.T) *Document {
	p := newTeam(t)
	loaded, err := Load(p.path("bolt"))
	p.check(err)
	return loaded.Document // hit, its flash, sparks and smoke, and trail
}

func TestDeletingSeveralDisablesTheLinkedOnesInTheSameStep(t *testing.T) {
	d := openBolt(t)
	d.DeleteEmitters(4, 1, 3)
	if e := d.Effect().Emitters; len(e) != 4 || e[1].Enabled || !e[2].Enabled || e[3].Enabled || len(d.Overrides(0)) != 3 {
		t.Errorf("%d rows, with overrides %v", len(e), d.Overrides(0))
	}
	if d.Undo(); d.CanUndo() || len(d.Effect().Emitters) != 5 {
		t.Error("one undo did not take it all back")
	}
}

func TestALinkedRowKeepsItsOverrideWhileADragMovesOnlyAnother(t *testing.T) {
	d := openBolt(t)
	for _, start := range []float64{0.1, 0.2} {
		d.ReplaceSettled("emitters[1].start", decl.With(decl.With(d.Settled(), "emitters[1].start", start), "emitters[3].start", 0.5))
	}
	if e := d.Effect().Emitters; e[1].Start != 0.2 || e[3].Start != 0.5 || len(d.Overrides(0)) != 3 {
		t.Errorf("they start at %v and %v, with overrides %v", e[1].Start, e[3].Start, d.Overrides(0))
	}
}
