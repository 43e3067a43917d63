// Package document is the effect being edited: its edits, their history, and
// the file it is saved to. It knows nothing of the window.
//
// Every edit makes a new effect and leaves the old one as it was, so undo is a
// list of snapshots, and any snapshot may be handed to another goroutine. The
// Document itself belongs to one goroutine.
package document
