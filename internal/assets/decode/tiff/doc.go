// Package tiff reads the TIFF textures that other particle tools embed and export: those that
// golang.org/x/image/tiff reads, and also CMYK, grey with alpha, separate planes and small palettes.
//
// It is kept apart because it rewrites a file's header to get those from the library. It covers what
// docs/files.md promises, and is not meant to grow.
package tiff
