// Package workspace is the state that the panels share: the document, what is
// selected, and what the status line says. Panels never call each other; they
// change the Workspace and subscribe to its topics.
//
// A Workspace belongs to the UI thread. The effects it hands out are immutable,
// so they may be passed to other goroutines.
package workspace
