// Package godot reads the particle nodes of a Godot 3 or 4 scene.
//
// A conversion makes an emitter of each particleNode, through one converter each for spawning, motion,
// fields and appearance.
//
// A property is marked when it is read, and those that nothing read
// are reported. One that is read and then has no effect must be reported where it is read; the tests
// try every property on every kind of node for that.
package godot
