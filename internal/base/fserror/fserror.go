package fserror

import (
	"errors"
	"io/fs"
)

// Reason gives why a file operation failed without its path, for a message that names the file itself.
func Reason(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
