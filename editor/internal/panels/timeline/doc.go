// Package timeline is the panel that shows the effect over time: the transport's
// buttons, a ruler to scrub, and a track for each emitter.
//
// What a gesture does is worked out apart from Fyne: hittest.go finds what is under the
// pointer, edits.go gives the edited effect, and axis.go and zoom.go lay out time.
//
// The ruler and the tracks are pictures that are painted only when the effect or
// the panel changes. The playhead is an object of its own that moves over them.
package timeline
