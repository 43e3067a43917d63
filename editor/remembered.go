package editor

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/settings"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
)

const windowWidthKey, windowHeightKey = "window.width", "window.height"

// ownFolder returns where the settings and recovery copies are kept.
func ownFolder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		config = os.TempDir()
	}
	return filepath.Join(config, appName)
}

// recallLength gives a remembered length, unless no screen could have had it.
func recallLength(key string, fallback float32) float32 {
	const shortest, longest = 20, 8192
	if length := settings.Recall(key, fallback); length >= shortest && length <= longest {
		return length
	}
	return fallback
}

func recallWindowSize() fyne.Size {
	return fyne.NewSize(recallLength(windowWidthKey, windowWidth), recallLength(windowHeightKey, windowHeight))
}

// dock is widgets.NewSplit for a panel whose size is remembered by name.
func (w *window) dock(name string, edge widgets.Edge, extent float32, panel, rest fyne.CanvasObject) *widgets.Split {
	key := "panel." + name
	split := widgets.NewSplit(edge, recallLength(key, extent), panel, rest)
	w.docks[key] = split
	return split
}

func (w *window) rememberSizes() {
	size := w.frame.Canvas().Size()
	settings.Remember(windowWidthKey, size.Width)
	settings.Remember(windowHeightKey, size.Height)
	for key, split := range w.docks {
		settings.Remember(key, split.Extent)
	}
}

// fileMenu is the File commands, with the recent files above the last, Quit.
func (w *window) fileMenu() []widgets.MenuItem {
	items, recent := w.fileCommands().Items(), w.desk.RecentItems()
	if len(recent) == 0 {
		return items
	}
	return slices.Insert(items, len(items)-1, append(recent, widgets.MenuItem{})...)
}
