// Package webgl decides how WebGL 2 draws a render.Frame. An [Encoder] turns a frame and its [Picture] into a list
// of commands, and web/src/webgl makes the calls that they stand for. So the passes, the shaders and their numbers
// are those of the OpenGL renderer, from package glsl.
package webgl
