// Package player plays effects in a game: [Load] one, [Effect.Play] it, and each frame call
// [Instance.Advance] and draw [Instance.Frame].
//
// The same file, seed and inputs per step give the same particles as the editor shows, at any frame
// rate and on any CPU. The package is pure Go.
package player
