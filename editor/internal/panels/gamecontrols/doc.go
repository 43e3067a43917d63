// Package gamecontrols is the strip in which the artist plays the game's part: it sets parameters,
// fires triggers and releases the hold. Each input goes into the workspace's take, so that it
// scrubs and replays, and none changes the document.
package gamecontrols
