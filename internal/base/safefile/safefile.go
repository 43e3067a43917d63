// Package safefile writes a file so that it is always either whole and old, or whole and new.
package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data.
func Write(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream replaces the file at path with what fill writes. It writes aside and renames, so a failure
// leaves the old file whole and nothing else behind. A link is followed, and permissions are kept.
func Stream(path string, fill func(io.Writer) error) error {
	if err := replace(path, fill); err != nil {
		// The cause is worth telling; the name of the file written aside is not.
		if cause := errors.Unwrap(err); cause != nil && isFileError(err) {
			err = cause
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func isFileError(err error) bool {
	var pathError *fs.PathError
	var linkError *os.LinkError
	return errors.As(err, &pathError) || errors.As(err, &linkError)
}

func replace(path string, fill func(io.Writer) error) (err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, statErr := os.Stat(path)
	switch {
	case statErr != nil:
	case old.IsDir():
		return errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}

	aside := Beside(path)
	file, err := os.OpenFile(aside, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			// The first failure is the one to report.
			_ = file.Close()
			_ = Remove(aside)
		}
	}()
	if statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions to keep.
	}
	err = fill(file)
	if err != nil {
		return err
	}
	err = file.Sync()
	if err != nil {
		return err
	}
	err = file.Close()
	if err != nil {
		return err
	}
	return Rename(aside, path)
}

// Beside gives a new hidden name in a file's folder, from which a rename can put it in place.
func Beside(path string) string {
	return filepath.Join(filepath.Dir(path), ".fxeditor-"+rand.Text()[:10]+".tmp")
}
