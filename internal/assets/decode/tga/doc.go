// Package tga reads Truevision TGA images: true colour, grey and colour-mapped, plain or run-length encoded.
package tga
