package recovery

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/filelock"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
)

const (
	version    = 1
	copyEnding = ".json"
	lockEnding = ".lock"
)

// contents is a copy's format. It is frozen: testdata/version1.json must always load.
type contents struct {
	Version int            `json:"version"`
	Time    time.Time      `json:"time"`
	Draft   document.Draft `json:"draft"`
}

// A claim is a lock on one recovery copy.
type claim struct {
	stem string // the path, without an ending
	held *os.File
}

func newClaim(stem string) (*claim, error) {
	held, err := filelock.Take(stem + lockEnding)
	return &claim{stem, held}, err
}

func (c *claim) write(draft document.Draft) error {
	text, err := json.Marshal(contents{version, time.Now(), draft})
	if err != nil {
		return err
	}
	return safefile.Write(c.Path(), text)
}

// Release leaves the copy to be found again.
func (c *claim) Release() {
	_ = c.held.Close() // Nothing was written to it, and it may be nil.
	if _, err := os.Lstat(c.Path()); errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(c.stem + lockEnding) // It is empty, and harmless if it stays.
	}
}

// Discard deletes the copy.
func (c *claim) Discard() error {
	defer c.Release()
	if err := os.Remove(c.Path()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Path gives the copy's file.
func (c *claim) Path() string { return c.stem + copyEnding }

// An Orphan is a copy whose editor has ended. No other editor finds it until it is released.
type Orphan struct {
	*claim
	// Time is when the copy was made.
	Time     time.Time
	Document *document.Document
	// Unreadable, if set, is why there is no Document.
	Unreadable error
}

// Orphans claims the copies in folder that no running editor holds: newest first, and then those
// that cannot be read.
func Orphans(folder string) (found []*Orphan) {
	entries, _ := os.ReadDir(folder) // There is no folder until the first copy.
	for _, entry := range entries {
		stem, isCopy := strings.CutSuffix(filepath.Join(folder, entry.Name()), copyEnding)
		if !isCopy || !entry.Type().IsRegular() {
			continue
		}
		// Any other failure means that there is no lock file, and so no holder.
		c, err := newClaim(stem)
		if errors.Is(err, filelock.ErrHeld) {
			continue
		}
		orphan := &Orphan{claim: c}
		if caught := panics.Catch(func() { orphan.Unreadable = orphan.read() }); caught != nil {
			orphan.Unreadable = errors.New(caught.Cause)
		}
		if errors.Is(orphan.Unreadable, fs.ErrNotExist) { // Its editor has just saved.
			c.Release()
			continue
		}
		found = append(found, orphan)
	}
	slices.SortFunc(found, func(a, b *Orphan) int { return b.Time.Compare(a.Time) })
	return found
}

func (o *Orphan) read() error {
	text, err := os.ReadFile(o.Path())
	if err != nil {
		return err
	}
	var kept contents
	err = json.Unmarshal(text, &kept)
	switch {
	case kept.Version > version:
		return fmt.Errorf("it is version %d, from a newer fxeditor", kept.Version)
	case err != nil:
		return fmt.Errorf("it is damaged: %w", err)
	case kept.Version != version:
		return errors.New("it is damaged: it has no version")
	}
	o.Document, err = document.Restore(kept.Draft)
	if err == nil {
		o.Time = kept.Time
	}
	return err
}
