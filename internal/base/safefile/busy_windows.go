package safefile

import (
	"errors"
	"syscall"
)

// The syscall package has no names for these.
const (
	errorSharingViolation syscall.Errno = 32
	errorLockViolation    syscall.Errno = 33
)

// isBusy includes a denial of access, which is what a rename over an open file gives.
func isBusy(err error) bool {
	return errors.Is(err, syscall.ERROR_ACCESS_DENIED) || errors.Is(err, errorSharingViolation) || errors.Is(err, errorLockViolation)
}
