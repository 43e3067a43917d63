package exportpanel

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/export"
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
	writers := map[string]string{}
	for i, x := range exports {
		path := export.Destination(x, o.path)
		if other, taken := writers[path]; taken {
			return all, fmt.Errorf("the exports %q and %q both write to %s; choose another file for one", other, x.Name, path)
		}
		writers[path] = x.Name
		report, err := o.write(ctx, x, path, func(done, total int) {
			progress((float64(i) + float64(done)/float64(total)) / float64(len(exports)))
		})
		if err != nil {
			return all, err
		}
		all.Files, all.Warnings = append(all.Files, report.Files...), append(all.Warnings, report.Warnings...)
	}
	return all, nil
}

func (o origin) write(ctx context.Context, x effect.Export, path string, progress func(done, total int)) (export.Report, error) {
	if err := cmp.Or(ctx.Err(), export.CheckDestination(path, o.effect, o.path)); err != nil {
		return export.Report{}, err
	}
	if x.Format == bundleFormat {
		_ = os.MkdirAll(filepath.Dir(path), 0o777) // Writing the bundle then says what is wrong.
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
