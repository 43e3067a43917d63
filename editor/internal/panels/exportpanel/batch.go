package exportpanel

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A batch is some exports of the document as it was when they began. Any goroutine may use it.
type batch struct {
	from    export.Origin
	exports []effect.Export
	picked  map[string]bool
	// replace has the files of others that the user has agreed to lose.
	replace project.Consent
}

// A consentError has the exports that wait for the user, and all the files that they need.
type consentError struct {
	project.ConsentError
	exports []effect.Export
}

// write stops at the first export that fails, and reports on those before it. It passes over those that
// need consent, and then gives a [consentError], so that one question covers them all.
func (b batch) write(ctx context.Context, progress func(share float64)) (all export.Report, err error) {
	writers := map[string]string{}
	waiting := new(consentError)
	for i, x := range b.exports {
		path := export.Destination(x, b.from.Path)
		if other, taken := writers[path]; taken {
			return all, fmt.Errorf("the exports %q and %q both write to %s; choose another file for one", other, x.Name, path)
		}
		writers[path] = x.Name
		var report export.Report
		panicked := crash.Guard("Exporting", func() {
			report, err = b.from.Write(ctx, x, export.Target{Path: path, Chosen: b.picked[path], Replace: b.replace}, func(done, total int) {
				progress((float64(i) + float64(done)/float64(total)) / float64(len(b.exports)))
			})
		})
		if needed, ok := errors.AsType[*project.ConsentError](err); ok {
			waiting.Add(needed)
			waiting.exports = append(waiting.exports, x)
			continue
		}
		if err := cmp.Or(panicked, err); err != nil {
			return all, err
		}
		all.Files, all.Warnings = append(all.Files, report.Files...), append(all.Warnings, report.Warnings...)
	}
	if len(waiting.exports) > 0 {
		return all, waiting
	}
	return all, nil
}
