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

	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/internal/safefile"
)

const (
	version    = 1
	copyEnding = ".json"
	lockEnding = ".lock"
)

// contents is a copy's format.
type contents struct {
	Version int            `json:"version"`
	Time    time.Time      `json:"time"`
	Draft   document.Draft `json:"draft"`
}

// A claim is the sole right to one copy.
type claim struct {
	stem string // the path, without an ending
	held *os.File
}

func stake(stem string) (*claim, error) {
	file, err := os.OpenFile(stem+lockEnding, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := lock(file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &claim{stem, file}, nil
}

func (c *claim) write(draft document.Draft) error {
	text, err := json.Marshal(contents{version, time.Now(), draft})
	if err != nil {
		return err
	}
	return safefile.Write(c.stem+copyEnding, text)
}

// Release leaves the copy to be found again.
func (c *claim) Release() { _ = c.held.Close() } // Nothing was written to it.

// Discard deletes the copy.
func (c *claim) Discard() error {
	err := os.Remove(c.stem + copyEnding)
	c.Release()
	_ = os.Remove(c.stem + lockEnding) // It is empty, and harmless if it stays.
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// An Orphan is a copy whose editor has ended. No other editor finds it until it is released.
type Orphan struct {
	*claim
	// Time is when the copy was made.
	Time     time.Time
	Document *document.Document
}

// Orphans claims the copies in folder that no running editor holds, newest first.
// The error names those that cannot be read, which are left as they are.
func Orphans(folder string) (found []*Orphan, unreadable error) {
	entries, _ := os.ReadDir(folder) // There is no folder until the first copy.
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		stem, isCopy := strings.CutSuffix(path, copyEnding)
		if !isCopy {
			continue
		}
		c, err := stake(stem)
		if err != nil {
			continue
		}
		orphan, err := c.read()
		if err == nil {
			found = append(found, orphan)
			continue
		}
		c.Release()
		if !errors.Is(err, fs.ErrNotExist) { // Its editor has just saved.
			unreadable = errors.Join(unreadable, fmt.Errorf("cannot recover %s: %w", path, err))
		}
	}
	slices.SortFunc(found, func(a, b *Orphan) int { return b.Time.Compare(a.Time) })
	return found, unreadable
}

func (c *claim) read() (*Orphan, error) {
	text, err := os.ReadFile(c.stem + copyEnding)
	if err != nil {
		return nil, err
	}
	var kept contents
	err = json.Unmarshal(text, &kept)
	switch {
	case kept.Version > version:
		return nil, fmt.Errorf("it is version %d, from a newer fxeditor", kept.Version)
	case err != nil:
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	doc, err := document.Restore(kept.Draft)
	return &Orphan{c, kept.Time, doc}, err
}
