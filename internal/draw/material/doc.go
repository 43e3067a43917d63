// Package material is what the renderers share of a [render.Material]'s arithmetic: premultiplying,
// glow, shading, frame mixing, erosion and the tint.
//
// Each of those stages is described once, in gen/stages.go. From that, go generate writes
//
//	stages.glsl              for OpenGL, in what GLSL 3.3 and ES 3.0 have in common
//	stages.kage              for Ebitengine
//	stages.go                the shaders' settings and variants, and the tints that Go computes
//	render/raster/stages.go  the software renderer's pixel loops
//
// Sampling textures and blending are left to each renderer.
package material

//go:generate go run ./gen
