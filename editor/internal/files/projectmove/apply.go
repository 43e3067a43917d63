package projectmove

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/files/filelock"
	"github.com/fxeditor/fxeditor/internal/base/fserror"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
)

const journalEnding = ".json"

// A disk has every operation that changes a file, so that tests can make each one fail.
type disk struct {
	write  func(path string, data []byte) error
	mkdir  func(path string) error
	rename func(from, to string) error
	remove func(path string) error
}

var realDisk = disk{
	write:  safefile.Write,
	mkdir:  func(path string) error { return os.Mkdir(path, 0o777) },
	rename: safefile.Rename,
	remove: safefile.Remove,
}

// Apply makes the move, or else leaves every file as it was. journals is a folder of the user's own, never of the
// project's, since [Recover] does what a file in it says.
func (m *Move) Apply(journals string) error { return m.apply(journals, realDisk) }

func (m *Move) apply(journals string, d disk) error {
	lock, err := lockJournals(journals)
	if err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	defer func() { _ = lock.Close() }() // Nothing was written.
	journal := filepath.Join(journals, rand.Text()+journalEnding)
	text, _ := json.Marshal(m) // It holds only text and bytes.
	if err := d.write(journal, text); err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	err = m.forward(d)
	if err != nil {
		if _, stuck := m.undo(d); stuck != nil {
			return fmt.Errorf("%w\nSome files could not be put back yet, and the editor will try again when it next starts:\n%w", err, stuck)
		}
		err = fmt.Errorf("nothing was changed: %w", err)
	}
	_ = d.remove(journal) // Recover finds nothing to do for one that stays.
	return err
}

func lockJournals(folder string) (*os.File, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	return filelock.Await(filepath.Join(folder, "lock"))
}

func (m *Move) forward(d disk) error {
	for _, e := range m.Edits {
		if now, err := os.ReadFile(e.Path); err != nil || !bytes.Equal(now, e.Old) {
			return fmt.Errorf("another program has just changed %s", e.Path)
		}
		if err := d.write(e.Path, e.New); err != nil {
			return err
		}
	}
	for _, folder := range m.Folders {
		if err := d.mkdir(folder); err != nil {
			return fmt.Errorf("cannot make %s: %w", folder, fserror.Reason(err))
		}
	}
	if isSpelt(m.To) { // A rename would replace it.
		return fmt.Errorf("another program has just made %s", m.To)
	}
	if err := d.rename(m.From, m.To); err != nil {
		return fmt.Errorf("cannot move %s: %w", m.From, fserror.Reason(err))
	}
	return nil
}

// undo puts back the files that hold just what the move wrote, and counts them. One that was saved since is left alone.
func (m *Move) undo(d disk) (restored int, err error) {
	for _, e := range m.Edits {
		if now, _ := os.ReadFile(e.Path); bytes.Equal(now, e.New) { // One that is gone needs nothing.
			err = errors.Join(err, d.write(e.Path, e.Old))
			restored++
		}
	}
	for _, folder := range slices.Backward(m.Folders) {
		if info, err := os.Lstat(folder); err == nil && info.IsDir() {
			_ = d.remove(folder) // It stays if it holds anything.
		}
	}
	return restored, err
}

// Recover takes back the moves that an editor was killed in the midst of, and gives the path that each was to move.
func Recover(journals string) (undone []string, err error) {
	if !exists(journals) {
		return nil, nil
	}
	lock, err := lockJournals(journals)
	if errors.Is(err, filelock.ErrHeld) {
		return nil, nil // The move is still under way.
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = lock.Close() }() // Nothing was written.
	entries, err := os.ReadDir(journals)
	for _, entry := range entries {
		if journal := filepath.Join(journals, entry.Name()); strings.HasSuffix(journal, journalEnding) {
			from, failed := recoverOne(journal)
			err = errors.Join(err, failed)
			if from != "" {
				undone = append(undone, from)
			}
		}
	}
	return undone, err
}

func recoverOne(journal string) (undone string, err error) {
	var m Move
	text, err := os.ReadFile(journal)
	if err == nil {
		err = json.Unmarshal(text, &m)
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", journal, err)
	}
	switch {
	case isSpelt(m.From):
		restored, err := m.undo(realDisk)
		if err != nil {
			return "", err
		}
		if restored > 0 {
			undone = m.From
		}
	case !exists(filepath.Dir(m.From)):
		return "", nil // Its drive may come back.
	}
	return undone, realDisk.remove(journal)
}
