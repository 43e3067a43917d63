//go:build !linux || !cgo

package crash

// BeforeLibraryExit does nothing: it is on Linux that the display's library ends the program.
func BeforeLibraryExit(func()) {}
