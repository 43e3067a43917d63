package editor

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/tabbar"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
)

// newTabBar joins the row of tabs to the File menu, which keeps them.
func (w *window) newTabBar() fyne.CanvasObject {
	files := w.files
	bar := tabbar.New(tabbar.Actions{Show: files.ShowTab, Close: files.CloseTab, CloseOthers: files.CloseOtherTabs, Move: files.MoveTab, New: files.New})
	files.OnTabsChanged = func() { bar.Set(files.Tabs()) }
	files.Viewpoint = func() workspace.Viewpoint {
		return workspace.Viewpoint{Camera: w.viewport.Camera.FramedView(), Playhead: w.preview.Playhead()}
	}
	files.SetViewpoint = func(v workspace.Viewpoint) {
		w.viewport.Camera.RestoreView(v.Camera)
		w.preview.SetPlayhead(v.Playhead)
	}
	w.ws.Subscribe(workspace.Saved, files.OnTabsChanged)
	files.OnTabsChanged()
	return bar.Content
}

func (w *window) tabCommands() command.Group {
	files := w.files
	onShown := func(do func(index int)) func() {
		return func() {
			_, shown := files.Tabs()
			do(shown)
		}
	}
	move := func(by int) func() { return onShown(func(index int) { files.MoveTab(index, index+by) }) }
	several := func() bool {
		tabs, _ := files.Tabs()
		return len(tabs) > 1
	}
	next, previous := ctrl(fyne.KeyPageDown), ctrl(fyne.KeyPageUp)
	return command.Group{Label: "Tabs", Commands: []command.Command{
		{Label: "Next tab", Keys: keys(next, ctrl(fyne.KeyTab)), Run: func() { files.StepTab(1) }, Possible: several, Help: "Show the effect in the tab to the right."},
		{Label: "Previous tab", Keys: keys(previous, ctrl(fyne.KeyTab).Shifted()), Run: func() { files.StepTab(-1) }, Possible: several, Help: "Show the effect in the tab to the left."},
		{Label: "Back", Keys: keys(ctrl(fyne.KeyB)), Run: files.Back, Possible: files.CanGoBack, Help: "Return to the effect from which you opened this one."},
		separator,
		{Label: "Move tab right", Keys: keys(next.Shifted()), Run: move(1), Possible: several, Help: "Swap this tab with the next. You can also drag it."},
		{Label: "Move tab left", Keys: keys(previous.Shifted()), Run: move(-1), Possible: several, Help: "Swap this tab with the one before. You can also drag it."},
		separator,
		{Label: "Close tab", Keys: keys(ctrl(fyne.KeyW)), Run: onShown(files.CloseTab), Help: "Close this effect. You are asked about any unsaved changes."},
		{Label: "Close the other tabs", Keys: keys(ctrl(fyne.KeyW).Shifted()), Run: onShown(files.CloseOtherTabs), Possible: several,
			Help: "Keep only this tab. You are asked about any unsaved changes."},
	}}
}
