package filemenu

import (
	"errors"
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Save writes the document to its file, and asks for one if it has none.
func (d *Controller) Save() { d.save(func() {}) }

// SaveAs asks for a file, and makes it the document's own.
func (d *Controller) SaveAs() { d.saveAs(func() {}) }

func (d *Controller) save(then func()) {
	if path := d.ws.Document().Path(); path != "" {
		d.saveTo(path, then)
	} else {
		d.saveAs(then)
	}
}

func (d *Controller) saveAs(then func()) {
	name := d.ws.Document().Stem() + document.EffectEnding
	d.PickNew("Save the effect", "Save", name, []string{document.EffectEnding, ".yaml"}, func(path string) { d.saveTo(path, then) })
}

func (d *Controller) saveTo(path string, then func()) { d.write(path, (*document.Saving).Write, then) }

func (d *Controller) write(path string, how func(*document.Saving) error, then func()) {
	doc := d.ws.Document()
	d.errands.add(func() (func() error, func(error)) {
		saving := doc.BeginSave(path)
		return func() error { return how(saving) }, func(err error) {
			if errors.Is(err, document.ErrChangedOutside) {
				d.askToOverwrite(path, then)
				return
			}
			if errors.Is(err, effect.ErrLosesComments) {
				d.askToLoseComments(path, how, then)
				return
			}
			if needed, ok := errors.AsType[*project.ConsentError](err); ok {
				d.AskConsent("Save "+filepath.Base(path)+"?", needed, func() {
					doc.Allow(needed.Reads...)
					d.write(path, how, then)
				})
				return
			}
			if err != nil {
				d.Fail("Cannot save "+filepath.Base(path), err)
				return
			}
			doc.FinishSave(saving)
			NoteRecent(doc.Path())
			message := "Saved " + path
			if saving.Backup() != "" {
				message += ". Its comments are in " + filepath.Base(saving.Backup())
			}
			d.ws.Report(workspace.Notice, message)
			if d.onSaved != nil {
				d.onSaved(doc.Path())
			}
			then()
		}
	})
}

func (d *Controller) askToLoseComments(path string, how func(*document.Saving) error, then func()) {
	anyway := func(saving *document.Saving) error {
		saving.AllowLosingComments()
		return how(saving)
	}
	dialog.Ask(d.canvas, "Save "+filepath.Base(path)+" without its comments?",
		"Its comments cannot all be kept through these edits, so nothing has been saved yet. If you save, the old text is kept beside it, in a "+
			document.BackupEnding+" file.",
		dialog.Answer{Label: "Save", Action: func() { d.write(path, anyway, then) }},
		dialog.Answer{Label: "Cancel"})
}

// PickNew asks for a file to write, and suggests a name.
func (d *Controller) PickNew(title, verb, name string, endings []string, picked func(path string)) {
	d.pick(filepick.Request{Title: title, Verb: verb, Name: name, Endings: endings, Saving: true}, picked)
}
