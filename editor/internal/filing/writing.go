package filing

import (
	"errors"
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/editor/internal/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
	"github.com/fxeditor/fxeditor/export"
)

// Save writes the document to its file, and asks for one if it has none.
func (d *Desk) Save() { d.save(func() {}) }

// SaveAs asks for a file, and makes it the document's own.
func (d *Desk) SaveAs() { d.saveAs(func() {}) }

func (d *Desk) save(then func()) {
	if path := d.ws.Document().Path(); path != "" {
		d.saveTo(path, then)
	} else {
		d.saveAs(then)
	}
}

func (d *Desk) saveAs(then func()) {
	d.pickNew("Save the effect", "Save", []string{document.EffectEnding, ".yaml"}, func(path string) { d.saveTo(path, then) })
}

func (d *Desk) saveTo(path string, then func()) { d.write(path, (*document.Saving).Write, then) }

func (d *Desk) write(path string, how func(*document.Saving) error, then func()) {
	doc := d.ws.Document()
	d.errands.add(func() (func() error, func(error)) {
		saving := doc.BeginSave(path)
		return func() error { return how(saving) }, func(err error) {
			if errors.Is(err, document.ErrChangedOutside) {
				d.askToOverwrite(path, then)
				return
			}
			if err != nil {
				d.fail("Cannot save "+filepath.Base(path), err)
				return
			}
			doc.FinishSave(saving)
			NoteRecent(doc.Path())
			d.ws.Report(workspace.Notice, "Saved "+path)
			then()
		}
	})
}

// Export asks for a file, and writes the bundle that a game ships.
func (d *Desk) Export() {
	d.pickNew("Export a bundle for a game", "Export", []string{document.BundleEnding}, d.exportTo)
}

// ExportAgain writes the bundle where it went last time, or asks where.
func (d *Desk) ExportAgain() {
	if d.exported == "" {
		d.Export()
	} else {
		d.exportTo(d.exported)
	}
}

func (d *Desk) exportTo(path string) {
	doc := d.ws.Document()
	d.errands.add(func() (func() error, func(error)) {
		file, fx, files := doc.File(), doc.Effect(), doc.Assets()
		return func() error { return export.Bundle(path, file, fx, files) }, func(err error) {
			if err != nil {
				d.fail("Cannot export "+filepath.Base(path), err)
				return
			}
			if d.ws.Document() == doc {
				d.exported = path
			}
			d.ws.Report(workspace.Notice, "Exported "+path)
		}
	})
}

func (d *Desk) pickNew(title, verb string, endings []string, picked func(path string)) {
	name := d.ws.Document().Stem() + endings[0]
	d.pick(filepick.Request{Title: title, Verb: verb, Name: name, Endings: endings, Saving: true}, picked)
}
