package filelock

import (
	"errors"
	"os"
	"time"
)

// ErrHeld says that another holds the lock.
var ErrHeld = errors.New("another editor is using it")

// Take opens the file at path, making it if need be, and holds its lock until it is closed.
// A file system that has no locks gives the file unlocked, which is better than no file.
func Take(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		var readErr error
		file, readErr = os.Open(path)
		if readErr != nil { // A read-only disk still has locks.
			return nil, err
		}
	}
	if heldByAnother := lock(file); heldByAnother {
		_ = file.Close() // Nothing was written to it.
		return nil, ErrHeld
	}
	return file, nil
}

// Await is Take for a lock that others hold only briefly.
func Await(path string) (*os.File, error) {
	const pause, tries = 10 * time.Millisecond, 200
	for range tries {
		if file, err := Take(path); !errors.Is(err, ErrHeld) {
			return file, err
		}
		time.Sleep(pause)
	}
	return nil, ErrHeld
}
