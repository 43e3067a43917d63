// Package settings remembers the user's choices from one run to the next, in one
// small versioned file. A panel needs only [Recall] and [Remember]:
//
//	shown := settings.Recall("view.grid", true)
//	settings.Remember("view.grid", shown)
//
// Until [Load] is called, as in a panel's tests, nothing is remembered.
package settings
