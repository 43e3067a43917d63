package filing

import (
	"errors"
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/editor/internal/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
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
	name := d.ws.Document().Stem() + document.EffectEnding
	d.PickNew("Save the effect", "Save", name, []string{document.EffectEnding, ".yaml"}, func(path string) { d.saveTo(path, then) })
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
				d.Fail("Cannot save "+filepath.Base(path), err)
				return
			}
			doc.FinishSave(saving)
			NoteRecent(doc.Path())
			d.ws.Report(workspace.Notice, "Saved "+path)
			then()
		}
	})
}

// PickNew asks for a file to write, and suggests a name.
func (d *Desk) PickNew(title, verb, name string, endings []string, picked func(path string)) {
	d.pick(filepick.Request{Title: title, Verb: verb, Name: name, Endings: endings, Saving: true}, picked)
}
