package timeline

import (
	"fmt"
	"math/rand/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	reseedWidth float32 = 24
	// seeds bounds a random seed, so that it is easy to remember.
	seeds = 1000
)

var dieIcon = icon("die", "M2 2h12v12H2zM3.3 3.3v9.4h9.4V3.3zM4.6 4.6h2v2h-2zM7 7h2v2H7zM9.4 9.4h2v2h-2z")

func newReseedButton(w *workspace.Workspace) *widgets.Button {
	button := widgets.NewIconButton(dieIcon, "Another seed: the same effect, with other random choices.", func() {
		w.Document().Change(seedPath, (w.Effect().Seed%seeds+seeds+1+rand.Int64N(seeds-1))%seeds)
		w.Document().EndGesture()
	})
	widgets.Name(button, "timeline.reseed")
	return button
}

// savedSeedItem takes back a seed that was only tried, such as a game's, and keeps the edits made since.
func savedSeedItem(w *workspace.Workspace) widgets.MenuItem {
	saved := w.Document().Saved().Seed
	item := widgets.MenuItem{Label: fmt.Sprintf("Back to the saved seed, %d", saved), Help: "Keep your other edits, and leave the file's seed as it was."}
	if saved != w.Effect().Seed {
		item.Action = func() {
			w.Document().Change(seedPath, saved)
			w.Document().EndGesture()
		}
	}
	return item
}
