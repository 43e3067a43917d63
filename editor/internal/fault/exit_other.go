//go:build !linux || !cgo

package fault

// BeforeLibraryExit does nothing: it is on Linux that the display's library ends the program.
func BeforeLibraryExit(func()) {}
