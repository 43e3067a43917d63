package output

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/fxeditor/fxeditor/internal/base/safefile"
)

// A Transaction stages files beside their places, and then puts all of them there or none.
// The zero Transaction is ready, and any goroutine may stage. End with Commit or Discard.
type Transaction struct {
	// Guard, if set, may refuse to have an ordinary file replaced or removed.
	Guard func(path string, old fs.FileInfo) error
	// Withhold, if set, says where nothing may be made. Such a file is staged among the system's
	// temporary files, so that Review can still name it with all the others. Review must refuse it.
	Withhold func(path string) bool
	// Review, if set, may refuse all the changes before Commit makes any.
	Review func([]Change) error

	mutex    sync.Mutex
	changes  []change
	folders  []string // those made, outermost first
	warnings []string
}

// A Change is what Commit is about to do at an absolute path. Staged is the new content, or "" for a removal.
type Change struct{ Path, Staged string }

// A change puts a staged file at path or, if there is none, removes what is there.
type change struct{ path, target, staged, kept string }

// Write stages what fill writes, as the file at path. Missing folders are made.
func (t *Transaction) Write(path string, fill func(io.Writer) error) error {
	staged, err := t.Stage(path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(staged, os.O_WRONLY, 0)
	if err != nil {
		return cannotWrite(path, err)
	}
	buffered := bufio.NewWriterSize(file, 1<<16)
	err = fill(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return cannotWrite(path, err)
}

// Check gives what Guard says of the file at path, if there is one.
func (t *Transaction) Check(path string) error {
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() && t.Guard != nil {
		return cannotWrite(path, t.Guard(path, old))
	}
	return nil
}

// Stage makes an empty file for another program to fill, which Commit puts at path.
// Its name is absolute, and its ending tells nothing.
func (t *Transaction) Stage(path string) (staged string, err error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if err := t.Check(path); err != nil {
		return "", err
	}
	target, err := filepath.Abs(path)
	if err != nil {
		return "", cannotWrite(path, err)
	}
	if t.Withhold != nil && t.Withhold(target) {
		return t.stageWithheld(path, target)
	}
	if linked, err := filepath.EvalSymlinks(target); err == nil {
		target = linked
	}
	old, err := os.Stat(target)
	switch {
	case err != nil:
		err = t.makeFolder(filepath.Dir(target))
	case old.IsDir():
		err = errors.New("it is a folder")
	case !old.Mode().IsRegular():
		err = errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0:
		err = errors.New("it is read-only")
	}
	if err != nil {
		return "", cannotWrite(path, err)
	}
	staged = safefile.Beside(target)
	t.changes = append(t.changes, change{path: path, target: target, staged: staged})
	err = os.WriteFile(staged, nil, 0o666)
	if err == nil && old != nil {
		_ = os.Chmod(staged, old.Mode().Perm()) // Some file systems have no permissions to keep.
	}
	return staged, cannotWrite(path, err)
}

func (t *Transaction) stageWithheld(path, target string) (staged string, err error) {
	file, err := os.CreateTemp("", "fxeditor-*.tmp")
	if err != nil {
		return "", cannotWrite(path, err)
	}
	t.changes = append(t.changes, change{path: path, target: target, staged: file.Name()})
	return file.Name(), cannotWrite(path, file.Close())
}

func (t *Transaction) review() error {
	if t.Review == nil {
		return nil
	}
	changes := make([]Change, len(t.changes))
	for i, c := range t.changes {
		path, err := filepath.Abs(c.path)
		if err != nil {
			return cannotWrite(c.path, err)
		}
		changes[i] = Change{Path: path, Staged: c.staged}
	}
	return t.Review(changes)
}

func (t *Transaction) makeFolder(folder string) error {
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(folder) == folder {
		return err
	}
	if err := t.makeFolder(filepath.Dir(folder)); err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o777); err != nil {
		return err
	}
	t.folders = append(t.folders, folder)
	return nil
}

// Remove has Commit take away a file of an earlier export, unless this one writes it anew.
func (t *Transaction) Remove(path string) error {
	if err := t.Check(path); err != nil {
		return err
	}
	target, err := filepath.Abs(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	// Removals come first, so that a file that is also written ends up there.
	t.changes = slices.Insert(t.changes, 0, change{path: path, target: target})
	return nil
}

// Warn notes something that the artist should know about the files.
func (t *Transaction) Warn(format string, args ...any) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if warning := fmt.Sprintf(format, args...); !slices.Contains(t.warnings, warning) {
		t.warnings = append(t.warnings, warning)
	}
}

// Warnings gives what Warn was told.
func (t *Transaction) Warnings() []string { return t.warnings }

// Commit puts every file in its place and lists them by name. If it fails, all is as it was before.
func (t *Transaction) Commit() (files []string, err error) {
	defer t.Discard()
	if err := t.review(); err != nil {
		return nil, err
	}
	for _, c := range t.changes {
		// A full disk may be told of only now.
		if err := c.flush(); err != nil {
			return nil, cannotWrite(c.path, err)
		}
	}
	for i := range t.changes {
		if err := t.changes[i].apply(); err != nil {
			for _, done := range slices.Backward(t.changes[:i]) {
				done.undo()
			}
			return nil, cannotWrite(t.changes[i].path, err)
		}
	}
	for _, c := range t.changes {
		if c.kept != "" {
			_ = safefile.Remove(c.kept) // The export is whole even if this stays.
		}
		if c.staged != "" {
			files = append(files, c.path)
		}
	}
	t.changes, t.folders = nil, nil
	slices.Sort(files)
	return files, nil
}

// Discard removes what was staged, and the folders made for it. After Commit it does nothing.
func (t *Transaction) Discard() {
	for _, c := range t.changes {
		if c.staged != "" {
			_ = safefile.Remove(c.staged) // The failure that led here is the one to report.
		}
	}
	for _, folder := range slices.Backward(t.folders) {
		_ = os.Remove(folder)
	}
	t.changes, t.folders = nil, nil
}

func (c *change) flush() error {
	if c.staged == "" {
		return nil
	}
	file, err := os.OpenFile(c.staged, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func (c *change) apply() error {
	if old, err := os.Lstat(c.target); err == nil && !old.IsDir() {
		c.kept = safefile.Beside(c.target)
		// With a link, a game that watches the file never finds it missing.
		if c.staged == "" || os.Link(c.target, c.kept) != nil {
			if err := safefile.Rename(c.target, c.kept); err != nil {
				return err
			}
		}
	}
	if c.staged == "" {
		return nil
	}
	err := safefile.Rename(c.staged, c.target)
	if err != nil && c.kept != "" {
		c.undo()
	}
	return err
}

func (c *change) undo() {
	if c.kept == "" && c.staged != "" {
		_ = safefile.Remove(c.target)
	} else if c.kept != "" && safefile.Rename(c.kept, c.target) == nil {
		_ = safefile.Remove(c.kept) // Renaming a link over its twin leaves both.
	}
}

// cannotWrite tells the cause, and not the name of the staged file.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
