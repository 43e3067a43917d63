package exportpanel

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/exportdraft"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An exportTask is some exports being written.
type exportTask struct {
	percent int
	cancel  context.CancelFunc
	ended   chan struct{}
}

func (s *exportTask) String() string { return fmt.Sprintf("Exporting… %d%%", s.percent) }

// Busy reports whether exports are being written.
func (p *Panel) Busy() bool { return p.task != nil }

// Close stops all work, and waits until an unfinished export has cleared its files away.
func (p *Panel) Close() {
	p.preview.load(exportKey{})
	if p.Busy() {
		p.task.cancel()
		<-p.task.ended
	}
}

// ExportAll writes each of the effect's exports. If it has none, the panel opens.
func (p *Panel) ExportAll() {
	exports := p.w.Effect().Exports
	switch i := slices.IndexFunc(exports, p.needsPath); {
	case len(exports) == 0:
		p.Open()
	case i >= 0:
		p.choose(i)
		p.pickPath(p.ExportAll)
	default:
		p.write(exports)
	}
}

func (p *Panel) exportOrCancel() {
	switch {
	case p.Busy():
		p.task.cancel()
	case p.needsPath(p.export()):
		p.pickPath(p.exportOrCancel)
	default:
		p.write([]effect.Export{p.export()})
	}
}

// needsPath reports whether x is to go beside an effect's file that does not exist yet, or where a
// bundle's author said.
func (p *Panel) needsPath(x effect.Export) bool {
	doc, path := p.w.Document(), filepath.FromSlash(x.Path)
	return doc.Path() == "" && (!filepath.IsAbs(path) || doc.Bundled() && !p.picked[path])
}

func destination(x effect.Export, effectPath string) string {
	return export.Settings{Name: x.Name, Format: export.Format(x.Format), Path: x.Path}.Destination(effectPath)
}

func (p *Panel) destinationName() string {
	return filepath.Base(destination(p.export(), p.w.Document().Stem()+document.EffectEnding))
}

func (p *Panel) pickPath(then func()) {
	doc, x := p.w.Document(), p.export()
	p.window.PickNew("Where to export "+x.Name, "Choose", p.destinationName(), []string{export.Format(x.Format).Ending()}, func(path string) {
		// The file may have been reloaded while the picker was open.
		if i := doc.Effect().ExportIndex(x.Name); i >= 0 && doc == p.w.Document() {
			doc.Set(document.ExportsPath.Index(i).Key("path"), doc.Relative(path))
			p.picked[destination(doc.Effect().Exports[i], doc.Path())] = true
			doc.Allow(path)
			then()
		}
	})
}

// write is given, as replace, the files of others that the user has just agreed to lose.
func (p *Panel) write(exports []effect.Export, replace ...string) {
	if ask := p.window.AskToSaveLinks; p.Busy() || ask != nil && ask(func() { p.write(exports, replace...) }) {
		return
	}
	doc := p.w.Document()
	work := batch{
		from:    exportdraft.Of(doc),
		exports: exports, picked: maps.Clone(p.picked), replace: project.Consent{}.With(replace...),
	}
	ctx, cancel := context.WithCancel(context.Background())
	s := &exportTask{cancel: cancel, ended: make(chan struct{})}
	p.task = s
	p.showProgress(0)
	go func() {
		told := 0
		report, err := work.write(ctx, func(share float64) {
			if percent := int(100 * share); percent != told {
				told = percent
				p.window.Post(func() { p.showProgress(percent) })
			}
		})
		cancel()
		close(s.ended)
		p.window.Post(func() {
			p.finish(report, err)
			if waiting, ok := errors.AsType[*consentError](err); ok && doc == p.w.Document() {
				p.askConsent(doc, waiting, replace)
			}
		})
	}()
}

func (p *Panel) askConsent(doc *document.Document, waiting *consentError, replace []string) {
	p.window.AskConsent("Export "+doc.Title()+"?", &waiting.ConsentError, func() {
		if doc == p.w.Document() {
			doc.Allow(slices.Concat(waiting.Reads, waiting.Writes)...)
			p.write(waiting.exports, slices.Concat(replace, waiting.Replaces)...)
		}
	})
}

func (p *Panel) showProgress(percent int) {
	p.task.percent = percent
	p.w.Report(workspace.Notice, p.task.String())
	p.arrangeFooter(p.Content.Size())
}

func (p *Panel) finish(report export.Report, err error) {
	p.task = nil
	p.arrangeFooter(p.Content.Size())
	switch {
	case errors.Is(err, context.Canceled) && len(report.Files) == 0:
		p.w.Report(workspace.Notice, "Cancelled. Nothing was written.")
	case errors.Is(err, context.Canceled):
		p.w.Report(workspace.Notice, "Cancelled. "+summary(report))
	case errors.As(err, new(*consentError)) && len(report.Files) == 0:
		p.w.Report(workspace.Notice, "Nothing was written.")
	case errors.As(err, new(*consentError)):
		p.w.Report(workspace.Notice, summary(report)+" The rest was not written.")
	case errors.Is(err, export.ErrNotChosen):
		p.window.Fail("Cannot export", fmt.Errorf("%w; to write there, pick it with Choose… in the export panel", err))
	case errors.As(err, new(crash.Fault)):
		p.w.Report(workspace.Failure, "The export failed.") // The crash has a dialog of its own.
	case err != nil:
		p.window.Fail("Cannot export", err)
	default:
		p.w.Report(workspace.Notice, summary(report))
	}
}

func summary(report export.Report) string {
	const mostNamed = 3
	text := "Exported "
	for i, file := range report.Files[:min(len(report.Files), mostNamed)] {
		if i > 0 {
			text += ", "
		}
		text += filepath.Base(file)
	}
	if more := len(report.Files) - mostNamed; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	if len(report.Warnings) > 0 {
		// The later ones come from writing, so the panel has not shown them.
		return text + ". " + sentence(report.Warnings[len(report.Warnings)-1])
	}
	return text + "."
}
