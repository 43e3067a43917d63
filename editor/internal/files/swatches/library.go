package swatches

import (
	"errors"
	"image/color"
	"os"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/filelock"
	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

const (
	recentKey  = "colors.recent"
	mostRecent = 10
)

// A Library reads the swatches afresh each time, so that it sees what others have changed. It belongs to the UI thread.
type Library struct {
	// Project gives the one that is open, or the zero Project.
	Project func() project.Project
	// LockFile keeps the user's editors from writing at once. It is outside the project, to leave nothing there.
	LockFile string
	// Background runs work on another goroutine, and Post on the UI thread.
	Background, Post func(work func())
	// Fail is told why the swatches could not be read or changed.
	Fail func(error)
}

// Recent gives the colours that were last chosen, the latest first.
func (*Library) Recent() (colors []color.NRGBA) {
	for _, text := range settings.Recall(recentKey, []string{}) {
		if c, ok := hexcolor.Parse(text); ok {
			colors = append(colors, c)
		}
	}
	return colors[:min(len(colors), mostRecent)]
}

// NoteRecent puts a colour first among the recent ones, and takes another out.
func (*Library) NoteRecent(c, replaced color.NRGBA) {
	added, removed := hexcolor.Format(c), hexcolor.Format(replaced)
	settings.Amend(recentKey, func(recent []string) []string {
		recent = slices.DeleteFunc(recent, func(text string) bool { return text == added || text == removed })
		return append([]string{added}, recent[:min(len(recent), mostRecent-1)]...)
	})
}

// ReadSwatches calls show with the project's swatches, if there is a project.
func (l *Library) ReadSwatches(show func([]color.NRGBA)) {
	if within := l.Project(); within.Root() != "" {
		l.run(show, func() ([]color.NRGBA, error) {
			f, err := read(within)
			return f.colors, err
		})
	}
}

// AddSwatch adds a colour after the others, and makes the file if there is none.
func (l *Library) AddSwatch(c color.NRGBA, show func([]color.NRGBA)) {
	l.change(show, func(f file) (file, error) { return f.with(c) })
}

// RemoveSwatch takes a colour out.
func (l *Library) RemoveSwatch(c color.NRGBA, show func([]color.NRGBA)) {
	l.change(show, func(f file) (file, error) { return f.without(c) })
}

func (l *Library) change(show func([]color.NRGBA), edit func(file) (file, error)) {
	within := l.Project()
	if within.Root() == "" {
		l.Fail(errors.New("they are kept in the project's folder, so save the effect or open a folder first"))
		return
	}
	l.run(show, func() ([]color.NRGBA, error) {
		if err := os.MkdirAll(filepath.Dir(l.LockFile), 0o700); err != nil {
			return nil, err
		}
		held, err := filelock.Await(l.LockFile)
		if err != nil {
			return nil, err
		}
		defer func() { _ = held.Close() }() // Nothing was written to it.
		return change(within, edit)
	})
}

func (l *Library) run(show func([]color.NRGBA), work func() ([]color.NRGBA, error)) {
	l.Background(func() {
		colors, err := work()
		l.Post(func() {
			if err != nil {
				l.Fail(err)
				return
			}
			show(colors)
		})
	})
}
