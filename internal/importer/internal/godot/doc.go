// Package godot reads the particle nodes of a Godot 3 or 4 scene.
//
// Each node becomes an emitter. A property is marked when it is read, and those that nothing read
// are reported, so none is lost in silence.
package godot
