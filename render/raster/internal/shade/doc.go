// Package shade is the software renderer's pixel shader, for layered materials and for depth, distortion
// and the light that bloom needs.
//
// A [Program] is a batch made ready, and a [Shader] is one worker's. It gathers short spans from many rows
// and triangles into one run of columns, and calls a kernel for each stage that is on. Each kernel has AVX2
// and NEON forms and a portable twin that gives the same bits. Those of the stages are generated from
// internal/draw/material/gen/stages, and the rest are described in gen.
package shade

// The generator imports this module, so -mod=mod lets its go.mod follow this module's.
//go:generate go -C gen run -mod=mod . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg shade
