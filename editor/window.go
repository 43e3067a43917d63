package editor

import (
	"path/filepath"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/assetlinks"
	"github.com/fxeditor/fxeditor/editor/internal/files/filemenu"
	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/curveedit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/diagnostics"
	"github.com/fxeditor/fxeditor/editor/internal/panels/emitters"
	"github.com/fxeditor/fxeditor/editor/internal/panels/exportpanel"
	"github.com/fxeditor/fxeditor/editor/internal/panels/gallery"
	"github.com/fxeditor/fxeditor/editor/internal/panels/gamecontrols"
	"github.com/fxeditor/fxeditor/editor/internal/panels/inspector"
	"github.com/fxeditor/fxeditor/editor/internal/panels/menubar"
	"github.com/fxeditor/fxeditor/editor/internal/panels/statusline"
	"github.com/fxeditor/fxeditor/editor/internal/panels/timeline"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/source"
)

// The sizes that the window and its docked panels start with.
const (
	windowWidth, windowHeight = 1440, 900
	sidebarWidth              = 230
	inspectorWidth            = 340
	exportWidth               = 300
	emitterListHeight         = 240
	timelineHeight            = 226
	curveWidth                = 400
)

// window is the panels and what they share.
type window struct {
	frame       fyne.Window
	version     string
	ws          *workspace.Workspace
	files       *filemenu.Controller
	presets     *filemenu.PresetLibrary
	preview     *livepreview.Preview
	viewport    *viewport.Panel
	diagnostics *diagnostics.Monitor
	emitters    *emitters.Panel
	gallery     *gallery.Panel
	index       *projectindex.Index
	library     *library
	inspector   *inspector.Panel
	exports     *exportpanel.Panel
	bar         *menubar.Bar
	docks       map[string]*widgets.Split
	// firstLengths are the sizes of the window and its docks at the start, by their keys in the settings.
	firstLengths map[string]float32
	// post queues work for the UI thread. Tests replace it.
	post func(func())
}

func newWindow(frame fyne.Window, room fyne.Size, doc *document.Document, version string) (*window, error) {
	ws := workspace.New(doc)
	widgets.OnHelp(ws.SetHelp)
	widgets.OnNotice(func(text string) { ws.Report(workspace.Notice, text) })
	w := &window{frame: frame, version: version, ws: ws, files: filemenu.NewController(ws, frame.Canvas()), preview: livepreview.New(ws), post: fynecompat.Do}
	w.viewport = viewport.New(ws, w.preview)
	w.emitters = emitters.New(ws)
	w.inspector = inspector.New(ws, w.files.PickFile)
	w.diagnostics = diagnostics.New(ws, w.preview.Scrub)
	w.preview.Subscribe(livepreview.Measured, func() { w.diagnostics.SetStatistics(w.preview.Statistics()) })
	w.viewport.OnStatisticsTapped(w.diagnostics.ShowCost)
	w.exports = exportpanel.New(ws, exportpanel.Window{
		PickNew: w.files.PickNew, Fail: w.files.Fail, ShowCrop: w.viewport.ShowCrop, Toggled: w.makeRoomForExports, Post: fynecompat.Do,
		AskConsent: w.files.AskConsent, AskToSaveLinks: w.files.AskToSaveLinks, PickFile: w.files.PickFile,
	})
	w.presets = w.files.PresetLibrary(filepath.Join(configFolder(), "presets"), func(own []*source.Source) { w.gallery.ShowOwn(own) })
	var err error
	w.gallery, err = gallery.New(gallery.Actions{Open: w.presets.Open, Add: w.presets.Add, AddChanged: w.presets.AddChanged})
	if err != nil {
		return nil, err
	}

	w.connectProject()
	groups := w.commands()
	command.Route(frame.Canvas(), groups, ws.OfferKey)
	w.emitters.Menu = w.emitterCommands().Items
	w.emitters.EffectMenu = w.effectCommands().Items
	w.bar = w.newMenuBar(groups)
	w.connectLinks()
	w.connectExportView()
	w.connectColors()
	w.connectSelection()
	ws.Subscribe(workspace.Saved, w.showTitle)
	w.showTitle()

	w.firstLengths = map[string]float32{}
	size := w.recallSize(room)
	frame.SetPadded(false)
	frame.SetContent(w.layOut())
	frame.Resize(size)
	frame.SetMaster()
	frame.SetCloseIntercept(w.quit)
	frame.SetOnDropped(w.drop)
	return w, nil
}

// drop takes the first of the files that another program dropped on the window.
func (w *window) drop(at fyne.Position, dropped []fyne.URI) {
	w.frame.RequestFocus() // The keys stay with the other program otherwise.
	for _, overlay := range slices.Backward(slices.Clone(w.frame.Canvas().Overlays().List())) {
		popover, ours := overlay.(*widgets.Popover)
		if !ours || popover.Modal() {
			return
		}
		popover.Close()
	}
	if len(dropped) > 0 && isFolder(dropped[0].Path()) {
		w.library.openFolder(dropped[0].Path())
	} else if len(dropped) > 0 && !w.inspector.Drop(dropped[0].Path(), at) && !w.dropLink(dropped[0].Path(), at) {
		w.files.Open(dropped[0].Path())
	}
}

func (w *window) newMenuBar(groups []command.Group) *menubar.Bar {
	menus := make([]menubar.Menu, len(groups))
	for i, group := range groups {
		menus[i] = menubar.Menu{Label: group.Label, Items: group.Items}
	}
	menus[0].Items = w.fileMenu
	export := widgets.NewButton("Export…", exportHelp, w.exports.Toggle)
	export.Style = widgets.Primary
	widgets.Name(export, "menubar.export")
	return menubar.New(menus, w.newTabBar(), export)
}

func (w *window) layOut() fyne.CanvasObject {
	strip := gamecontrols.New(w.ws, w.preview, w.viewport)
	w.preview.Subscribe(livepreview.Moved, strip.Show)
	w.docks = map[string]*widgets.Split{}
	sidebar := w.dock("emitters", widgets.Top, emitterListHeight, w.emitters.Content, w.library.Content)
	upper := w.dock("sidebar", widgets.Left, sidebarWidth, sidebar, strip.Content)
	lower := w.dock("curve", widgets.Right, curveWidth, curveedit.NewPanel(w.ws), timeline.New(w.ws, w.preview))
	lower.Yields = true // The export panel can take its room, in a small window.
	left := w.dock("timeline", widgets.Bottom, timelineHeight, lower, upper)
	middle := w.dock("export", widgets.Right, exportWidth, w.exports.Content, left)
	panels := w.dock("inspector", widgets.Right, inspectorWidth, w.inspector, middle)
	w.shareRoom()
	status := statusline.New(w.ws, w.diagnostics)

	top, bottom := w.bar.Content.MinSize().Height, status.MinSize().Height
	return widgets.Arranged(panels.MinSize().AddWidthHeight(0, top+bottom), func(size fyne.Size) {
		widgets.Place(w.bar.Content, 0, 0, size.Width, top)
		widgets.Place(panels, 0, top, size.Width, size.Height-top-bottom)
		widgets.Place(status, 0, size.Height-bottom, size.Width, bottom)
	}, panels, w.bar.Content, status, w.library.panel.Preview, w.library.panel.DragLabel, fynecompat.PaintObserver())
}

// start does what must wait until the window is open.
func (w *window) start() {
	w.preview.Start()
	w.diagnostics.Start(fynecompat.Do)
	assetlinks.Watch(w.ws, time.Tick(assetlinks.Interval), fynecompat.Do)
	w.preview.Subscribe(livepreview.Drawn, sync.OnceFunc(w.library.start)) // Thumbnails would delay the first picture.
	w.presets.Read()
	fynecompat.SleepWhenIdle()
	fynecompat.RenewCanvasCache(w.frame.Canvas())
}

func (w *window) showTitle() {
	title := w.ws.Document().Title()
	if w.ws.Document().Dirty() {
		title += " •"
	}
	title += " – " + appName
	if title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

// quit defers close to the event loop. An answer such as "Don't save" arrives inside a GLFW callback,
// where GLFW forbids destroying the preview's hidden window.
func (w *window) quit() { w.files.Quit(func() { w.post(w.close) }) }

// close closes the window, whatever is unsaved.
func (w *window) close() {
	w.index.Close()
	w.exports.Close()
	w.diagnostics.Close()
	w.preview.Close()
	w.frame.Close()
}
