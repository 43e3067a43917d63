// Package player plays effects in a game: [Load] one, [Effect.Play] it, and each frame call
// [Instance.Advance] and draw [Instance.Frame].
//
// Emitters, parameters, triggers and events go by the names that the artist gave them. For many
// short effects use a [Pool], and for live reload a [Watcher]. Large work is shared among the cores
// that [engine.SetWorkers] allows.
//
// The same file, seed and inputs per step give the same particles as the editor shows, at any frame
// rate and on any CPU. The package is pure Go.
package player
