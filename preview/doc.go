// Package preview draws effects in a game's own OpenGL 3.3 core context, as the editor's view does.
//
// It needs cgo and github.com/go-gl/gl, but no window library: any will do to make the context.
package preview
