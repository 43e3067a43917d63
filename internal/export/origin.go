package export

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/export/internal/film"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// An Origin is the effect that exports are made of. Any goroutine may use it.
type Origin struct {
	// Path is the effect's own file, or "" if it has none.
	Path string
	// Bundled is set if it came in a bundle.
	Bundled bool
	// File is what was opened, and Effect is that with any edits.
	File   *effect.File
	Effect *effect.Effect
	Assets *assets.Set
}

// A Target is where an export goes.
type Target struct {
	Path string
	// Chosen is set if the user named it. One that only the effect names may come from anyone, and
	// is held to the rules that [ErrNotChosen] tells of.
	Chosen bool
}

// Write makes one export: all of its files or, if it fails or is cancelled, none. progress may be nil.
func (o Origin) Write(ctx context.Context, settings effect.Export, to Target, progress func(done, total int)) (Report, error) {
	out := &film.Output{Guard: o.guard(to)}
	defer out.Discard()
	if err := o.checkTarget(settings, to); err != nil {
		return Report{}, err
	}
	// Writing asks again, but only after the frames have been planned.
	if err := out.Check(to.Path); err != nil {
		return Report{}, err
	}
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	if settings.Format == BundleFormat {
		return o.writeBundle(to.Path, out)
	}
	if progress != nil {
		progress(0, 1) // Planning takes a while.
	}
	program, problems := playback.Compile(o.Effect, o.Assets)
	if len(problems) > 0 {
		return Report{}, o.locate(problems)
	}
	job, err := Plan(ctx, program, settings)
	if err != nil {
		return Report{}, fmt.Errorf("cannot export %s: %w", to.Path, err)
	}
	return job.write(ctx, to.Path, out, progress)
}

func (o Origin) writeBundle(path string, out *film.Output) (Report, error) {
	content, err := o.pack()
	if err != nil {
		return Report{}, fmt.Errorf("cannot export %s:\n%w", path, err)
	}
	if err := out.Write(filepath.Clean(path), content.write); err != nil {
		return Report{}, err
	}
	files, err := out.Commit()
	return Report{Files: files}, err
}

// locate gives problems their lines, unless edits may have moved them.
func (o Origin) locate(problems effect.Problems) effect.Problems {
	if o.Effect == o.File.Effect {
		return o.File.Locate(problems)
	}
	return problems
}
