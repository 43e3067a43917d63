// Package livepreview plays the open effect for the panels that show it.
//
// A [Preview] belongs to the UI thread and holds the playhead. When the effect, the playhead or the
// [View] changes, it asks a worker goroutine for a picture and does not wait; only the latest request
// is answered. After each edit, a second goroutine plays the whole timeline to make a [Survey] of its
// particle counts and bounds. Both goroutines sleep while nothing changes.
package livepreview
