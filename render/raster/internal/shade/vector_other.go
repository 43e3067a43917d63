//go:build (!amd64 && !arm64) || purego

package shade

var vectorised = false
