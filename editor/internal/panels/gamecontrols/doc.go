// Package gamecontrols is the [Strip] under the viewport that gives the effect a game's inputs: it sets
// parameters, fires triggers and releases the hold. Each input goes into the workspace's recording, so that
// it scrubs and replays. None changes the document.
package gamecontrols
