//go:build !purego

package shade

// Every arm64 CPU has NEON.
var vectorised = true
