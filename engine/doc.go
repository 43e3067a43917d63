// Package engine simulates particles. It knows no files and no pictures.
//
// A [Simulation] is one emitter and its particles, made from [Options]. Advance it, then draw its
// [Buffers]. The same options, seed and inputs per step give the same bits on every CPU.
//
// Units are seconds, world units and radians; space is right-handed with +Y up. A Simulation is for
// one goroutine at a time.
package engine
