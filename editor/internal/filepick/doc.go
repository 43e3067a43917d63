// Package filepick asks the user for a path. It only picks: Fyne's own save
// dialog empties the chosen file before anything can be written to it, whereas
// this one never opens a file at all.
package filepick
