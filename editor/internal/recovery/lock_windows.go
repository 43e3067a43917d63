package recovery

import (
	"os"

	"golang.org/x/sys/windows"
)

// lock holds file until it is closed, or fails at once if another holds it.
func lock(file *os.File) error {
	const now = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	return windows.LockFileEx(windows.Handle(file.Fd()), now, 0, 1, 0, &windows.Overlapped{})
}
