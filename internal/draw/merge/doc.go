// Package merge puts the batches of several frames of one effect in a single drawing order. Seamless
// exports and the editor's loop crossfade both show more than one instance at once.
package merge
