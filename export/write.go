package export

import (
	"context"
	"fmt"
	"image"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Options say where an export goes, and what it may do to get there.
//
// An effect may come from anyone. So with the zero Options it writes where its settings say only if that
// is inside its project, replaces only its own earlier exports, and copies no file from outside the project.
type Options struct {
	// Path, if set, is where to write in place of the settings' path. Whatever is there is replaced.
	Path string
	// Folder, if set with no Path, is where to write under the name that the settings give.
	Folder string
	// Palette, if set, is a file on disk to read in place of the settings' palette. It may lie anywhere.
	Palette string
	// Force trusts the settings' path as though it were Path.
	Force bool
	// AllowOutside, if set, reports whether a file outside the effect's project may be read or written.
	// It and AllowReplace are given paths as a [ConsentError] has them, on any goroutine.
	AllowOutside func(path string) bool
	// AllowReplace, if set, reports whether a file that is not the effect's own export may be replaced or deleted.
	AllowReplace func(path string) bool
	// Progress, if set, is told how much of the work is done. No two calls overlap.
	Progress func(done, total int)
}

// A Report tells what an export wrote.
type Report struct {
	Files []string
	// Frames is the number of frames, and Size that of each. Both are zero for a bundle.
	Frames int
	Size   image.Point
	// Warnings are those from planning the frames, and then any from writing them.
	Warnings []string
}

// Write makes one export: all of its files or, if it fails or is cancelled, none. The same effect and
// settings always give the same frames, or the same bundle. If options allow too little, the error holds
// a [*ConsentError] that names every file in question, or [ErrNotChosen].
func (e *Effect) Write(ctx context.Context, settings Settings, options Options) (Report, error) {
	to := e.target(settings, options)
	if err := e.checkTarget(to); err != nil {
		return Report{}, err
	}
	g := e.newGuard(to, options)
	out := &output.Transaction{
		Guard:    e.protectInputs(to.settings, options),
		Withhold: func(path string) bool { return len(g.needed.Reads) > 0 || g.unallowed(path) != "" },
		Review:   g.review,
	}
	defer out.Discard()
	report, err := e.write(ctx, to, out, options)
	if err != nil {
		return Report{}, err
	}
	if err := g.owner.record(report.Files); err != nil {
		report.Warnings = append(report.Warnings, fmt.Sprintf("the next export will ask before it replaces this one: %v", err))
	}
	return report, nil
}

func (e *Effect) write(ctx context.Context, to target, out *output.Transaction, options Options) (Report, error) {
	// Writing checks this again, but only after the slow work of planning.
	if err := out.Check(to.path); err != nil {
		return Report{}, err
	}
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	if to.settings.Format == effect.FormatBundle {
		return e.writeBundle(to.path, out)
	}
	palette, err := e.palette(to.settings, options)
	if err != nil {
		return Report{}, fmt.Errorf("cannot export %s: palette: %w", to.path, err)
	}
	if options.Progress != nil {
		options.Progress(0, 1) // Planning takes a while.
	}
	program, problems := playback.Compile(e.file.Effect, e.files)
	if len(problems) > 0 {
		return Report{}, e.locate(problems)
	}
	plan, err := frames.NewPlan(ctx, program, to.settings, palette...)
	if err != nil {
		return Report{}, fmt.Errorf("cannot export %s: %w", to.path, err)
	}
	return writePlan(ctx, plan, to.path, out, options.Progress)
}
