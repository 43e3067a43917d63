// Package livepreview plays the open effect for the panels that show it.
//
// A [Preview] belongs to the UI thread, and so does its transport: the playhead,
// and whether it moves. Whenever the effect, the playhead or the [View] changes,
// the Preview asks a goroutine for a picture and does not wait; the latest request
// wins. A second goroutine works out a [Survey] of the whole timeline after each
// edit. Both sleep while nothing changes.
package livepreview
