// Package opengl draws a render.Frame with OpenGL 3.3 core, and needs cgo.
//
// A [Renderer] draws into the context that is current; package preview is its public face. An
// [Offscreen] draws in a context of its own and reads its pictures back into memory, which is how the
// editor shows them. Nothing here makes a context, so a game links no window library for it.
//
// A frame with solids, distortion or bloom takes extra passes, in targets of the renderer's own:
// passes.go has their order. The shaders, and all else that needs no OpenGL call, are in package glsl.
//
// The gpusim files and shaders step particles on the GPU, for emitters that are offloaded.
package opengl
