package filemenu

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// A tab is an open effect. In the background it is only data: nothing plays it or watches its files.
type tab struct {
	// doc is nil until a tab from the last run is first shown.
	doc *document.Document
	// source is the file that is yet to be read, or the bundle that was.
	source string
	// bookmark and viewpoint are how it was left. Both are nil for an effect that has not been shown.
	bookmark  *workspace.Bookmark
	viewpoint *workspace.Viewpoint
	// selected is the row that the last run had selected, until the tab is shown.
	selected *string
	// opener is the tab that [Controller.Back] returns to.
	opener *tab
	// variantFolder is where its last variant was saved, or "".
	variantFolder string
	// recovery is nil until the tab has had unsaved work.
	recovery *recovery.Writer
}

// path gives the effect's file or bundle, or "".
func (t *tab) path() string {
	if t.doc == nil {
		return t.source
	}
	return cmp.Or(t.doc.Path(), t.source)
}

func (t *tab) title() string {
	if t.doc == nil {
		return filepath.Base(t.source)
	}
	return t.doc.Title()
}

func (t *tab) unsaved() bool { return t.doc != nil && t.doc.Dirty() }

// temporary reports whether the tab is an untouched preset or new effect, which another may replace.
func (t *tab) temporary() bool {
	return t.path() == "" && !t.doc.Dirty() && !t.doc.CanUndo() && !t.doc.CanRedo()
}

// A tabList is the tabs in their order. It is never empty.
type tabList struct {
	all []*tab
	// shown is the workspace's. wanted, if set, is being read so as to take its place.
	shown, wanted *tab
}

func (l *tabList) has(t *tab) bool { return slices.Contains(l.all, t) }

func (l *tabList) find(match func(*tab) bool) *tab {
	if i := slices.IndexFunc(l.all, match); i >= 0 {
		return l.all[i]
	}
	return nil
}

// withFile gives the tab of a file, by whatever name, or nil.
func (l *tabList) withFile(path string) *tab {
	if path == "" {
		return nil
	}
	path = project.Resolve(path)
	return l.find(func(t *tab) bool { return t.path() != "" && project.Resolve(t.path()) == path })
}

func (l *tabList) remove(gone *tab) {
	l.all = slices.DeleteFunc(l.all, func(t *tab) bool { return t == gone })
	for _, t := range l.all {
		if t.opener == gone {
			t.opener = nil
		}
	}
}

// successor gives the tab to show when one closes, or nil if it is the last.
func (l *tabList) successor(t *tab) *tab {
	switch i := slices.Index(l.all, t); {
	case t.opener != nil:
		return t.opener
	case i+1 < len(l.all):
		return l.all[i+1]
	case i > 0:
		return l.all[i-1]
	}
	return nil
}
