package exportpanel

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// An origin is the document as it was when an export began. Any goroutine may use it.
type origin struct {
	path   string
	file   *effect.File
	effect *effect.Effect
	files  *assets.Set
}

// writeAll stops at the first export that fails, and reports on those before it.
func (o origin) writeAll(ctx context.Context, exports []effect.Export, progress func(share float64)) (all export.Report, err error) {
	for i, x := range exports {
		report, err := o.write(ctx, x, func(done, total int) {
			progress((float64(i) + float64(done)/float64(total)) / float64(len(exports)))
		})
		if err != nil {
			return all, err
		}
		all.Files, all.Warnings = append(all.Files, report.Files...), append(all.Warnings, report.Warnings...)
	}
	return all, nil
}

func (o origin) write(ctx context.Context, x effect.Export, progress func(done, total int)) (export.Report, error) {
	path := export.Destination(x, o.path)
	if o.isMadeFrom(path) {
		return export.Report{}, fmt.Errorf("cannot export over %s, which the effect is made from; choose another name", path)
	}
	if err := ctx.Err(); err != nil {
		return export.Report{}, err
	}
	if x.Format == bundleFormat {
		return export.Report{Files: []string{path}}, export.Bundle(path, o.file, o.effect, o.files)
	}
	program, problems := playback.Compile(o.effect, o.files)
	if len(problems) > 0 {
		return export.Report{}, problems
	}
	job, err := export.PlanContext(ctx, program, x)
	if err != nil {
		return export.Report{}, err
	}
	return job.Write(ctx, path, progress)
}

// isMadeFrom reports whether path is the effect's file, or one that it uses.
func (o origin) isMadeFrom(path string) bool {
	there, err := os.Stat(path)
	if err != nil {
		return false
	}
	is := func(other string) bool {
		info, err := os.Stat(other)
		return err == nil && os.SameFile(there, info)
	}
	found := is(o.path)
	o.effect.WithFiles(func(name string) string {
		found = found || is(filepath.FromSlash(name)) || is(filepath.Join(filepath.Dir(o.path), filepath.FromSlash(name)))
		return name
	})
	return found
}
