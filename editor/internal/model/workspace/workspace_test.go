package workspace

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func threeEmitters() *Workspace {
	doc := document.New()
	doc.AddEmitter()
	doc.AddEmitter()
	return New(doc)
}

func TestShownEmittersFollowMuteAndSolo(t *testing.T) {
	for _, c := range []struct {
		name string
		act  func(*Workspace)
		want []bool
	}{
		{"mute hides one", func(w *Workspace) { w.ToggleMute(1) }, []bool{true, false, true}},
		{"mute again shows it", func(w *Workspace) { w.ToggleMute(1); w.ToggleMute(1) }, []bool{true, true, true}},
		{"solo beats mute", func(w *Workspace) { w.ToggleMute(1); w.ToggleSolo(1) }, []bool{false, true, false}},
		{"the whole effect cannot be solo", func(w *Workspace) { w.ToggleSolo(WholeEffect) }, []bool{true, true, true}},
		{"mute follows a move", func(w *Workspace) { w.ToggleMute(0); w.Document().MoveEmitter(0, 2) }, []bool{true, true, false}},
		{"mute follows a rename", func(w *Workspace) { w.ToggleMute(0); _ = w.Document().RenameEmitter(0, "x") }, []bool{false, true, true}},
		{"solo goes with its emitter", func(w *Workspace) { w.ToggleSolo(0); w.Document().DeleteEmitter(0) }, []bool{true, true}},
		{"opening forgets them", func(w *Workspace) { w.ToggleMute(0); w.Open(document.New()) }, []bool{true}},
	} {
		w := threeEmitters()
		c.act(w)
		var got []bool
		for i := range w.Effect().Emitters {
			got = append(got, w.IsShown(i))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: shown %v, want %v", c.name, got, c.want)
		}
	}
}

func TestLookingNeverChangesTheFile(t *testing.T) {
	w := New(document.New())
	w.Subscribe(Edited|Saved, func() { t.Error("an edit was published") })
	w.ToggleMute(0)
	w.ToggleSolo(0)
	w.SetCounts([]int{5})
	w.Select(WholeEffect)
	if w.Document().Dirty() || w.Document().CanUndo() {
		t.Error("the document changed")
	}
}

func TestUndoRevealsWhatItChanged(t *testing.T) {
	const path = "emitters[2].opacityOverLife"
	w, reveals := threeEmitters(), 0
	w.Subscribe(Revealed, func() { reveals++ })
	w.Document().Set(path, curves.Even(curves.Linear, 0, 1))
	w.Document().Undo()
	if curve, _ := w.CurvePath(); w.Selected() != 2 || w.RevealedPath() != path || curve != path || reveals != 1 {
		t.Errorf("selected %d, revealed %q %d times, curve %q", w.Selected(), w.RevealedPath(), reveals, curve)
	}
}

func TestSelectionAndCurveStayOnWhatExists(t *testing.T) {
	w := threeEmitters()
	w.ChooseCurve("emitters[0].opacityOverLife")
	w.Select(2)
	for _, want := range []struct {
		selected int
		curve    string
	}{{1, "emitters[1].opacityOverLife"}, {0, "emitters[0].opacityOverLife"}, {WholeEffect, ""}} {
		w.Document().DeleteEmitter(w.Selected())
		if curve, _ := w.CurvePath(); w.Selected() != want.selected || string(curve) != want.curve {
			t.Errorf("selected %d with curve %q, want %+v", w.Selected(), curve, want)
		}
	}
}

func TestAWarningOutlastsOtherMessages(t *testing.T) {
	for _, level := range []Level{Notice, Failure} {
		w := New(document.New())
		w.Report(Warning, "no texture")
		w.Report(level, "said")
		if w.Message() != (Message{level, "said"}) {
			t.Errorf("level %d: the line says %v", level, w.Message())
		}
		w.Document().Set("emitters[0].rate", effect.Constant(1))
		if w.Message() != (Message{Warning, "no texture"}) {
			t.Errorf("level %d: after an edit, the line says %v", level, w.Message())
		}
		w.Report(Warning, "")
		if w.Message().Text != "" {
			t.Errorf("level %d: with the warning taken back, the line says %v", level, w.Message())
		}
	}
}

func TestAClosedDocumentIsNoLongerHeard(t *testing.T) {
	old := document.New()
	w, heard := New(old), 0
	w.Subscribe(Edited|Selected, func() { heard++ })
	w.Open(document.New())
	old.AddEmitter()
	if heard != 1 {
		t.Errorf("told %d times, want once, for the opening", heard)
	}
}

func TestAPanelKeepsTheKeysUntilTheSelectionChanges(t *testing.T) {
	w := threeEmitters()
	w.ClaimKeys(func(key fyne.KeyName) bool { return key == fyne.KeyDelete })
	if !w.OfferKey(fyne.KeyDelete) || w.OfferKey(fyne.KeySpace) {
		t.Error("the panel did not get to choose its keys")
	}
	w.Select(1)
	if w.OfferKey(fyne.KeyDelete) {
		t.Error("the panel still has the keys")
	}
}
