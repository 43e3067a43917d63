package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/export"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/source"
	"github.com/fxeditor/fxeditor/internal/suggest"
)

const bundleFormat = "fxpack"

var errNothingSaved = errors.New("-o OUT is missing, and the effect has no saved exports")

// An exporter is one run of the command.
type exporter struct {
	exportFlags
	command *cobra.Command
	// many is set if there may be several effects, so that -o names a folder.
	many bool
	// writers tells which effect each path was written for.
	writers map[string]string
}

func exportCommand() *cobra.Command {
	x := &exporter{writers: map[string]string{}}
	x.command = &cobra.Command{
		Use:   "export FILE… [-o OUT]",
		Short: "Write effects as sprite sheets, animations or bundles",
		Long: `Write an effect in the format that OUT's ending or --format names.

  sheet    .png     a sprite sheet, with its metadata beside it
  frames   FOLDER/  numbered PNG files
  gif      .gif
  apng     .apng    an animated PNG
  mp4      .mp4     needs ffmpeg
  webm     .webm    with alpha; needs ffmpeg
  fxpack   .fxpack  a bundle: the effect with a copy of every texture it uses

With neither, it repeats the exports that are saved in the effect. With several
files, or a folder of them, OUT is a folder.`,
		Example: `  fxeditor export campfire.fx.yaml -o fire.png --size 128x128 --fps 16 --to 2 --seamless
  fxeditor export campfire.fx.yaml --preset mobile
  fxeditor export effects -o game/effects --format fxpack`,
		PreRunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("FILE is missing")
			}
			x.many = len(args) > 1 || isFolder(args[0])
			return x.check(x.many)
		},
		RunE: func(_ *cobra.Command, args []string) error { return x.run(args) },
	}
	x.declare(x.command.Flags())
	return x.command
}

// run goes on past an effect that fails, but not past Ctrl+C.
func (x *exporter) run(args []string) (err error) {
	ctx, stop := signal.NotifyContext(x.command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	files, err := effectsIn(args)
	if err != nil {
		return failure{err}
	}
	for _, file := range files {
		switch failed := x.exportFile(ctx, file); {
		case failed == nil:
		case ctx.Err() != nil:
			return failure{errors.New("cancelled; the export under way has changed no file")}
		case errors.Is(failed, errNothingSaved) && !x.many:
			return failed
		default:
			x.command.PrintErrln(failed)
			err = failure{errReported}
		}
	}
	return err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// effectsIn puts the effects of a folder in its place.
func effectsIn(args []string) (files []string, err error) {
	for _, arg := range args {
		if !isFolder(arg) {
			files = append(files, arg)
			continue
		}
		entries, err := os.ReadDir(arg)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, entry := range entries {
			if !entry.IsDir() && strings.HasSuffix(strings.ToLower(entry.Name()), ".fx.yaml") {
				files = append(files, filepath.Join(arg, entry.Name()))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("the folder %s holds no effect (NAME.fx.yaml)", arg)
		}
	}
	return files, nil
}

func (x *exporter) exportFile(ctx context.Context, file string) error {
	opened, err := source.Open(file)
	if err != nil {
		return err
	}
	chosen, err := x.choose(opened.File.Effect)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	var failures []error
	for _, settings := range chosen {
		settings = x.over(settings)
		failures = append(failures, x.write(ctx, file, opened, settings, x.destination(settings, file)))
	}
	return errors.Join(failures...)
}

// choose gives the settings that the flags are laid over.
func (x *exporter) choose(fx *effect.Effect) ([]effect.Export, error) {
	switch index := fx.ExportIndex(x.preset); {
	case index >= 0:
		return fx.Exports[index:][:1], nil
	case x.preset != "" && len(fx.Exports) == 0:
		return nil, fmt.Errorf("no export is called %q; the effect has none saved", x.preset)
	case x.preset != "":
		var names []string
		for _, saved := range fx.Exports {
			names = append(names, saved.Name)
		}
		return nil, fmt.Errorf("no export is called %q; %s", x.preset, suggest.Hint(x.preset, names))
	case x.format != "":
		return []effect.Export{effect.NewExport()}, nil
	case len(fx.Exports) == 0:
		return nil, errNothingSaved
	}
	return fx.Exports, nil
}

func (x *exporter) destination(settings effect.Export, file string) string {
	usual := export.Destination(settings, strings.TrimPrefix(file, source.PresetPrefix))
	switch {
	case x.out == "":
		return usual
	case x.many:
		return filepath.Join(x.out, filepath.Base(usual))
	}
	return x.out
}

func (x *exporter) write(ctx context.Context, file string, opened *source.Source, settings effect.Export, path string) error {
	fx := opened.File.Effect
	if err := ctx.Err(); err != nil {
		return err
	}
	if opened.Kind == source.EffectFile {
		if err := export.CheckDestination(path, fx, opened.Path); err != nil {
			return err
		}
	}
	if other, taken := x.writers[path]; taken {
		return fmt.Errorf("%s: cannot export to %s, which has just been written for %s", file, path, other)
	}
	x.writers[path] = file
	if settings.Format == bundleFormat {
		if x.many || x.out == "" {
			_ = os.MkdirAll(filepath.Dir(path), 0o777) // Writing the bundle then says what is wrong.
		}
		return export.Bundle(path, opened.File, fx, opened.Assets)
	}

	program, problems := playback.Compile(fx, opened.Assets)
	if len(problems) > 0 {
		return opened.File.Locate(problems)
	}
	bar := newProgressBar(x.command.ErrOrStderr(), filepath.Base(path))
	defer bar.clear()
	bar.show(0, 1)
	job, err := export.PlanContext(ctx, program, settings)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	report, err := job.Write(ctx, path, bar.show)
	if bar.clear(); err != nil {
		return err
	}
	for _, warning := range report.Warnings {
		x.command.PrintErrf("%s: warning: %s\n", path, warning)
	}
	x.command.PrintErrf("%s: %s of %dx%d, in %s\n", path, counted(job.Count, "frame"), job.Size.X, job.Size.Y, counted(len(report.Files), "file"))
	return nil
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
