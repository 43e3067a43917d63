// Package playback plays an effect. It holds all that a game links between the file and the renderer.
//
// [Compile] makes an immutable [Program] of an effect. Each [Instance] of that has a clock and a
// simulation for every emitter: it steps, seeks from [Checkpoints] and builds a frame. Its [Journal]
// logs a game's calls, so that they can be replayed after a live reload.
//
// The editor, the command line and package player all play through it, and so see the same particles.
// What only the first two need is under internal/debug.
package playback
