package document

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// ErrChangedOutside is why a save refuses to write over what another program wrote.
var ErrChangedOutside = errors.New("another program has changed the file")

// Reread returns a function, for any goroutine, that reads the document's file again.
// That gives nil if the file says what it did when it was last opened or saved.
func (d *Document) Reread() func() (*effect.File, error) { return d.reread }

func (s storage) reread() (*effect.File, error) {
	if s.path == "" {
		return nil, nil
	}
	found, err := ondisk.Open(s.path)
	if err != nil || found.File.Effect.Links() {
		// What is wrong with a linked file is no change to this one.
		if file, _ := readLinking(s.path, s.links); file != nil {
			found, err = &source.Source{File: file}, nil
		}
	}
	switch {
	case err != nil:
		return nil, err
	case found.Kind != source.EffectFile:
		return nil, fmt.Errorf("%s is now a bundle", filepath.Base(s.path))
	case found.File.SameText(s.onDisk):
		return nil, nil
	}
	return found.File, nil
}

// changedOutside reports whether saving would destroy something that the document has not seen.
func (s storage) changedOutside() bool {
	theirs, err := s.reread()
	return theirs != nil || err != nil && !errors.Is(err, fs.ErrNotExist)
}

// Saved gives the effect as it was last opened or saved. It must not be modified.
func (d *Document) Saved() *effect.Effect { return d.saved }

// Edited reports whether the effect differs from what was last opened or saved.
func (d *Document) Edited() bool { return !effect.Same(d.saved, d.current) }

// MidGesture reports whether a gesture has changed the effect and not yet ended.
func (d *Document) MidGesture() bool { return d.settled != d.current }

// SetFileUnreadable says whether the file is gone or broken. While it is, the document counts as unsaved.
func (d *Document) SetFileUnreadable(unreadable bool) {
	if d.noSavedCopy != unreadable {
		d.noSavedCopy = unreadable
		d.tell(Change{Before: d.current})
	}
}

// Differs reports whether a file from Reread has changed in more than its comments and layout.
func (d *Document) Differs(theirs *effect.File) bool { return !effect.Same(d.saved, theirs.Effect) }

// Reload takes the effect of a file from Reread, as one undo step.
func (d *Document) Reload(theirs *effect.File) {
	d.adopt("", theirs.Effect)
	d.Acknowledge(theirs)
}

// Acknowledge keeps the effect as it is, and lets the next save write it over a file
// from Reread. That file's comments and layout are kept.
func (d *Document) Acknowledge(theirs *effect.File) {
	d.file = theirs
	d.onDisk = theirs
	d.saved = theirs.Effect
	d.noSavedCopy = false
	d.tell(Change{Before: d.current})
}
