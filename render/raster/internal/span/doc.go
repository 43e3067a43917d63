// Package span holds the rasteriser's inner loops, which sample and blend a run of pixels. Each has
// an AVX2 form and a portable twin that gives the same bytes; the purego tag selects the twins.
//
// A texel is a uint32 of premultiplied bytes, with red lowest.
package span

//go:generate go -C gen run . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg span
