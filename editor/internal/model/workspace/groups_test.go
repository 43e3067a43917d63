package workspace

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
)

func TestMuteSoloAndColoursGoWithGroups(t *testing.T) {
	for name, c := range map[string]struct {
		do    func(w *Workspace)
		shown []bool
	}{
		"a muted group":             {func(w *Workspace) { w.ToggleMute(0) }, []bool{false, false, false, true}},
		"a solo group":              {func(w *Workspace) { w.ToggleSolo(0) }, []bool{true, true, true, false}},
		"muted within a solo group": {func(w *Workspace) { w.ToggleSolo(0); w.ToggleMute(1) }, []bool{true, false, true, false}},
		"solo within a muted group": {func(w *Workspace) { w.ToggleMute(0); w.ToggleSolo(2) }, []bool{true, false, true, false}},
		"its group is renamed":      {func(w *Workspace) { w.ToggleMute(2); _ = w.Document().RenameEmitter(0, "h") }, []bool{true, true, false, true}},
		"it is ungrouped":           {func(w *Workspace) { w.ToggleMute(2); _ = w.Document().Ungroup(0) }, []bool{true, false, true}},
		"it is grouped, and undone": {func(w *Workspace) { w.ToggleMute(3); _, _ = w.Document().Group(3); w.Document().Undo() }, []bool{true, true, true, false}},
	} {
		t.Run(name, func(t *testing.T) {
			doc := document.New()
			doc.DeleteEmitter(0)
			if _, err := doc.Paste(document.EmittersPath, "[{name: g, emitters: [{name: a}, {name: b}]}, {name: c}]"); err != nil {
				t.Fatal(err)
			}
			w := New(doc)
			colour := w.EmitterColor(2)
			c.do(w)
			var shown []bool
			for i := range w.Effect().Emitters {
				shown = append(shown, w.IsShown(i))
			}
			if got := w.EmitterColor(len(shown) - 2); !slices.Equal(shown, c.shown) || got != colour {
				t.Errorf("shown %v, want %v; the colour of b went from %v to %v", shown, c.shown, colour, got)
			}
		})
	}
}

func TestAnEditElsewhereLeavesAGroupFolded(t *testing.T) {
	doc := document.New()
	if _, err := doc.Paste(document.EmittersPath, "[{name: g, emitters: [{name: a}, {name: b}]}, {name: c}]"); err != nil {
		t.Fatal(err)
	}
	w := New(doc)
	w.ToggleFold(1)
	w.Select(4)
	if _, err := doc.Group(0); err != nil || w.Selected() != 5 || !w.IsFolded(2) {
		t.Errorf("after a row was added above: %v, row %d is selected, and folded is %v", err, w.Selected(), w.IsFolded(2))
	}
	doc.DeleteEmitter(5)
	if w.Selected() != 2 || !w.IsFolded(2) {
		t.Errorf("after the last row went: row %d is selected, and folded is %v", w.Selected(), w.IsFolded(2))
	}
}
