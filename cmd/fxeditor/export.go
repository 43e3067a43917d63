package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/plural"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

var (
	errNothingSaved = errors.New("-o OUT is missing, and the effect has no saved exports")
	errNoSuchExport = errors.New("no export is called")
)

// An exporter is one run of the command.
type exporter struct {
	exportFlags
	inputs  inputs
	command *cobra.Command
	// many is set if there may be several effects, so that -o names a folder.
	many bool
	// writers tells which effect each path was written for.
	writers      map[string]string
	allowOutside bool
}

func exportCommand() *cobra.Command {
	x := &exporter{writers: map[string]string{}}
	x.command = &cobra.Command{
		Use:   "export FILE... [-o OUT]",
		Short: "Write effects as sprite sheets, animations or bundles",
		Long: `Write an effect in the format that OUT's ending or --format names.

  sheet    .png     a sprite sheet, with its metadata beside it
  frames   FOLDER/  numbered PNG files
  gif      .gif
  apng     .apng    an animated PNG
  mp4      .mp4     needs ffmpeg
  webm     .webm    with alpha; needs ffmpeg
  fxpack   .fxpack  a bundle: the effect with a copy of every texture it uses

With neither, it repeats the exports that are saved in the effect. A folder stands
for all the effects in it and below it. With a folder or several files, OUT is a
folder, and gets the same subfolders.

An effect reads and writes only inside its project, unless you add
--allow-outside. A path that it names replaces only its own earlier exports,
unless you add --force.`,
		Example: `  fxeditor export campfire.fx.yaml -o fire.png --size 128x128 --fps 16 --to 2 --seamless
  fxeditor export campfire.fx.yaml --saved mobile
  fxeditor export shield.fx.yaml -o hit.png --set power=0.5 --trigger hit@0.2
  fxeditor export effects -o game/effects --format fxpack`,
		PreRunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("FILE is missing")
			}
			x.many = len(args) > 1 || isFolder(args[0])
			if err := x.inputs.check(x.command); err != nil {
				return err
			}
			return x.check(x.many)
		},
		RunE: func(_ *cobra.Command, args []string) error { return x.run(args) },
	}
	x.declare(x.command.Flags())
	x.inputs.addFlags(x.command)
	x.command.Flags().BoolVar(&x.allowOutside, allowOutsideFlag, false, "let the effect use and write files outside its project")
	return x.command
}

// A job is an effect to export.
type job struct {
	file string
	// subfolder is where it was found below a folder argument, as "." or "hits", or "" if it was named itself.
	subfolder string
}

// run goes on past an effect that fails, but not past Ctrl+C.
func (x *exporter) run(args []string) (err error) {
	ctx, stop := signal.NotifyContext(x.command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	jobs, err := x.effectsIn(ctx, args)
	if err != nil {
		return failure{err}
	}
	var unsaved []error
	for _, j := range jobs {
		switch failed := x.exportFile(ctx, j); {
		case failed == nil:
		case ctx.Err() != nil:
			return failure{errors.New("cancelled; the export under way has changed no file")}
		case errors.Is(failed, errNothingSaved) && !x.many:
			return failed
		case j.subfolder != "" && (errors.Is(failed, errNothingSaved) || errors.Is(failed, errNoSuchExport)):
			unsaved = append(unsaved, failed) // A folder also holds parts that are only linked to.
		default:
			x.command.PrintErrln(failed)
			err = failure{errReported}
		}
	}
	if len(unsaved) == len(jobs) {
		return failure{errors.Join(unsaved...)}
	}
	if len(unsaved) > 0 {
		x.command.PrintErrf("passed over %s with no such saved export\n", plural.Count(len(unsaved), "effect"))
	}
	return err
}

// effectsIn puts the effects below a folder in its place.
func (x *exporter) effectsIn(ctx context.Context, args []string) (jobs []job, err error) {
	for _, arg := range args {
		if !isFolder(arg) {
			jobs = append(jobs, job{file: arg})
			continue
		}
		files, err := effectsBelow(ctx, arg)
		if err != nil {
			return nil, err
		}
		if err := checkFound(files, outsideConsent(x.allowOutside)); err != nil {
			return nil, fmt.Errorf("cannot export %s: %w", arg, withFlags(err))
		}
		for _, file := range files {
			subfolder, _ := filepath.Rel(arg, filepath.Dir(file)) // It was found below arg.
			jobs = append(jobs, job{file, subfolder})
		}
	}
	return jobs, nil
}

func (x *exporter) exportFile(ctx context.Context, j job) error {
	file := j.file
	fx, err := export.Open(file)
	if err != nil {
		return err
	}
	chosen, err := x.choose(fx.Saved())
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	given, err := x.givenInputs(file)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	var failures []error
	for _, settings := range chosen {
		failures = append(failures, x.write(ctx, j, fx, withInputs(x.over(framedFor(settings, given.Flip)), given)))
	}
	return errors.Join(failures...)
}

// choose gives the settings that the flags are laid over.
func (x *exporter) choose(saved []export.Settings) ([]export.Settings, error) {
	switch index := slices.IndexFunc(saved, func(s export.Settings) bool { return s.Name == x.saved }); {
	case index >= 0:
		return saved[index:][:1], nil
	case x.saved != "" && len(saved) == 0:
		return nil, fmt.Errorf("%w %q; the effect has none saved", errNoSuchExport, x.saved)
	case x.saved != "":
		var names []string
		for _, other := range saved {
			names = append(names, other.Name)
		}
		return nil, fmt.Errorf("%w %q; %s", errNoSuchExport, x.saved, suggest.Hint(x.saved, names))
	case x.format != "":
		return []export.Settings{export.NewSettings()}, nil
	case len(saved) == 0:
		return nil, errNothingSaved
	}
	return saved, nil
}

func (x *exporter) write(ctx context.Context, j job, fx *export.Effect, settings export.Settings) error {
	file := j.file
	options := export.Options{Path: x.out, Palette: x.palette, Force: x.force, AllowOutside: outsideConsent(x.allowOutside).Allows}
	if x.many && x.out != "" {
		options.Path = ""
		options.Folder = filepath.Join(x.out, j.subfolder)
	}
	path := fx.Destination(settings, options)
	if other, taken := x.writers[path]; taken {
		return fmt.Errorf("%s: cannot export to %s, which has just been written for %s", file, path, other)
	}
	x.writers[path] = file

	bar := newProgressBar(x.command.ErrOrStderr(), filepath.Base(path))
	options.Progress = bar.show
	report, err := fx.Write(ctx, settings, options)
	bar.clear()
	if needed, ok := errors.AsType[*export.ConsentError](err); ok {
		return fmt.Errorf("%s: cannot export %s: %w", file, path, withFlags((*project.ConsentError)(needed)))
	} else if errors.Is(err, export.ErrNotChosen) {
		return fmt.Errorf("%s: %w; name it with -o, or add --force", file, err)
	} else if err != nil {
		return err
	}
	for _, warning := range append(x.formatWarnings(settings.Format, path), report.Warnings...) {
		x.command.PrintErrf("%s: warning: %s\n", path, warning)
	}
	content := "a bundle"
	if settings.Format != export.FormatBundle {
		content = fmt.Sprintf("%s of %dx%d", plural.Count(report.Frames, "frame"), report.Size.X, report.Size.Y)
	}
	x.command.PrintErrf("%s: %s, in %s\n", path, content, plural.Count(len(report.Files), "file"))
	return nil
}
