package timeline

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

func TestGoingBackToTheSavedSeedKeepsLaterEdits(t *testing.T) {
	w := workspace.New(document.New())
	saved := w.Effect().Seed
	if savedSeedItem(w).Action != nil {
		t.Error("it is offered with nothing to take back")
	}
	w.Document().Set(seedPath, saved+4242)
	w.Document().Set("duration", 9.0)
	savedSeedItem(w).Action()
	if fx := w.Effect(); fx.Seed != saved || fx.Duration != 9 {
		t.Errorf("seed %d and duration %v, want %d and 9", fx.Seed, fx.Duration, saved)
	}
}
