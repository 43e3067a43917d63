// Package glsl is what the OpenGL and WebGL renderers share: all that needs no call to either.
//
// Each batch is drawn by the shader of its [Variant], which gives that shader's text, the textures that it
// reads, and its tables of regions and records. [Uniforms] has its numbers. A frame with solids, distortion or
// bloom takes more than one [Pass], and the last two end in a [Filter].
//
// The shaders are written in what GLSL 3.3 and ES 3.0 have in common, round the generated stages of
// package material. Where the two must differ, they test GL_ES.
package glsl
