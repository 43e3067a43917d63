// Package player plays effects in a game: [Load] one, [Effect.Play] it, and each frame call
// [Instance.Advance] and draw [Instance.Frame].
//
// Emitters, parameters, triggers and events go by the names that the artist gave them. For all of
// a game's effects use a [World], for many copies of one a [Pool], and for live reload a [Watcher]. Large work
// is shared among the cores that [engine.SetWorkers] allows.
//
// The same file, seed and inputs per step give the same particles as the editor shows, on any CPU.
// With a fixed step, the default, that holds at any frame rate, though a very slow game drops time and
// so reaches each step later. The package is pure Go.
package player
