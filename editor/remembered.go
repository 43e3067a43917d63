package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const windowWidthKey, windowHeightKey = "window.width", "window.height"

// recallLength gives a remembered length, unless it is out of its range.
func (w *window) recallLength(key string, shortest, longest, fallback float32) float32 {
	length := settings.Recall(key, fallback)
	if length < shortest || length > longest {
		length = fallback
	}
	w.firstLengths[key] = length
	return length
}

// rememberLength leaves one that was not changed here as another editor may have set it.
func (w *window) rememberLength(key string, length float32) {
	if length != w.firstLengths[key] {
		settings.Remember(key, length)
	}
}

// recallSize gives the remembered size or the first one, shrunk to the room that the screen has.
func (w *window) recallSize(room fyne.Size) fyne.Size {
	const shortest, longest = 200, 7680 // The longest is the width of an 8K screen.
	size := fyne.NewSize(
		w.recallLength(windowWidthKey, shortest, longest, windowWidth),
		w.recallLength(windowHeightKey, shortest, longest, windowHeight)).Min(room)
	w.firstLengths[windowWidthKey], w.firstLengths[windowHeightKey] = size.Components()
	return size
}

// dock is widgets.NewSplit for a panel whose size is remembered by name.
func (w *window) dock(name string, edge widgets.Edge, extent float32, panel, rest fyne.CanvasObject) *widgets.Split {
	const shortest = 20
	key := "panel." + name
	room := w.firstLengths[windowWidthKey]
	if edge == widgets.Top || edge == widgets.Bottom {
		room = w.firstLengths[windowHeightKey]
	}
	extent = min(extent, float32(int(room/3))) // A small window keeps its room for the effect.
	split := widgets.NewSplit(edge, w.recallLength(key, shortest, room, extent), panel, rest)
	split.DefaultExtent = extent
	split.Dragged = settings.Recall(key, float32(0)) == split.Extent
	if !split.Dragged {
		w.firstLengths[key] = 0 // No length is chosen.
	}
	w.docks[key] = split
	return split
}

func (w *window) rememberSizes() {
	size := w.frame.Canvas().Size()
	w.rememberLength(windowWidthKey, size.Width)
	w.rememberLength(windowHeightKey, size.Height)
	for key, split := range w.docks {
		if split.Dragged || split.Extent != split.DefaultExtent {
			w.rememberLength(key, split.Extent)
		} else {
			w.rememberLength(key, 0)
		}
	}
}

// fileMenu is the File commands, with the recent files above the last, Quit.
func (w *window) fileMenu() []widgets.MenuItem {
	items := w.fileCommands().Items()
	recent := w.files.RecentItems()
	if len(recent) == 0 {
		return items
	}
	return slices.Insert(items, len(items)-1, append(recent, widgets.MenuItem{})...)
}
