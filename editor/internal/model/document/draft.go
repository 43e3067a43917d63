package document

import (
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Draft is all that it takes to bring unsaved work back in another process.
type Draft struct {
	Title string `json:"title"`
	// Path is the document's file, and Bundle the bundle that holds its textures. Either may be "".
	Path   string `json:"path"`
	Bundle string `json:"bundle"`
	// Foreign is the file that it was imported from, or "".
	Foreign string `json:"foreign"`
	// Folder is where the paths of its textures start from.
	Folder string `json:"folder"`
	// Saved is the text without the unsaved changes, and Edited the text with them.
	Saved  []byte `json:"saved"`
	Edited []byte `json:"edited"`
}

// Draft returns a function, for any goroutine, that writes the document out as it now is.
func (d *Document) Draft() func() (Draft, error) {
	s := d.storage
	current := d.current
	return func() (Draft, error) {
		edited, err := s.file.Rewritten(s.title, current)
		if err != nil {
			return Draft{}, err // It would not load, and must not replace a draft that does.
		}
		saved := s.file
		if s.onDisk != nil {
			saved = s.onDisk
		}
		return Draft{
			Title: s.title, Path: s.path, Bundle: s.bundle, Foreign: s.foreign, Folder: absolute(filepath.Dir(s.path)),
			Saved: saved.Bytes(s.saved), Edited: edited.Bytes(current),
		}, nil
	}
}

// Restore returns the document of a draft, with its changes unsaved, as one undo step.
func Restore(draft Draft) (*Document, error) {
	saved, err := effect.Parse(draft.name(), draft.Saved)
	if err != nil {
		return nil, err
	}
	edited, err := effect.Parse(draft.name(), draft.Edited)
	if err != nil {
		return nil, err
	}
	s := storage{file: saved, assets: assets.Disk(draft.Folder), path: draft.Path, title: draft.Title, foreign: draft.Foreign}
	if draft.Path != "" {
		s.onDisk = saved
	} else {
		s.assets = assets.Unsaved(draft.Folder)
	}
	if draft.Bundle != "" {
		// Without the bundle the work still opens, with placeholders for its textures.
		if bundle, err := Load(draft.Bundle); err == nil {
			s.assets = bundle.Document.assets
			s.bundle = draft.Bundle
		}
	}
	d := start(saved.Effect, s)
	d.Replace("", edited.Effect)
	d.EndGesture()
	// With no edits, a draft is made only of an import, or when the file is lost.
	d.noSavedCopy = !d.Edited() || draft.Path == "" && draft.Foreign != ""
	return d, nil
}

func (d Draft) name() string {
	if d.Path == "" {
		return d.Title
	}
	return d.Path
}
