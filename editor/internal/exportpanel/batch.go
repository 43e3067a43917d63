package exportpanel

import (
	"cmp"
	"context"
	"fmt"

	"github.com/fxeditor/fxeditor/editor/internal/fault"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/export"
)

// A batch is some exports of the document as it was when they began. Any goroutine may use it.
type batch struct {
	from    export.Origin
	exports []effect.Export
	picked  map[string]bool
}

// write stops at the first export that fails, and reports on those before it.
func (b batch) write(ctx context.Context, progress func(share float64)) (all export.Report, err error) {
	writers := map[string]string{}
	for i, x := range b.exports {
		path := export.Destination(x, b.from.Path)
		if other, taken := writers[path]; taken {
			return all, fmt.Errorf("the exports %q and %q both write to %s; choose another file for one", other, x.Name, path)
		}
		writers[path] = x.Name
		var report export.Report
		panicked := fault.Guard("Exporting", func() {
			report, err = b.from.Write(ctx, x, export.Target{Path: path, Chosen: b.picked[path]}, func(done, total int) {
				progress((float64(i) + float64(done)/float64(total)) / float64(len(b.exports)))
			})
		})
		if err := cmp.Or(panicked, err); err != nil {
			return all, err
		}
		all.Files, all.Warnings = append(all.Files, report.Files...), append(all.Warnings, report.Warnings...)
	}
	return all, nil
}
