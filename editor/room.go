package editor

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

// What the docks leave each other, until the user drags them.
const (
	roomyViewWidth = 520
	// For long names, the sidebar grows up to widestSidebar, while the view keeps wideViewWidth.
	widestSidebar      = 360
	wideViewWidth      = 640
	leastLibraryHeight = 146 // Its tabs and search, and a row of pictures.
)

// shareRoom lets the emitter list grow with the effect, and has the side panels narrow before the view does.
func (w *window) shareRoom() {
	list, sidebar := w.docks["panel.emitters"], w.docks["panel.sidebar"]
	list.Auto = func(extent, room float32) float32 {
		most := room - leastLibraryHeight
		if w.library.projectTab.On() { // Opening a large effect must not take away the list that it was opened from.
			most = room / 2
		}
		return max(extent, min(w.emitters.FullHeight(), most))
	}
	sidebar.Auto = func(extent, room float32) float32 {
		return min(max(extent, min(w.emitters.FullWidth(), widestSidebar, room-wideViewWidth)), room-roomyViewWidth)
	}
	middleWidth := w.emitters.Content.MinSize().Width + 1 + roomyViewWidth
	w.docks["panel.export"].Auto = func(extent, room float32) float32 { return min(extent, room-middleWidth) }
	w.docks["panel.inspector"].Auto = func(extent, room float32) float32 {
		if w.exports.Content.Visible() {
			room -= w.exports.Content.MinSize().Width + 1
		}
		return min(extent, room-middleWidth)
	}

	var wanted fyne.Size
	w.ws.Subscribe(workspace.Edited|workspace.Folded, func() {
		if now := fyne.NewSize(w.emitters.FullWidth(), w.emitters.FullHeight()); now != wanted {
			wanted = now
			sidebar.Refresh()
			list.Refresh()
		}
	})
}

func (w *window) makeRoomForExports() {
	w.docks["panel.inspector"].Refresh()
	w.docks["panel.export"].Refresh()
}
