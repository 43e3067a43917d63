package editor

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"github.com/fxeditor/fxeditor/editor/internal/files/filemenu"
	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/platform/appicon"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/display"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/base/panics"
)

const (
	appName     = "fxeditor"
	firstPreset = ondisk.PresetPrefix + "campfire"
)

// Options says how the editor starts.
type Options struct {
	// File is the effect, bundle, preset:NAME or other tool's effect to open. Without one, the editor opens
	// on the tab that it last showed. With neither, or if the file cannot be read, it opens on a preset.
	// A folder opens as the project.
	File string
	// Version is what the About dialog shows.
	Version string
}

// Run shows the editor until the user closes it, or the system asks the program to end. Call it
// once, from the main goroutine, and end the program when it returns.
func Run(options Options) error { return run(options, func(*window) {}) }

// run lets a test tamper with the window before it opens.
func run(options Options, tamper func(*window)) error {
	if err := display.Connect(); err != nil {
		return err
	}
	log := crash.OpenLog(filepath.Join(configFolder(), "logs"), options.Version)
	defer log.Close()

	reportMoves := recoverMoves()
	folder := ""
	if isFolder(options.File) {
		folder, options.File = options.File, ""
	}
	settings.Load(filepath.Join(configFolder(), "settings.json"))
	first, unreadable := loadFirst(options.File)
	if unreadable != nil {
		var err error
		first, err = document.Load(firstPreset)
		if err != nil {
			return err
		}
	}
	filemenu.NoteRecent(first.From)

	// With an ID, Fyne keeps a preferences file, which it reads while it or another editor has it half written.
	app.SetMetadata(fyne.AppMetadata{Name: appName, Version: options.Version, Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID("")
	application.Settings().SetTheme(style.Theme())
	fynecompat.DropStopHook(application)
	frame := application.NewWindow(appName)
	w, err := newWindow(frame, display.Room(), first.Document, options.Version)
	if err != nil {
		return err
	}
	if display.LimitScale(frame.Content().MinSize()) {
		frame.Resize(w.recallSize(display.Room()))
	}
	w.files.RestoreTabs(first)
	if folder != "" {
		w.library.openFolder(folder)
	}
	tamper(w)
	faults := &faultHandler{window: w, log: log}
	w.files.StartRecovery(filepath.Join(configFolder(), "recovery"))
	crash.Handle(faults.handle)
	application.Lifecycle().SetOnStarted(func() {
		w.start()
		faults.watchForExit()
		w.files.OfferRecovery(log.LastCrash())
		reportMoves(w)
		w.files.ReportImport(first)
		if unreadable != nil {
			w.files.CannotOpen(options.File, unreadable)
		}
		if os.Getenv(probe.EnvVar) != "" {
			go probe.Serve(os.Stdin, os.Stdout, w.observe)
		}
	})
	var unopened error
	caught := panics.Catch(func() {
		w.preview.Prepare()
		fynecompat.DisableDepthBuffer()
		appicon.Apply(w.frame)
		unopened = w.show()
		if unopened != nil {
			return
		}
		fynecompat.DetectDriver(w.frame)
		application.Run()
		w.rememberSizes()
	})
	err = errors.Join(unopened, w.files.Close())
	flushSettings()
	if caught != nil {
		log.RecordEnd(crash.Fault{Doing: "The window", Cause: caught})
		return errors.Join(err, fmt.Errorf("the window failed: %w", caught))
	}
	return err
}

// loadFirst reads the file that was asked for, or else the last run's, or else a preset.
func loadFirst(file string) (document.Loaded, error) {
	if file == "" {
		if last, ok := filemenu.LoadLastShown(); ok {
			return last, nil
		}
	}
	return document.Load(cmp.Or(file, firstPreset))
}

// show puts the window on the screen.
func (w *window) show() error {
	w.frame.Show()
	shown, ok := fynecompat.WindowOf(w.frame)
	if !ok {
		return errors.New("the window could not be opened: it needs a graphics driver with OpenGL 2.1")
	}
	display.Fit(shown)
	// A size that the screen forced is not the user's choice, and so is not remembered.
	w.firstLengths[windowWidthKey], w.firstLengths[windowHeightKey] = w.frame.Canvas().Size().Components()
	shown.BeforePress(func(at fyne.Position, primary bool) bool {
		return widgets.ClosePopoversOutside(w.frame.Canvas(), at, primary)
	})
	return nil
}
