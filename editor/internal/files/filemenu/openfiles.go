package filemenu

import (
	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An OpenFile is an effect file or bundle that has a tab.
type OpenFile struct {
	// Path is absolute.
	Path    string
	Unsaved bool
}

// OpenPaths lists the open effects that have files.
func (c *Controller) OpenPaths() (files []OpenFile) {
	for _, t := range c.tabs.all {
		if t.path() != "" {
			files = append(files, OpenFile{t.path(), t.unsaved()})
		}
	}
	return files
}

// FilesMoved has the open effects follow files or folders that have been renamed or moved, in their unsaved edits
// and undo history too. It takes new absolute paths by old ones. Call it once the files on disk are all updated.
func (c *Controller) FilesMoved(moved map[string]string) {
	moves := document.Moves(moved)
	for _, t := range c.tabs.all {
		t.source = moves.Of(t.source)
		t.variantFolder = moves.Of(t.variantFolder)
		if t.doc != nil {
			t.doc.FollowMoves(moves)
			c.acceptRewrite(t.doc)
		}
	}
	c.reread()
	settings.Amend(recentKey, func(paths []string) []string {
		for i := range paths {
			paths[i] = moves.Of(paths[i])
		}
		return paths
	})
	c.tabsChanged()
}

// acceptRewrite takes a file's new text if it says what the document has as saved, so that nobody is asked about it.
func (c *Controller) acceptRewrite(doc *document.Document) {
	c.tasks.add(func() (func() error, func(error)) {
		read := doc.Reread()
		var theirs *effect.File
		return func() (err error) {
				theirs, err = read()
				return err
			}, func(error) { // Any other change or fault is reported when the tab is on show.
				if theirs != nil && !doc.Differs(theirs) {
					doc.Acknowledge(theirs)
				}
			}
	})
}
