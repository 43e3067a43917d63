package editor

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/filemenu"
	"github.com/fxeditor/fxeditor/editor/internal/files/projectmove"
	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/projectpanel"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

const showsProjectKey = "library.project"

// A library is the dock that has the presets and the project as two tabs.
type library struct {
	Content fyne.CanvasObject

	window                 *window
	panel                  *projectpanel.Panel
	presetsTab, projectTab *widgets.Button
	// chosen is set once the user has opened a folder, which then stays the project whatever effect is open.
	chosen bool
	// followed is the open effect's path, and unsaved whether it had changes, as last seen.
	followed string
	unsaved  bool
}

func journalFolder() string { return filepath.Join(configFolder(), "moves") }

// connectProject makes the index and the library.
func (w *window) connectProject() {
	background := func(work func()) { crash.Go("Reading the project", work) }
	w.index = projectindex.New(background, fynecompat.Do)
	l := &library{window: w}
	w.library = l
	l.panel = projectpanel.New(w.index, projectpanel.Window{
		Open: w.files.Open, Link: w.files.Link, Drop: l.drop, PickFolder: l.pickFolder, Background: background, Post: fynecompat.Do,
		Move:   func(from, to string) { w.files.Move(w.index.Project(), from, to, journalFolder(), w.index.Refresh) },
		Notify: func(text string) { w.ws.Report(workspace.Notice, text) },
	})
	l.presetsTab = widgets.NewButton("Presets", "Show the ready effects, and your own presets.", func() { l.choose(false) })
	l.projectTab = widgets.NewButton("Project", "Show the effects, textures and meshes in the project's folder.", func() { l.choose(true) })
	l.presetsTab.Style, l.projectTab.Style = widgets.Flat, widgets.Flat
	widgets.Name(l.presetsTab, "library.presets")
	widgets.Name(l.projectTab, "library.project")
	l.Content = widgets.Arranged(w.gallery.Content.MinSize().AddWidthHeight(0, style.BarHeight), func(size fyne.Size) {
		const margin, height = 8, style.ControlHeight + 2
		width := (size.Width - 2*margin - style.Gap) / 2
		widgets.Place(l.presetsTab, margin, (style.BarHeight-height)/2, width, height)
		widgets.Place(l.projectTab, margin+width+style.Gap, (style.BarHeight-height)/2, width, height)
		widgets.Place(w.gallery.Content, 0, style.BarHeight, size.Width, size.Height-style.BarHeight)
		widgets.Place(l.panel.Content, 0, style.BarHeight, size.Width, size.Height-style.BarHeight)
	}, l.presetsTab, l.projectTab, w.gallery.Content, l.panel.Content)
	l.show(settings.Recall(showsProjectKey, false))
}

// start begins to read the disk, and to draw thumbnails.
func (l *library) start() {
	w := l.window
	w.gallery.Start(w.preview)
	l.panel.Start(w.preview)
	w.index.Start()
	w.ws.Subscribe(workspace.Opened|workspace.Saved, l.followEffect)
	l.followEffect()
}

func (l *library) choose(showsProject bool) {
	settings.Remember(showsProjectKey, showsProject)
	l.show(showsProject)
	l.window.index.Refresh()
}

func (l *library) show(showsProject bool) {
	l.presetsTab.SetOn(!showsProject)
	l.projectTab.SetOn(showsProject)
	l.window.gallery.SetShown(!showsProject)
	l.panel.SetShown(showsProject)
	l.Content.Refresh()
	if dock := l.window.docks["panel.emitters"]; dock != nil {
		dock.Refresh()
	}
}

func (l *library) openFolderCommand() command.Command {
	return command.Command{Label: "Open folder…", Keys: keys(ctrl(fyne.KeyO).Shifted()), Run: l.pickFolder,
		Help: "Open a folder as the project, and list its effects, textures and meshes."}
}

func (l *library) pickFolder() { l.window.files.PickFolder(l.openFolder) }

func (l *library) openFolder(folder string) {
	l.chosen = true
	l.window.index.Open(project.Folder(folder))
	l.show(true)
}

// followEffect turns to the open effect's project, unless the user has chosen one or this one holds it.
func (l *library) followEffect() {
	doc, index := l.window.ws.Document(), l.window.index
	path := doc.Path()
	if path != l.followed || l.unsaved && !doc.Dirty() {
		index.Refresh() // A large project is looked at only seldom.
	}
	l.unsaved = doc.Dirty()
	if path == l.followed {
		return
	}
	l.followed = path
	if path == "" {
		l.panel.MarkOpen("")
		return
	}
	current := index.Project()
	crash.Go("Finding the project", func() {
		resolved, holder := project.Resolve(path), current
		if !current.Contains(path) {
			holder = project.Of(filepath.Dir(path))
		}
		fynecompat.Do(func() {
			if path != l.followed {
				return
			}
			l.panel.MarkOpen(resolved)
			if !l.chosen {
				index.Open(holder)
			}
		})
	})
}

// drop takes a file that was dragged out of the project panel.
func (l *library) drop(path string, at fyne.Position) {
	w := l.window
	over := func(panel fyne.CanvasObject) bool {
		return widgets.Rect{Position: widgets.PositionOf(panel), Size: panel.Size()}.Contains(at)
	}
	switch {
	case len(w.frame.Canvas().Overlays().List()) > 0:
	case filemenu.IsEffectFile(path):
		if over(w.viewport) || over(w.emitters.Content) {
			w.files.Link(path)
		}
	case over(w.viewport) || over(w.inspector):
		w.inspector.Drop(path, at)
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// recoverMoves takes back a rename that was cut short. Call it before any effect is read, and what it returns once
// the window is open.
func recoverMoves() (report func(*window)) {
	undone, err := projectmove.Recover(journalFolder())
	return func(w *window) {
		if err != nil {
			w.files.Fail("A rename was cut short, and could not be taken back", err)
		} else if len(undone) > 0 {
			dialog.Tell(w.frame.Canvas(), "A rename was cut short",
				"The editor ended while it was renaming or moving "+strings.Join(undone, " and ")+". The effects that it had changed are as they were again.")
		}
	}
}
