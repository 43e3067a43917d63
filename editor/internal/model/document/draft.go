package document

import (
	"path/filepath"
	"slices"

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
	// Linked has the effects that they link to or extend, each with no links of its own, in case their files go.
	Linked map[effect.EffectFile][]byte `json:"linked,omitempty"`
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
		var saved []byte
		if s.onDisk != nil {
			saved = s.onDisk.Bytes(s.onDisk.Effect)
		} else {
			saved = s.file.Bytes(s.saved)
		}
		return Draft{
			Title: s.title, Path: s.path, Bundle: s.bundle, Foreign: s.foreign, Folder: absolute(filepath.Dir(s.path)),
			Saved: saved, Edited: edited.Bytes(edited.Effect), Linked: linkedTexts(s.saved, current),
		}, nil
	}
}

// linkedTexts writes out what some versions of an effect link to or extend. The last version's sources win.
func linkedTexts(versions ...*effect.Effect) map[effect.EffectFile][]byte {
	texts := map[effect.EffectFile][]byte{}
	for _, fx := range slices.Backward(versions) {
		for _, name := range namedFiles(fx) {
			if source := sourceOf(fx, name); source != nil && texts[name] == nil {
				texts[name] = new(effect.File).Bytes(source.Flattened())
			}
		}
	}
	return texts
}

// Restore returns the document of a draft, with its changes unsaved, as one undo step.
func Restore(draft Draft) (*Document, error) {
	linked := sources{}
	for name, text := range draft.Linked {
		// Without a source the work still opens, and follows the file on disk.
		if file, err := effect.Parse(string(name), text); err == nil {
			linked[name] = file.Effect.AsLenient()
		}
	}
	saved, _, err := parseFitting(draft.name(), draft.Saved, linked, noSource)
	if err != nil {
		return nil, err
	}
	edited, _, err := parseFitting(draft.name(), draft.Edited, linked, noSource)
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
	d.adopt("", edited.Effect)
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
