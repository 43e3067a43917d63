// Package curvetable has the lookup tables behind package curves, which the engine samples for many
// particles at once.
package curvetable
