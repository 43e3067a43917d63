package filemenu

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer"
)

// Controller moves a workspace's document to and from the disk. It belongs to the UI thread.
type Controller struct {
	ws      *workspace.Workspace
	canvas  fyne.Canvas
	errands errands
	// folder is where the user last picked a file.
	folder string
	asking bool

	// copies is the folder of recovery copies.
	copies         string
	keeper         *recovery.Writer
	warnedOfCopies bool
	quitting       bool
	watched        watch
	// complaint is what was last said to be wrong with the watched file.
	complaint string
	// onSaved, if set, is told of each file that the document is saved to.
	onSaved func(path string)
}

// NewController returns a Controller that shows its pickers and questions on c.
func NewController(ws *workspace.Workspace, c fyne.Canvas) *Controller {
	return &Controller{ws: ws, canvas: c, errands: errands{post: fynecompat.Do}}
}

// Busy reports whether the disk is still at work.
func (d *Controller) Busy() bool { return len(d.errands.waiting) > 0 }

const kindKey = "new.kind"

// New starts an untitled effect, of the kind that was last started.
func (d *Controller) New() { d.NewOf(settings.Recall(kindKey, document.Kind{})) }

// NewOf starts an untitled effect of a kind.
func (d *Controller) NewOf(kind document.Kind) {
	d.ConfirmDiscard(func() {
		settings.Remember(kindKey, kind)
		d.ws.Open(kind.New())
	})
}

// PickAndOpen asks for an effect, a bundle or a file to import, and opens it.
func (d *Controller) PickAndOpen() {
	endings := append([]string{".yaml", ".yml", document.BundleEnding}, importer.Endings()...)
	d.pick(filepick.Request{Title: "Open an effect", Verb: "Open", Endings: endings}, d.Open)
}

// PickFile asks for a file that the effect is to use, such as a texture.
func (d *Controller) PickFile(title string, endings []string, picked func(path string)) {
	pick := func() {
		d.pick(filepick.Request{Title: title, Verb: "Choose", Endings: endings}, func(path string) {
			d.ws.Document().Allow(path)
			picked(path)
		})
	}
	if !d.ws.Document().Bundled() {
		pick()
		return
	}
	dialog.Ask(d.canvas, "Save the effect first?", "An effect from a bundle or an import cannot use other files until it is saved, with its textures.",
		dialog.Answer{Label: "Cancel"}, dialog.Answer{Label: "Save", Action: func() { d.saveAs(pick) }})
}

// Open opens an effect, a bundle or preset:NAME, or imports another tool's effect. It reads the file
// before it asks about unsaved work, so that nobody gives work up for a file that will not open.
func (d *Controller) Open(name string) {
	show := func(loaded document.Loaded) {
		d.ws.Open(loaded.Document)
		d.ReportImport(loaded)
	}
	d.load(name, func(loaded document.Loaded) {
		if !d.ws.Document().Dirty() {
			show(loaded)
			return
		}
		// Read again, as the answer may be to save over this very file.
		d.ConfirmDiscard(func() { d.load(name, show) })
	})
}

// load is given, as allowed, the files outside an import's project that the user has just agreed to.
func (d *Controller) load(name string, then func(document.Loaded), allowed ...string) {
	var found document.Loaded
	d.errands.add(func() (func() error, func(error)) {
		return func() (err error) {
				found, err = document.LoadAllowing(name, allowed)
				return err
			}, func(err error) {
				if errors.Is(err, fs.ErrNotExist) {
					forgetRecent(name)
				}
				if needed, ok := errors.AsType[*project.ConsentError](err); ok {
					d.AskConsent("Import "+filepath.Base(name)+"?", needed, func() { d.load(name, then, slices.Concat(allowed, needed.Reads)...) })
					return
				}
				if err != nil {
					d.CannotOpen(name, err)
					return
				}
				d.canvas.Unfocus() // What is being typed belongs to the old document.
				NoteRecent(found.From)
				then(found)
			}
	})
}

// CannotOpen tells the user what is wrong with a file, or asks for the consent that importing it needs.
func (d *Controller) CannotOpen(name string, err error) {
	if errors.As(err, new(*project.ConsentError)) {
		d.Open(name)
		return
	}
	d.Fail("Cannot open "+filepath.Base(name), err)
}

// ConfirmDiscard calls then once the open document may go: when it has no unsaved changes,
// or the user has saved them or given them up.
func (d *Controller) ConfirmDiscard(then func()) {
	d.canvas.Unfocus()
	d.errands.afterAll(func() {
		if !d.ws.Document().Dirty() {
			then()
			return
		}
		if d.asking {
			return
		}
		d.asking = true
		dialog.Ask(d.canvas, "Save the changes to "+d.ws.Document().Title()+"?", "They will be lost if you do not save them.",
			dialog.Answer{Label: "Don't save", Action: then},
			dialog.Answer{Label: "Cancel"},
			// Leave again, in case of edits while the disk worked.
			dialog.Answer{Label: "Save", Action: func() { d.save(func() { d.ConfirmDiscard(then) }) }},
		).OnClosed = func() { d.asking = false }
	})
}

func (d *Controller) pick(request filepick.Request, picked func(path string)) {
	request.Folder = d.folder
	if path := d.ws.Document().Path(); path != "" {
		request.Folder = filepath.Dir(path)
	}
	filepick.Show(d.canvas, request, func(path string) {
		d.folder = filepath.Dir(path)
		picked(path)
	})
}

// Fail tells the user what went wrong.
func (d *Controller) Fail(title string, err error) {
	text := describe(err)
	d.ws.Report(workspace.Failure, text)
	if _, told := errors.AsType[crash.Fault](err); !told {
		dialog.Tell(d.canvas, title, text)
	}
}

// describe gives a line for each problem, without the folder that would crowd it out.
func describe(err error) string {
	const most = 50
	var problems effect.Problems
	if !errors.As(err, &problems) {
		return err.Error()
	}
	var lines []string
	for _, p := range problems[:min(len(problems), most)] {
		if p.File != "" {
			p.File = filepath.Base(p.File)
		}
		lines = append(lines, p.Error())
	}
	if len(problems) > most {
		lines = append(lines, fmt.Sprintf("…and %d more. The command fxeditor check lists them all.", len(problems)-most))
	}
	return strings.Join(lines, "\n")
}
