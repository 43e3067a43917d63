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

// Controller loads and saves the open effects, and puts one of them at a time in a workspace. It belongs to the UI thread.
type Controller struct {
	// ChangesAt gives the place in the window for the changes to a new link.
	ChangesAt func() fyne.Position
	// Viewpoint and SetViewpoint get and set the camera and the playhead.
	Viewpoint    func() workspace.Viewpoint
	SetViewpoint func(workspace.Viewpoint)
	// OnTabsChanged is told of changes to the tabs, apart from edits to the one on show.
	OnTabsChanged func()

	ws     *workspace.Workspace
	canvas fyne.Canvas
	tasks  ioQueue
	tabs   tabList
	// folder is where the user last picked a file.
	folder string
	asking bool

	// recoveryFolder is the folder of recovery copies.
	recoveryFolder   string
	writers          recovery.Writers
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
}

// NewController returns a Controller that shows its pickers and questions on c.
func NewController(ws *workspace.Workspace, c fyne.Canvas) *Controller {
	first := &tab{doc: ws.Document()}
	controller := &Controller{
		Viewpoint: func() workspace.Viewpoint { return workspace.Viewpoint{} }, SetViewpoint: func(workspace.Viewpoint) {},
		OnTabsChanged: func() {}, tabs: tabList{all: []*tab{first}, shown: first},
		ChangesAt: func() fyne.Position { return fyne.Position{} }, ws: ws, canvas: c, tasks: ioQueue{post: fynecompat.Do},
		names: nameWatch{cancel: func() {}}, changes: linkChanges{scale: 1},
	}
	ws.Subscribe(workspace.Opened, func() { controller.tabs.shown.doc = ws.Document() })
	return controller
}

// Busy reports whether an I/O task is running or queued.
func (c *Controller) Busy() bool { return len(c.tasks.waiting) > 0 }

const kindKey = "new.kind"

// New starts an untitled effect, of the kind that was last started.
func (c *Controller) New() { c.NewOf(settings.Recall(kindKey, document.Kind{})) }

// NewOf starts an untitled effect of a kind, unless a drag is under way.
func (c *Controller) NewOf(kind document.Kind) {
	if c.ws.Document().MidGesture() {
		return
	}
	settings.Remember(kindKey, kind)
	c.add(&tab{doc: kind.New()})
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
	dialog.Ask(c.canvas, "Save the effect first?", why, dialog.Answer{Label: "Cancel"}, dialog.Answer{Label: "Save", Action: func() { c.save(c.ws.Document(), then) }})
}

// Open shows the tab that has a file, or else opens an effect, a bundle or preset:NAME in a new one, or imports
// another tool's effect.
func (c *Controller) Open(name string) { c.open(name, nil) }

// open notes opener, unless it is nil, as the tab to go back to.
func (c *Controller) open(name string, opener *tab) {
	showOpen := func(path string) bool {
		t := c.tabs.withFile(path)
		// A bundle is not watched, so it is read afresh unless it has edits.
		if t == nil || t.doc != nil && t.doc.Bundled() && !t.unsaved() {
			return false
		}
		if opener != t && c.tabs.has(opener) {
			t.opener = opener
		}
		NoteRecent(t.path())
		c.show(t)
		return true
	}
	if showOpen(name) {
		return
	}
	c.load(name, func(loaded document.Loaded) {
		if showOpen(loaded.From) { // It may have been asked for twice.
			return
		}
		t := &tab{doc: loaded.Document, source: bundleOf(loaded)}
		if c.tabs.has(opener) {
			t.opener = opener
		}
		if old := c.tabs.withFile(loaded.From); old != nil {
			c.replace(old, t)
		} else {
			c.add(t)
		}
		c.ReportImport(loaded)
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

// startFolder is where a picker starts.
func (c *Controller) startFolder() string {
	if path := c.ws.Document().Path(); path != "" {
		return filepath.Dir(path)
	}
	return c.folder
}

func (c *Controller) pick(request filepick.Request, picked func(path string)) {
	if request.Folder == "" {
		request.Folder = c.startFolder()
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
