package filemenu

import (
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	recentKey  = "files.recent"
	mostRecent = 8
)

func recent() []string { return newest(settings.Recall(recentKey, []string{}), "") }

// newest gives the paths that are worth a place in the menu, without one of them.
func newest(paths []string, without string) []string {
	paths = slices.DeleteFunc(paths, func(path string) bool { return path == without || !filepath.IsAbs(path) })
	return paths[:min(len(paths), mostRecent)]
}

func forgetRecent(path string) {
	settings.Amend(recentKey, func(paths []string) []string { return newest(paths, path) })
}

// NoteRecent puts a file at the top of the recent ones. A preset's path, "", is left out.
func NoteRecent(path string) {
	if path != "" {
		settings.Amend(recentKey, func(paths []string) []string { return newest(append([]string{path}, newest(paths, path)...), "") })
	}
}

// RecentItems returns a line of a menu for each file that was lately opened or saved.
func (c *Controller) RecentItems() (items []widgets.MenuItem) {
	for _, path := range recent() {
		items = append(items, widgets.MenuItem{
			Label: filepath.Base(path), Keys: filepath.Base(filepath.Dir(path)),
			Help: "Open " + path, Action: func() { c.Open(path) },
		})
	}
	return items
}

// RecentPaths returns the files that were lately opened or saved, the latest first.
func (c *Controller) RecentPaths() []string { return recent() }
