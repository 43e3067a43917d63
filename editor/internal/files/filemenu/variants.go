package filemenu

import (
	"fmt"
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// SaveVariant asks for a file, and saves there only how the effect differs from its own file, which stays as it is.
func (c *Controller) SaveVariant() {
	c.canvas.Unfocus()
	doc := c.ws.Document()
	if !doc.HasFile() {
		c.askToSaveFirst("A variant holds only how it differs from another effect's file, and this effect has none yet.", c.SaveVariant)
		return
	}
	stem := doc.Stem() + "-variant"
	if base := doc.Effect().Extends; base != "" {
		stem = effect.Stem(filepath.Base(string(base))) + "-variant"
	}
	c.pick(filepick.Request{Title: "Save a variant", Verb: "Save", Saving: true, Folder: c.tabs.shown.variantFolder,
		Name: stem + document.EffectEnding, Endings: []string{document.EffectEnding, ".yaml"}}, c.saveVariant)
}

func (c *Controller) saveVariant(path string) {
	from := c.ws.Document()
	if !c.mayReplace(from, path) {
		return
	}
	variant, err := from.Variant(path)
	if err != nil {
		c.Fail("Cannot save a variant", err)
		return
	}
	original, written := from.AsSaved(), from.Effect()
	saving := variant.BeginSave(path)
	c.tasks.run(saving.Overwrite, func(err error) {
		if err != nil {
			c.Fail("Cannot save "+filepath.Base(path), err)
			return
		}
		variant.FinishSave(saving)
		NoteRecent(variant.Path())
		if from == c.ws.Document() && from.Effect() == written { // Later edits would be lost otherwise.
			c.showVariant(variant, original)
		}
		c.ws.Report(workspace.Notice, fmt.Sprintf("Saved %s, a variant of %s, which is unchanged.", variant.Title(), filepath.Base(string(variant.Effect().Extends))))
	})
}

// showVariant gives the variant a tab that carries on from the one on show, which goes back to what its file has.
func (c *Controller) showVariant(variant, original *document.Document) {
	from := c.tabs.shown
	from.variantFolder = filepath.Dir(variant.Path())
	t := &tab{doc: variant, opener: from}
	c.noteState(t)
	c.add(t)
	c.ws.Select(workspace.WholeEffect)
	from.doc.Close()
	from.doc = original
	c.suspend(from)
	c.changedInBackground(from)
	c.closeReplaced(variant)
}
