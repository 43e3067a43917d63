// Package builtin holds the textures that an effect names as builtin:NAME.
//
// They are white or grey, so that a tint gives them their colour, and every
// cell but the square's and the line's has a clear border, so that filtering cannot bleed.
// The program in the painter folder draws them all: run go generate after
// changing it.
package builtin

//go:generate go run ./painter textures
