package exportpanel

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/fxeditor/fxeditor/editor/internal/model/exportdraft"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A batch is some exports of the document as it was when they began. Any goroutine may use it.
type batch struct {
	from    exportdraft.Snapshot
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
	fx, allowed, err := b.from.Open()
	if err != nil {
		return all, err
	}
	allowed.AllowReplace = b.replace.Allows
	saved := fx.Saved()
	writers := map[string]string{}
	waiting := new(consentError)
	for i, x := range b.exports {
		index := b.from.Effect.ExportIndex(x.Name)
		if index < 0 {
			return all, fmt.Errorf("the effect no longer has an export called %q", x.Name)
		}
		path := saved[index].Destination(b.from.Path)
		if other, taken := writers[path]; taken {
			return all, fmt.Errorf("the exports %q and %q both write to %s; choose another file for one", other, x.Name, path)
		}
		writers[path] = x.Name
		options := allowed
		options.Force = b.picked[path]
		options.Progress = func(done, total int) {
			progress((float64(i) + float64(done)/float64(total)) / float64(len(b.exports)))
		}
		var report export.Report
		panicked := crash.Guard("Exporting", func() { report, err = fx.Write(ctx, saved[index], options) })
		if needed, ok := errors.AsType[*export.ConsentError](err); ok {
			waiting.Add((*project.ConsentError)(needed))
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
