//go:build unix

package recovery

import (
	"os"

	"golang.org/x/sys/unix"
)

// lock holds file until it is closed, or fails at once if another holds it.
func lock(file *os.File) error { return unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) }
