//go:build !linux && !windows && !(darwin && cgo)

package native

// Find finds no picker on this system.
func Find() (Picker, bool) { return Picker{}, false }
