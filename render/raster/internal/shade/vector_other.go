//go:build !amd64 || purego

package shade

var vectorised = false
