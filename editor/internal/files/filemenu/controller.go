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

// Controller loads and saves a workspace's document. It belongs to the UI thread.
type Controller struct {
	// ChangesAt gives the place in the window for the changes to a new link.
	ChangesAt func() fyne.Position
	// KeepView, if set, notes the camera and the playhead, and gives a function that puts them back.
	KeepView func() (restore func())

	ws     *workspace.Workspace
	canvas fyne.Canvas
	tasks  ioQueue
	// folder is where the user last picked a file.
	folder string
	asking bool

	// recoveryFolder is the folder of recovery copies.
	recoveryFolder   string
	recoveryWriter   *recovery.Writer
	warnedOfRecovery bool
	quitting         bool
	watched          watch
	// fileProblem is what was last said to be wrong with the watched file.
	fileProblem string
	// onSaved, if set, is told of each file that the document is saved to.
	onSaved func(path string)

	links   linkWatch
	names   nameWatch
	changes linkChanges
	// trail has the effects that were left for a linked file, outermost first. onTrail is set while one of them,
	// or such a file, is being opened.
	trail   []waitingDocument
	onTrail bool
}

// NewController returns a Controller that shows its pickers and questions on c.
func NewController(ws *workspace.Workspace, c fyne.Canvas) *Controller {
	controller := &Controller{
		ChangesAt: func() fyne.Position { return fyne.Position{} }, ws: ws, canvas: c, tasks: ioQueue{post: fynecompat.Do},
		names: nameWatch{cancel: func() {}}, changes: linkChanges{scale: 1},
	}
	ws.Subscribe(workspace.Opened, controller.followOpened)
	return controller
}

// Busy reports whether an I/O task is running or queued.
func (c *Controller) Busy() bool { return len(c.tasks.waiting) > 0 }

const kindKey = "new.kind"

// New starts an untitled effect, of the kind that was last started.
func (c *Controller) New() { c.NewOf(settings.Recall(kindKey, document.Kind{})) }

// NewOf starts an untitled effect of a kind.
func (c *Controller) NewOf(kind document.Kind) {
	c.ConfirmDiscard(func() {
		settings.Remember(kindKey, kind)
		c.ws.Open(kind.New())
	})
}

// PickAndOpen asks for an effect, a bundle or a file to import, and opens it.
func (c *Controller) PickAndOpen() {
	endings := append([]string{".yaml", ".yml", document.BundleEnding}, importer.Endings()...)
	c.pick(filepick.Request{Title: "Open an effect", Verb: "Open", Endings: endings}, c.Open)
}

// PickFile asks for a file that the effect is to use, such as a texture.
func (c *Controller) PickFile(title string, endings []string, picked func(path string)) {
	c.afterUnbundling(func() {
		c.pick(filepick.Request{Title: title, Verb: "Choose", Endings: endings}, func(path string) {
			c.ws.Document().Allow(path)
			picked(path)
		})
	})
}

// afterUnbundling calls then once the effect can use files on the disk.
func (c *Controller) afterUnbundling(then func()) {
	if !c.ws.Document().Bundled() {
		then()
		return
	}
	c.askToSaveFirst("An effect from a bundle or an import cannot use other files until it is saved, with its textures.", then)
}

func (c *Controller) askToSaveFirst(why string, then func()) {
	dialog.Ask(c.canvas, "Save the effect first?", why, dialog.Answer{Label: "Cancel"}, dialog.Answer{Label: "Save", Action: func() { c.save(then) }})
}

// Open opens an effect, a bundle or preset:NAME, or imports another tool's effect. It reads the file
// before it asks about unsaved work, so that nobody gives work up for a file that will not open.
func (c *Controller) Open(name string) {
	show := func(loaded document.Loaded) {
		c.ws.Open(loaded.Document)
		c.ReportImport(loaded)
	}
	c.load(name, func(loaded document.Loaded) {
		if !c.hasUnsavedWork() {
			show(loaded)
			return
		}
		// Read again, as the answer may be to save over this very file.
		c.ConfirmDiscard(func() { c.load(name, show) })
	})
}

// load reads a file in the background. allowed lists the files outside an import's project that the user
// has just agreed to.
func (c *Controller) load(name string, then func(document.Loaded), allowed ...string) {
	var found document.Loaded
	c.tasks.add(func() (func() error, func(error)) {
		return func() (err error) {
				found, err = document.LoadAllowing(name, allowed)
				return err
			}, func(err error) {
				if errors.Is(err, fs.ErrNotExist) {
					forgetRecent(name)
				}
				if needed, ok := errors.AsType[*project.ConsentError](err); ok {
					c.AskConsent("Import "+filepath.Base(name)+"?", needed, func() { c.load(name, then, slices.Concat(allowed, needed.Reads)...) })
					return
				}
				if err != nil {
					c.CannotOpen(name, err)
					return
				}
				c.canvas.Unfocus() // What is being typed belongs to the old document.
				NoteRecent(found.From)
				then(found)
			}
	})
}

// CannotOpen tells the user what is wrong with a file, or asks for the consent or the choice that importing it needs.
func (c *Controller) CannotOpen(name string, err error) {
	if errors.As(err, new(*project.ConsentError)) {
		c.Open(name)
		return
	}
	if choice, ok := errors.AsType[*importer.ChoiceError](err); ok {
		c.pickFromPackage(choice)
		return
	}
	c.Fail("Cannot open "+filepath.Base(name), err)
}

// confirmDiscardOfOpen is [Controller.ConfirmDiscard] for the open document alone.
func (c *Controller) confirmDiscardOfOpen(then func()) {
	c.canvas.Unfocus()
	c.tasks.afterAll(func() {
		if !c.ws.Document().Dirty() {
			then()
			return
		}
		if c.asking {
			return
		}
		c.asking = true
		dialog.Ask(c.canvas, "Save the changes to "+c.ws.Document().Title()+"?", "They will be lost if you do not save them.",
			dialog.Answer{Label: "Don't save", Action: then},
			dialog.Answer{Label: "Cancel"},
			// Check again, in case of edits during the save.
			dialog.Answer{Label: "Save", Action: func() { c.save(func() { c.confirmDiscardOfOpen(then) }) }},
		).OnClosed = func() { c.asking = false }
	})
}

func (c *Controller) pick(request filepick.Request, picked func(path string)) {
	request.Folder = c.folder
	if path := c.ws.Document().Path(); path != "" {
		request.Folder = filepath.Dir(path)
	}
	filepick.Show(c.canvas, request, func(path string) {
		c.folder = filepath.Dir(path)
		picked(path)
	})
}

// Fail tells the user what went wrong.
func (c *Controller) Fail(title string, err error) {
	text := describe(err)
	c.ws.Report(workspace.Failure, text)
	if _, told := errors.AsType[crash.Fault](err); !told {
		dialog.Tell(c.canvas, title, text)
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
