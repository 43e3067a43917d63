package filing

import (
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/settings"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
)

const (
	recentKey  = "files.recent"
	mostRecent = 8
)

func recent() []string {
	paths := settings.Recall(recentKey, []string{})
	return paths[:min(len(paths), mostRecent)]
}

func recentWithout(path string) []string {
	return slices.DeleteFunc(recent(), func(other string) bool { return other == path })
}

// NoteRecent puts a file at the top of the recent ones. A preset's path, "", is left out.
func NoteRecent(path string) {
	if path != "" {
		settings.Remember(recentKey, append([]string{path}, recentWithout(path)...))
	}
}

// RecentItems returns a line of a menu for each file that was lately opened or saved.
func (d *Desk) RecentItems() (items []widgets.MenuItem) {
	for _, path := range recent() {
		items = append(items, widgets.MenuItem{
			Label: filepath.Base(path), Keys: filepath.Base(filepath.Dir(path)),
			Help: "Open " + path, Action: func() { d.Open(path) },
		})
	}
	return items
}
