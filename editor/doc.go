// Package editor is the window: [Run] opens it and returns when it is closed.
//
// This package only puts the panels together and lists the commands. The panels
// are under internal, and share nothing but a workspace.
package editor
