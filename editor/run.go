package editor

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"github.com/fxeditor/fxeditor/editor/internal/badge"
	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/editor/internal/filing"
	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/probe"
	"github.com/fxeditor/fxeditor/editor/internal/settings"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/thrift"
	"github.com/fxeditor/fxeditor/internal/source"
)

const (
	appName     = "fxeditor"
	firstPreset = source.PresetPrefix + "campfire"
)

// Options says how the editor starts.
type Options struct {
	// File is the effect, bundle, preset:NAME or other tool's effect to open. Without one, or if it
	// cannot be read, the editor opens on a preset.
	File string
	// Version is what the About card shows.
	Version string
}

// Run shows the editor until the user closes it. Call it once, from the main goroutine.
func Run(options Options) error {
	first, unreadable := document.Load(cmp.Or(options.File, firstPreset))
	if unreadable != nil {
		var err error
		if first, err = document.Load(firstPreset); err != nil {
			return err
		}
	}

	settings.Load(filepath.Join(ownFolder(), "settings.json"))
	filing.NoteRecent(first.From)

	// With an ID, Fyne keeps a preferences file, which it reads while it or another editor has it half written.
	app.SetMetadata(fyne.AppMetadata{Name: appName, Version: options.Version, Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID("")
	application.Settings().SetTheme(look.Theme())
	w, err := newWindow(application.NewWindow(appName), first.Document, options.Version)
	if err != nil {
		return err
	}
	application.Lifecycle().SetOnStarted(func() {
		w.start()
		w.desk.Guard(filepath.Join(ownFolder(), "recovery"))
		w.desk.OfferRecovery()
		w.desk.ReportImport(first)
		if unreadable != nil {
			w.desk.CannotOpen(options.File, unreadable)
		}
		if os.Getenv(probe.Switch) != "" {
			go probe.Answer(os.Stdin, os.Stdout, w.observe)
		}
	})
	w.stage.Prepare()
	stage.ForgoDepthBuffer()
	badge.Pin(w.frame)
	w.frame.Show()
	thrift.Examine(w.frame)
	application.Run()
	w.rememberSizes()
	return errors.Join(w.desk.Close(), settings.Flush())
}
