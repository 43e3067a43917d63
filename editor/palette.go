package editor

import (
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/ui/commandpalette"
)

const findAnything = "Find anything…"

// showPalette lists all that Ctrl+P finds. Of two equal matches, the earlier here comes first.
func (w *window) showPalette() {
	var entries []commandpalette.Entry
	for _, list := range []func() []commandpalette.Entry{w.commandEntries, w.emitterEntries, w.untitledTabEntries, w.effectEntries, w.settingEntries, w.presetEntries} {
		entries = append(entries, list()...)
	}
	commandpalette.Show(w.frame.Canvas(), entries)
}

func (w *window) commandEntries() (entries []commandpalette.Entry) {
	for _, group := range w.commands() {
		for _, item := range group.Items() {
			if item.Label != "" && item.Label != findAnything {
				entries = append(entries, commandpalette.Entry{Kind: "command", Label: item.Label, Place: group.Label, Keys: item.Keys, Help: item.Help, Run: item.Action})
			}
		}
	}
	return entries
}

func (w *window) emitterEntries() (entries []commandpalette.Entry) {
	for i := range w.ws.Effect().Emitters {
		e := &w.ws.Effect().Emitters[i]
		name := e.Name
		entries = append(entries, commandpalette.Entry{
			Kind: "emitter", Label: e.OwnName(), Place: strings.TrimSuffix(strings.TrimSuffix(name, e.OwnName()), "/"), Help: "Select " + name + ".",
			Run: func() { w.selectNamed(name) },
		})
	}
	return entries
}

// selectNamed goes by name, as the file may have been reloaded while the palette was open.
func (w *window) selectNamed(name string) {
	for i := range w.ws.Effect().Emitters {
		if w.ws.Effect().Emitters[i].Name == name {
			w.ws.Select(i)
			return
		}
	}
}

func (w *window) settingEntries() (entries []commandpalette.Entry) {
	for _, s := range w.inspector.Settings() {
		entries = append(entries, commandpalette.Entry{Kind: "setting", Label: s.Label, Place: s.Place, Synonyms: s.Synonyms, Help: s.Help, Run: s.Reveal})
	}
	return entries
}

// untitledTabEntries lists the tabs that have no file.
func (w *window) untitledTabEntries() (entries []commandpalette.Entry) {
	tabs, _ := w.files.Tabs()
	for i, tab := range tabs {
		if tab.Path == "" && !tab.Temporary {
			entries = append(entries, commandpalette.Entry{Kind: "tab", Label: tab.Title, Synonyms: "effect", Help: "Show its tab.", Run: func() {
				if now, _ := w.files.Tabs(); i < len(now) {
					w.files.ShowTab(i)
				}
			}})
		}
	}
	return entries
}

// effectEntries lists each file once, however many lists it is in.
func (w *window) effectEntries() (entries []commandpalette.Entry) {
	inProject := map[string]*projectindex.File{}
	for _, file := range w.index.Listing().Effects() {
		inProject[file.Path] = file
	}
	listed := map[string]bool{}
	add := func(kind, path string) {
		if path == "" || listed[path] {
			return
		}
		listed[path] = true
		named := projectindex.File{Path: path, Kind: projectindex.Effect}
		entry := commandpalette.Entry{
			Kind: kind, Label: named.Label(), Place: filepath.Base(filepath.Dir(path)),
			Synonyms: "effect file " + filepath.Base(path), Help: "Open " + path, Run: func() { w.files.Open(path) },
		}
		if file := inProject[path]; file != nil {
			entry.Place = strings.TrimSuffix(strings.TrimSuffix(file.Name, filepath.Base(path)), "/")
			entry.Synonyms += " project " + file.Tags
			entry.Help = strings.TrimSpace(file.Description + " " + entry.Help)
		}
		entries = append(entries, entry)
	}
	for _, open := range w.files.OpenPaths() {
		add("tab", open.Path)
	}
	for _, path := range w.files.RecentPaths() {
		add("recent", path)
	}
	for _, file := range w.index.Listing().Effects() {
		add("project", file.Path)
	}
	return entries
}

func (w *window) presetEntries() (entries []commandpalette.Entry) {
	for _, preset := range w.gallery.Presets() {
		fx := preset.File.Effect
		entries = append(entries, commandpalette.Entry{
			Kind: "preset", Label: preset.Label(), Synonyms: fx.Tags, Help: strings.TrimSpace(fx.Description + " Opens a copy."),
			Run: func() { w.presets.Open(preset) },
		})
	}
	return entries
}
