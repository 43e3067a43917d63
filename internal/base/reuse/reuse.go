// Package reuse keeps a buffer's memory from one frame to the next.
package reuse

import "slices"

// Resized gives a slice of some length, in the same memory if that has room. Its values may be anything.
func Resized[T any](values []T, length int) []T {
	if length > cap(values) {
		values = slices.Grow(values[:0], length)
	}
	return values[:length]
}
