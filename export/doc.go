// Package export writes effects as bundles, sprite sheets, PNG frames, animations and video. It is what
// `fxeditor export` and the editor use, and needs no GPU and no cgo.
//
// [Open] or [Parse] gives an [Effect]. [Effect.Write] makes one export of it, by [Settings] that are
// saved in the effect or made with [NewSettings].
package export
