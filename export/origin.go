package export

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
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
	// History, if known, has the edits from File to Effect, so that a bundle has the text that a save would.
	History []*effect.Effect
	// Outside is what the user lets it read and write outside its project.
	Outside project.Consent
}

// A Target is where an export goes.
type Target struct {
	Path string
	// Chosen is set if the user named it. One that only the effect names may come from anyone. It is held
	// to the effect's project, to its own earlier exports, and to the rules that [ErrNotChosen] tells of.
	Chosen bool
	// Folder, if set, is one that the user named for the effect to write in.
	Folder string
	// Replace has the files that may be replaced or deleted although they are not the effect's own.
	Replace project.Consent
}

// Write makes one export: all of its files or, if it fails or is cancelled, none. progress may be nil.
// If it needs the user's consent, the error holds a [project.ConsentError] that names every such file.
func (o Origin) Write(ctx context.Context, settings effect.Export, to Target, progress func(done, total int)) (Report, error) {
	if err := o.checkTarget(settings, to); err != nil {
		return Report{}, err
	}
	g := o.newGuard(settings, to)
	out := &frames.Output{
		Guard:    o.spareInputs(),
		Withhold: func(path string) bool { return len(g.needed.Reads) > 0 || g.unallowed(path) != "" },
		Review:   g.review,
	}
	defer out.Discard()
	report, err := o.write(ctx, settings, to, out, progress)
	if err != nil {
		return Report{}, err
	}
	if err := g.owner.record(report.Files); err != nil {
		report.Warnings = append(report.Warnings, fmt.Sprintf("the next export will ask before it replaces this one: %v", err))
	}
	return report, nil
}

func (o Origin) write(ctx context.Context, settings effect.Export, to Target, out *frames.Output, progress func(done, total int)) (Report, error) {
	// Writing asks again, but only after the frames have been planned.
	if err := out.Check(to.Path); err != nil {
		return Report{}, err
	}
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	if settings.Format == effect.FormatBundle {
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

func (o Origin) writeBundle(path string, out *frames.Output) (Report, error) {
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
