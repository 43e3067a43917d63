// Package preview draws a render.Frame with OpenGL 3.3 core.
//
// A [Renderer] draws into the context that is current, such as a game's. An
// [Offscreen] has a hidden context of its own and reads its pictures back into
// memory, which is how the editor shows them. Both need cgo.
//
// [Renderer.DrawOnGPU] also steps the particles of emitters that ask for it on the graphics card.
package preview
