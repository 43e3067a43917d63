// Package handles is the geometry of what can be dragged in the viewport. [Of]
// lays out an emitter's handles on a screen, [Nearest] finds the one under the
// pointer, and a [Drag] turns the pointer's travel into a setting's value.
// It knows nothing of the window.
package handles
