// Package environment paints what the view shows round an effect: a sky, a floor and a figure for scale.
//
// A [Painter] draws an [Environment] on the CPU, as a picture and a depth map. Both the software and the
// OpenGL renderer then draw the effect into it, as they would into a game's scene.
package environment
