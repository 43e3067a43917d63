//go:build !windows

package safefile

// isBusy is false, since an open file can be renamed and removed here.
func isBusy(error) bool { return false }
