package exportdraft

import (
	"context"
	"errors"
	"io/fs"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Snapshot is a document as it was when an export began. Any goroutine may use it.
type Snapshot struct {
	// File is the text that was opened, and Effect is that with any edits. They may be replaced, to export
	// a part of the document with its files.
	File   *effect.File
	Effect *effect.Effect
	// Path is the document's own file, or "".
	Path string

	files   *assets.Set
	history []*effect.Effect
	consent project.Consent
}

// Of takes a snapshot.
func Of(doc *document.Document) Snapshot {
	return Snapshot{File: doc.File(), Effect: doc.Effect(), Path: doc.Path(), files: doc.Assets(), history: doc.History(), consent: doc.Consent()}
}

// Open gives the effect with the text that a save would write, and options that allow what the user has.
func (s Snapshot) Open() (*export.Effect, export.Options, error) {
	saved, err := s.File.Rewritten(s.File.Name, s.Effect, s.history...)
	if err != nil {
		return nil, export.Options{}, err
	}
	draft := export.Draft{Text: saved.Bytes(saved.Effect), Path: s.Path}
	if s.Effect == s.File.Effect {
		draft.Name = s.File.Name // After an edit, the lines are no longer those of the file.
	}
	if files, dir := s.files.Root(); files == nil {
		draft.Folder = dir
	} else {
		draft.Files, err = fs.Sub(files, dir)
		if err != nil {
			return nil, export.Options{}, err
		}
	}
	fx, err := export.Parse(draft)
	// A copy of the user's own preset has no path, but may still read the files in that preset's project.
	readable, _ := ondisk.Partition(s.files, assets.WithLinked(s.Effect), s.consent)
	return fx, export.Options{AllowOutside: s.consent.With(readable...).Allows}, err
}

// WriteBundle writes a bundle to a path that the user chose. If it would copy files from outside the
// project, the error is a [project.ConsentError].
func (s Snapshot) WriteBundle(path string) error {
	fx, options, err := s.Open()
	if err != nil {
		return err
	}
	options.Path = path
	_, err = fx.Write(context.Background(), export.Settings{Format: export.FormatBundle}, options)
	if needed, ok := errors.AsType[*export.ConsentError](err); ok {
		return (*project.ConsentError)(needed)
	}
	return err
}
