// Package filepick asks the user for a path, with the desktop's picker where there
// is one and with its own otherwise. It only picks: Fyne's save dialog empties the
// chosen file before anything can be written to it, whereas Show never opens a file.
package filepick
