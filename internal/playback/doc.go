// Package playback plays an effect. [Compile] makes a [Program] of it, which is immutable, and each
// [Instance] of that has a clock and a simulation for every emitter.
// A [Take] writes down a game's inputs, so that seeking can replay them.
//
// The editor, the command line and package player all play through it, and so see the same particles.
package playback
