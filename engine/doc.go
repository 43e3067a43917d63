// Package engine simulates particles. It knows no files and no pictures.
//
// A [Simulation] is one emitter and its particles, made from [Options]. Advance it, then sample its
// [Buffers], or give it to package render. To step simulations beside a game's other systems, track
// them in a [ParticleSystem], register that in a [Registry], and attach the registry to a [Scheduler].
//
// The same options, seed and inputs per step give the same bits on every CPU. Units are seconds,
// world units and radians; space is right-handed with +Y up. A Simulation is for one goroutine at a time.
//
// # Inside
//
// A Simulation joins an emitter (the compiled options, which [Compiled] shares), an instance (seed,
// clock and placement) and a store (the particles, as columns). In each step the integrator moves
// particles, emission works out the births that are due, and the spawner makes them. Each thing that
// particles can do is a behaviour in a file of its own: behaviour.go says what one declares.
//
// # Limits
//
// Numbers in the options lie within ±10¹², and a step is at most 10¹² seconds. A particle that goes
// beyond ±10¹⁸ is held there, so no options give an infinity or a NaN.
//
// A step's work follows the capacity, whatever the rates and bursts ask for. Births that the same
// step would replace are counted in [Stats] and take their ids, but most of them are never made:
// they meet no Init and give no Event.
//
// # Compatibility
//
// Write structs with field names, since a later release may add fields, whose zero value changes
// nothing. Only [Vec3], [Orientation] and [Region] will never gain one. Lists of constants may grow
// at the end.
package engine
