// Package builtin holds the textures that an effect names as builtin:NAME.
//
// All but the directions are white or grey, so that a tint gives them their colour, and a layer reads
// their alpha. A sprite that does not run to its edge has a clear border, so that filtering cannot bleed.
// The program in the painter folder draws them all: run go generate after
// changing it.
package builtin

//go:generate go run ./painter textures
